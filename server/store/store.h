// A connection to the database, for one thread at a time.
//
// Errors are sticky. After a failure of the disk or the database, writes do nothing and reads find
// nothing, until store_commit reports the failure and rolls back. So a caller need not check each
// call, and tests only for rows that may rightly be absent.
#pragma once

#include "base/error.h"
#include "seal/basics/crypto.h"

typedef struct Store Store;

// The database format that this program writes, which is the number of migrations in schema/.
int store_format(void);

// With `writes`, also creates, inspects and migrates the database. Open only one such connection.
Store *store_open(const char *path, const Keys *referee, bool writes, Error *error);
void store_close(Store *store);

void store_begin(Store *store);
// Commits; or, if anything has failed since store_begin, rolls back and returns false.
bool store_commit(Store *store, Error *error);

// A savepoint lets one job's writes be undone without the rest of the transaction. They may nest.
// store_end_savepoint rolls back to it unless `keep`, and returns whether the writes were kept.
void store_savepoint(Store *store);
bool store_end_savepoint(Store *store, bool keep, Error *error);

bool store_failed(const Store *store);
