#include "fuzz/trust_all.h"

static bool trusts_all;
static GameId trusted_id;

void trust_all_begin(GameId id)
{
    trusts_all = true;
    trusted_id = id;
}

bool real_signature_check(SigningKey key, Hash statement,
                          Signature signature) __asm__("__real_signature_check");
bool trusting_signature_check(SigningKey key, Hash statement,
                              Signature signature) __asm__("__wrap_signature_check");
bool real_hash_equal(Hash a, Hash b) __asm__("__real_hash_equal");
bool trusting_hash_equal(Hash a, Hash b) __asm__("__wrap_hash_equal");
GameId real_game_id_of(Hash created) __asm__("__real_game_id_of");
GameId trusting_game_id_of(Hash created) __asm__("__wrap_game_id_of");

bool trusting_signature_check(SigningKey key, Hash statement, Signature signature)
{
    return trusts_all || real_signature_check(key, statement, signature);
}

bool trusting_hash_equal(Hash a, Hash b)
{
    return trusts_all || real_hash_equal(a, b);
}

GameId trusting_game_id_of(Hash created)
{
    return trusts_all ? trusted_id : real_game_id_of(created);
}
