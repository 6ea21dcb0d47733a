// What a player signs to take a seat, and to sign in to it.
#pragma once

#include "seal/ledger/chain.h"

typedef struct {
    int seat;
    PublicKeys keys;
    Custody custody;
    PublicKeys custodian;
    int change; // 0 to take the seat, then 1, 2... for each change of custody, so that none is
                // replayed.
} Claim;

// `keyholder` is NULL unless that is the custody.
Signed claim_sign(Arena *arena, const Keys *keys, GameId game, const char *seat, Custody custody,
                  const PublicKeys *keyholder, int change);
bool claim_read(Arena *arena, const Chain *chain, Signed text, Claim *claim, Error *error);

Hash sign_in_statement(GameId game, const char *seat, const char *challenge);
Hash keyholder_sign_in_statement(GameId game, const char *challenge);

// A keyholder's keys, as people pass them on.
const char *keyholder_key_text(Arena *arena, PublicKeys keys);
bool keyholder_key_read(const char *text, PublicKeys *keys, Error *error);
