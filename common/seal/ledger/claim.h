// What a player signs to take a seat, and to sign in to it.
#pragma once

#include "seal/ledger/chain.h"

// Who a player has chosen to hold the keys to their orders.
typedef struct {
    Custody kind;
    PublicKeys keyholder; // For CUSTODY_KEYHOLDER.
} CustodyChoice;

typedef struct {
    int seat;
    PublicKeys keys;
    Custody custody;
    PublicKeys custodian;
    int change; // 0 to take the seat, then 1, 2... for each change of custody, so that none is
                // replayed.
} Claim;

Signed claim_sign(Arena *arena, const Keys *keys, GameId game, const char *seat,
                  CustodyChoice choice, int change);
bool claim_read(Arena *arena, const Chain *chain, Signed text, Claim *claim, Error *error);

Hash sign_in_statement(GameId game, const char *seat, const char *challenge);
Hash keyholder_sign_in_statement(GameId game, const char *challenge);

// A custody as people write it: "referee", "self", or a key that `sealed keyholder` printed.
bool custody_choice_read(Arena *arena, const char *text, CustodyChoice *choice, Error *error);
const char *custody_choice_text(Arena *arena, CustodyChoice choice);

// What the seat's last claim chose.
CustodyChoice custody_choice_in_ledger(const Chain *chain, int seat);

// The keys that a player who has made this choice seals to, whatever the ledger may say.
PublicKeys custody_choice_keys(const Chain *chain, CustodyChoice choice, const Keys *own);
