#include "fuzz/trust_all.h"

static bool is_credulous;
static GameId believed_id;

void credulity_begin(GameId id)
{
    is_credulous = true;
    believed_id = id;
}

bool real_signature_check(SigningKey key, Hash statement,
                          Signature signature) __asm__("__real_signature_check");
bool credulous_signature_check(SigningKey key, Hash statement,
                               Signature signature) __asm__("__wrap_signature_check");
bool real_hash_equal(Hash a, Hash b) __asm__("__real_hash_equal");
bool credulous_hash_equal(Hash a, Hash b) __asm__("__wrap_hash_equal");
GameId real_game_id_of(Hash created) __asm__("__real_game_id_of");
GameId credulous_game_id_of(Hash created) __asm__("__wrap_game_id_of");

bool credulous_signature_check(SigningKey key, Hash statement, Signature signature)
{
    return is_credulous || real_signature_check(key, statement, signature);
}

bool credulous_hash_equal(Hash a, Hash b)
{
    return is_credulous || real_hash_equal(a, b);
}

GameId credulous_game_id_of(Hash created)
{
    return is_credulous ? believed_id : real_game_id_of(created);
}
