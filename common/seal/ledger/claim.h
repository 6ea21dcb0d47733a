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
    int change;   // 0 to take the seat, then 1, 2... for each change of custody, so that none is
                  // replayed.
    bool is_host; // The player says that they are the host.
} Claim;

// What a player asks for in a claim.
typedef struct {
    GameId game;
    int format; // Of the game's ledger.
    const char *seat;
    CustodyChoice custody;
    int change;
    bool is_host;
} ClaimWanted;

// What a player has who does not choose: table custody, in any game whose format has it.
CustodyChoice custody_default(int format);

Signed claim_sign(Arena *arena, const Keys *keys, const ClaimWanted *wanted);
bool claim_read(Arena *arena, const Chain *chain, Signed text, Claim *claim, Error *error);

Hash sign_in_statement(GameId game, const char *seat, const char *challenge);
Hash keyholder_sign_in_statement(GameId game, const char *challenge);

// A custody as people write it: "table", "referee", "self", or a key that `sealed keyholder`
// printed.
bool custody_choice_read(Arena *arena, const char *text, CustodyChoice *choice, Error *error);
const char *custody_choice_text(Arena *arena, CustodyChoice choice);

// What the seat's last claim chose.
CustodyChoice custody_choice_in_ledger(const Chain *chain, int seat);
