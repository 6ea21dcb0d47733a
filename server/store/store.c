#include "store/query.h"

#include <pthread.h>
#include <unistd.h>

#include "base/embedded.h"
#include "platform/files.h"
#include "store/encryption.h"
#include "store/inspect.h"
#include "store/outbox.h"

static void run(Store *store, const char *sql)
{
    query_row(query_start(store, sql, NULL, 0));
}

static void run_script(Store *store, const char *sql)
{
    if (!store_failed(store))
        store_succeeded(store, sqlite3_exec(store->database, sql, NULL, NULL, NULL));
}

// A statement that has not been stepped to its end holds a read snapshot, which stops the
// write-ahead log from being reset.
static void reset_statements(Store *store)
{
    for (sqlite3_stmt *each = NULL; (each = sqlite3_next_stmt(store->database, each));)
        sqlite3_reset(each);
}

int store_format(void)
{
    int newest = 0;
    while (MIGRATIONS[newest].name)
        newest++;
    return newest;
}

int store_file_format(Store *store)
{
    return query_number_or(query_start(store, "PRAGMA user_version", NULL, 0), 0);
}

static bool migrate(Store *store, const Keys *referee, Error *error)
{
    int version = store_file_format(store);
    reset_statements(store);
    store_begin(store);
    for (int next = version; next < store_format() && !store_failed(store); next++) {
        g_autofree char *stamp = g_strdup_printf("PRAGMA user_version = %d", next + 1);
        run_script(store, MIGRATIONS[next].text);
        run_script(store, stamp);
    }
    if (version == 0)
        EXECUTE(store, "INSERT INTO server VALUES (?)", AS_BLOB(BYTES_OF(referee->public.signing)));
    store_make_push_key(store);
    return store_commit(store, error);
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

// SQLite's memory statistics make every connection share one mutex. This must be called before any
// thread uses SQLite.
static void configure(void)
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

Store *store_connect(const char *path, const Keys *referee, int flags)
{
    static pthread_once_t configured = PTHREAD_ONCE_INIT;
    pthread_once(&configured, configure);
    Store *store = g_new0(Store, 1);
    store->writes = flags & SQLITE_OPEN_READWRITE;
    store->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize);
    store->encryption_key = encryption_key_of(referee);
    store_succeeded(store,
                    sqlite3_open_v2(path, &store->database, flags | SQLITE_OPEN_NOMUTEX, NULL));
    // FULL, because a receipt must outlive a power cut.
    run_script(store, "PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL;"
                      "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
    return store;
}

// The database is built under another name and then renamed, so an empty one always means damage.
static bool create_if_missing(const char *path, const Keys *referee, Error *error)
{
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    g_autofree char *unfinished = g_strconcat(path, ".unfinished", NULL);
    if (file_exists(path) || file_exists(log))
        return true;
    unlink(unfinished);
    Store *store = store_connect(unfinished, referee, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    run_script(store, "PRAGMA journal_mode = MEMORY");
    bool made = migrate(store, referee, error);
    store_close(store);
    return made && file_rename(unfinished, path, error);
}

static Store *open_to_write(const char *path, const Keys *referee, Error *error)
{
    if (!create_if_missing(path, referee, error) || !store_inspect(path, referee, error))
        return NULL;
    Store *store = store_connect(path, referee, SQLITE_OPEN_READWRITE);
    // A server that was killed may have left a commit written but not synced. Orders that are sent
    // again would get their receipt from it, so the checkpoint syncs it first.
    run_script(store, "PRAGMA journal_mode = WAL; PRAGMA wal_checkpoint");
    if (migrate(store, referee, error))
        return store;
    store_close(store);
    return NULL;
}

static Store *open_to_read(const char *path, const Keys *referee, Error *error)
{
    Store *store = store_connect(path, referee, SQLITE_OPEN_READONLY);
    // In KiB. Every commit empties a reader's cache, so a large one only holds memory.
    run_script(store, "PRAGMA cache_size = -256");
    if (!store_failed(store))
        return store;
    *error = store->failure;
    store_close(store);
    return NULL;
}

Store *store_open(const char *path, const Keys *referee, bool writes, Error *error)
{
    Store *store = (writes ? open_to_write : open_to_read)(path, referee, error);
    if (!store)
        error_in(error, "%s", path);
    return store;
}

void store_close(Store *store)
{
    g_hash_table_destroy(store->statements);
    sqlite3_close(store->database);
    g_free(store);
}

bool store_failed(const Store *store)
{
    return store->failure.code != ERROR_NONE;
}

void store_begin(Store *store)
{
    run(store, store->writes ? "BEGIN IMMEDIATE" : "BEGIN");
}

bool store_commit(Store *store, Error *error)
{
    reset_statements(store);
    run(store, "COMMIT");
    if (!store_failed(store))
        return true;
    *error = store->failure;
    store->failure = (Error){0};
    if (!sqlite3_get_autocommit(store->database))
        sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

void store_savepoint(Store *store)
{
    reset_statements(store);
    run(store, "SAVEPOINT job");
}

bool store_end_savepoint(Store *store, bool keep, Error *error)
{
    reset_statements(store);
    // A row that cannot be decrypted fails only its own job. Any other failure, such as the disk's,
    // stays set and fails the whole transaction.
    if (store->failure.code == ERROR_INTERNAL) {
        *error = store->failure;
        store->failure = (Error){0};
        keep = false;
    }
    if (!keep)
        run(store, "ROLLBACK TO job");
    run(store, "RELEASE job");
    return keep;
}
