// Table custody: the players themselves hold the keys, so that the host cannot.
//
// The guardians share a random table key, which acts as a custodian. Any one of their devices can
// release for it, so the last player to move opens the window. It gives only half of each part's
// key, and the referee has the other half, so neither a guardian nor the host can open anything
// alone. Whenever the guardians change, the next of them to visit makes a new key, and boxes it to
// them all. docs/protocol.md has the whole design.
#pragma once

#include "seal/ledger/chain.h"

enum { MOST_TABLE_KEYS_IN_A_WINDOW = 20 }; // From one seat.

// The seats that seal to a table key: those that chose table custody, unless they are the host's or
// the game has only one person in it.
SeatSet table_members(const Chain *chain);

// The members that are trusted with everyone's keys. One that took over from another player is not,
// until the others admit it, or else the host could replace a player to get the key.
SeatSet table_guardians(const Chain *chain);

// The newcomers that a guardian has yet to admit.
SeatSet table_newcomers_for(const Chain *chain, int guardian);

// The table key that a member is to seal to, or NONE if it must first make one.
int table_key_for(const Chain *chain, int seat);

// The seats whose present players have a copy of a table key.
SeatSet table_holders(const Chain *chain, int custodian);

// A seat's present player's copy of a table key, or NULL.
const KeyCopy *table_copy(const Chain *chain, int custodian, int seat);

// True if a table key was boxed to exactly those that a new one from `maker` would be.
bool table_key_is_fresh(const Chain *chain, int custodian, int maker);

// What a new table key signs, to show that its maker has its seed.
Hash table_key_proof(const Chain *chain, int maker);
