// The command line's side of being a custodian: fetching, storing and sending. What to answer, and
// what to check first, is in common/seal/custody/custodian.h.
#pragma once

#include "client/ledger.h"
#include "seal/ledger/envelope.h"

// Follows the ledger, and does whatever it asks of this key. `answered` says whether it asked for
// anything. Only with `approved` does it release the player's orders that another device sealed.
bool custodian_answer(Arena *arena, Player *player, bool approved, bool *answered, Error *error);

// Notes that this device sealed the envelope. Call it before sending orders.
bool custodian_note_sealed(Arena *arena, const Player *player, const Header *header, Error *error);

// A key that has once been a custodian in a game may be waited for after its seat has moved on, so
// the home remembers that it was one.
bool custodian_remember(Arena *arena, const Player *player, Error *error);
bool custodian_has_served(Arena *arena, const char *home, GameId game);

// Returns when the game may have changed, or after a minute or so.
bool custodian_wait(Arena *arena, Player *player, Error *error);
