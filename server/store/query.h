// Running SQL statements. Private to this folder.
#pragma once

#include <glib.h>
#include <sqlite3.h>

#include "store/store.h"

struct Store {
    sqlite3 *database;
    GHashTable *statements; // Prepared statements, keyed by the address of their SQL text.
    bool writes;
    Secret encryption_key;
    Error failure;
    int cause; // SQLite's code for the latest failure.
};

// Opens a connection with SQLite's open flags, without checking the file. Never returns NULL: test
// the result with store_failed.
Store *store_connect(const char *path, const Keys *referee, int flags);

// How many migrations have been applied to the open file.
int store_file_format(Store *store);

// Checks an SQLite result code. An error becomes the store's failure, unless it already has one.
bool store_succeeded(Store *store, int result);

typedef struct {
    int type; // SQLITE_INTEGER, SQLITE_TEXT or SQLITE_BLOB.
    int64_t number;
    Bytes bytes;
} Argument;

#define AS_NUMBER(value) ((Argument){.type = SQLITE_INTEGER, .number = (value)})
#define AS_TEXT(text) ((Argument){.type = SQLITE_TEXT, .bytes = bytes_of_text(text)})
#define AS_BLOB(blob) ((Argument){.type = SQLITE_BLOB, .bytes = (blob)})

typedef struct {
    Store *store;
    sqlite3_stmt *statement;
} Query;

// Prepares and binds a statement. `sql` must be a string literal, since statements are cached by
// its address. The arguments must stay valid until the last row has been read.
Query query_start(Store *store, const char *sql, const Argument *arguments, size_t count);
#define QUERY(store, sql, ...)                                                                     \
    query_start(store, sql, (const Argument[]){__VA_ARGS__},                                       \
                sizeof((const Argument[]){__VA_ARGS__}) / sizeof(Argument))
#define EXECUTE(store, ...) ((void)query_row(QUERY(store, __VA_ARGS__)))

// Moves to the next row, if there is one.
bool query_row(Query query);
int64_t query_number(Query query, int column);
// The first column of the first row, or `otherwise` if there is no row.
int query_number_or(Query query, int otherwise);
Bytes query_bytes(Arena *arena, Query query, int column);
const char *query_text(Arena *arena, Query query, int column);
