// Maintenance of a whole database: backing it up, restoring it, and changing its secret.
#pragma once

#include "store/store.h"

// Writes a consistent copy, even while a server is writing. Refuses to overwrite any file but an
// earlier backup.
bool store_back_up(Arena *arena, const char *database, const char *copy, Error *error);

// Copies a backup to a new database file, after checking that it is sound and is ours.
bool store_unpack_backup(const char *backup, const char *database, Error *error);

// Sets `referee->former` to the server's earlier keys, allocated in the arena.
void store_load_former_keys(Arena *arena, Store *store, Keys *referee);

// Encrypts every encrypted column again under the successor's key, and adds the referee's present
// key to the former keys.
void store_change_keys(Arena *arena, Store *store, const Keys *referee, const Keys *successor);
