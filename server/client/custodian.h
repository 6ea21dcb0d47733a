// A player or a keyholder as a custodian: it commits to dice shares, and releases keys when due.
//
// What it has seen and sealed is kept once for each game, whichever seats, duties and processes of
// one home act there, so that none of them can be shown a history that another was not.
#pragma once

#include "client/ledger.h"
#include "seal/ledger/envelope.h"

// Follows the ledger, and does whatever that asks of this key. `answered` says whether anything
// was. Only with `approved` does it release orders of its own that another device sealed.
bool custodian_answer(Arena *arena, Player *player, bool approved, bool *answered, Error *error);

// Call before sending orders.
bool custodian_note_sealed(Arena *arena, const Player *player, const Header *header, Error *error);

// The highest revision for which this home holds a receipt, or 0.
int custodian_last_receipt(Arena *arena, const Player *player, Hash opened, int seat);

// A key that has once been a custodian in a game may be waited for after its seat has moved on.
bool custodian_remember(Arena *arena, const Player *player, Error *error);
bool custodian_has_served(Arena *arena, const char *home, GameId game);

// Returns once the ledger has grown, or after a while.
bool custodian_wait(Arena *arena, Player *player, Error *error);
