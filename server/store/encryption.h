// Encryption at rest, for the columns that the schema marks "locked". Private to this folder.
#pragma once

#include "store/query.h"

// Names the row that a value belongs in. The label is authenticated along with the value, so a
// value that is moved to another row no longer decrypts.
const char *row_label(Arena *arena, const char *what, int64_t row, int first, int second);

// The key for a database, derived from the server's secret.
Secret encryption_key_of(const Keys *referee);

Bytes encrypt_with_key(Arena *arena, Secret key, const char *label, Bytes plain);
Bytes store_encrypt(Arena *arena, const Store *store, const char *label, Bytes plain);

// If the value does not decrypt, these return no bytes and put the store in its failed state.
Bytes store_decrypt(Arena *arena, Store *store, const char *label, Bytes encrypted);
Bytes query_decrypt(Arena *arena, Query query, int column, const char *label);
