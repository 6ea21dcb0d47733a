// A device's side of table custody: finding its table keys in the ledger, and making new ones. The
// device stores none of them, so a recovered seat has them all. See seal/ledger/table.h.
#pragma once

#include "seal/ledger/claim.h"

// Whom a device acts for in one game.
typedef struct {
    const Keys *keys;
    int seat; // SPECTATOR for a keyholder.
} Identity;

// Opens the seat's copy of a table key. False if it has none, or was given a false one.
bool table_key_open(Arena *arena, const Chain *chain, Identity own, int custodian, Keys *keys);

// True if the seat should make a new table key: it has none that it can trust, the guardians have
// changed, or it holds an earlier one that another guardian needs.
bool table_key_is_wanted(Arena *arena, const Chain *chain, Identity own);

// A new table key, as the signed statement of a `table` entry.
Signed table_key_make(Arena *arena, const Chain *chain, Identity own);

// The keys that a player with this choice of custody seals orders to, whatever the server may say.
bool custody_keys_to_seal_to(Arena *arena, const Chain *chain, Identity own, CustodyChoice choice,
                             PublicKeys *keys, Error *error);
