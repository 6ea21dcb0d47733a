// A connection to the database, for one thread at a time.
//
// A failure of the disk or the database sticks to the connection: from then on writes do nothing
// and reads find nothing, until the worker sees it and rolls back. So callers test only for what
// they expect to be absent.
#pragma once

#include "base/error.h"
#include "seal/basics/crypto.h"

typedef struct Store Store;

// A writing connection creates, inspects and migrates the database. There must be only one.
Store *store_open(const char *path, const Keys *referee, bool writes, Error *error);
void store_close(Store *store);

void store_begin(Store *store);
bool store_commit(Store *store, Error *error); // Or rolls back, after any failure.

// Within a transaction, one job's work can be undone without the others'. Marks may nest.
void store_mark(Store *store);
bool store_keep(Store *store, bool keep, Error *error);

bool store_failed(const Store *store);
