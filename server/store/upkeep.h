// Work on a database as a whole: copying it, and changing the secret that it is locked with.
#pragma once

#include "store/store.h"

// A consistent copy, even while a server writes. It takes the place only of an earlier copy.
bool store_back_up(Arena *arena, const char *database, const char *copy, Error *error);

// To a new file, if the backup is a sound database of ours.
bool store_unpack_backup(const char *backup, const char *database, Error *error);

// Fills in `former`, with keys that last as long as the arena.
void store_load_former_keys(Arena *arena, Store *store, Keys *referee);

// Locks every secret under the successor's key, and keeps the referee's among the former ones.
void store_change_keys(Arena *arena, Store *store, const Keys *referee, const Keys *successor);
