#include "store/upkeep.h"

#include <string.h>
#include <unistd.h>

#include "platform/files.h"
#include "store/query.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

static sqlite3 *open_to_read(const char *path)
{
    sqlite3 *database;
    sqlite3_open_v2(path, &database, SQLITE_OPEN_READONLY, NULL);
    sqlite3_busy_timeout(database, 5000);
    return database;
}

static bool answers(sqlite3 *database, const char *sql, const char *expected)
{
    g_autoptr(sqlite3_stmt) statement = NULL;
    return sqlite3_prepare_v2(database, sql, -1, &statement, NULL) == SQLITE_OK &&
           sqlite3_step(statement) == SQLITE_ROW &&
           g_strcmp0((const char *)sqlite3_column_text(statement, 0), expected) == 0;
}

static bool is_ours(sqlite3 *database)
{
    return answers(database, "SELECT count(referee_key) FROM server", "1");
}

// A server's own database keeps a log, and a copy does not.
static bool is_backup(const char *path)
{
    g_autoptr(sqlite3) database = open_to_read(path);
    return is_ours(database) && answers(database, "PRAGMA journal_mode", "delete");
}

// Vacuuming also leaves behind whatever was deleted.
static bool copy_to(sqlite3 *database, const char *path, Error *error)
{
    g_autoptr(sqlite3_stmt) statement = NULL;
    if (!file_write(path, bytes_of_text(""), error))
        return false;
    if (sqlite3_prepare_v2(database, "VACUUM INTO ?", -1, &statement, NULL) == SQLITE_OK &&
        sqlite3_bind_text(statement, 1, path, -1, SQLITE_STATIC) == SQLITE_OK &&
        sqlite3_step(statement) == SQLITE_DONE)
        return true;
    unlink(path);
    return fail(error, "%s: %s", path, sqlite3_errmsg(database));
}

bool store_back_up(Arena *arena, const char *database, const char *copy, Error *error)
{
    g_autoptr(sqlite3) source = open_to_read(database);
    if (!is_ours(source))
        return fail(error, "%s: there is no server's database to read here", database);
    if (file_exists(copy) && !is_backup(copy))
        return fail(error, "%s: this exists and is not a backup, so it is left alone", copy);
    const char *unfinished = text_format(arena, "%s.%d.unfinished", copy, getpid());
    return copy_to(source, unfinished, error) && file_rename(unfinished, copy, error);
}

bool store_unpack_backup(const char *backup, const char *database, Error *error)
{
    g_autoptr(sqlite3) source = open_to_read(backup);
    if (!file_exists(backup))
        return fail(error, "%s: there is no such file", backup);
    if (!is_ours(source) || !answers(source, "PRAGMA integrity_check", "ok"))
        return fail(error, "%s: this is damaged, or is not a file that \"sealed backup\" wrote",
                    backup);
    return copy_to(source, database, error);
}

void store_load_former_keys(Arena *arena, Store *store, Keys *referee)
{
    Query query = query_start(store, "SELECT seed FROM former_keys ORDER BY number", NULL, 0);
    while (query_row(query)) {
        Secret seed = {0};
        Bytes plain = vault_unlock(arena, store, vault_label(arena, "seed", 0, 0, 0),
                                   query_bytes(arena, query, 0));
        memcpy(&seed, plain.data, MIN(plain.size, sizeof seed));
        Keys *keys = NEW(arena, Keys);
        *keys = keys_from_seed(seed);
        keys->former = referee->former;
        referee->former = keys;
    }
}

typedef struct {
    Store *store;
    Secret key;
} Relocking;

// In SQL, relock(value, and the four parts of its label).
static void relock(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    const Relocking *relocking = sqlite3_user_data(context);
    Arena *arena = arena_new();
    const char *label = vault_label(arena, (const char *)sqlite3_value_text(values[1]),
                                    sqlite3_value_int64(values[2]), sqlite3_value_int(values[3]),
                                    sqlite3_value_int(values[4]));
    const uint8_t *data = sqlite3_value_blob(values[0]);
    Bytes plain = vault_unlock(arena, relocking->store, label,
                               (Bytes){data, (size_t)sqlite3_value_bytes(values[0])});
    Bytes locked = vault_lock_with(arena, relocking->key, label, plain);
    sqlite3_result_blob64(context, locked.data, locked.size, SQLITE_TRANSIENT);
    arena_free(arena);
}

void store_change_keys(Arena *arena, Store *store, const Keys *referee, const Keys *successor)
{
    // Every column that the schema marks "locked".
    static const char *const RELOCKS[] = {
        "UPDATE former_keys SET seed = relock(seed, 'seed', 0, 0, 0)",
        "UPDATE states SET state = relock(state, 'state', game, step, 0)",
        "UPDATE disclosures SET secrets = relock(secrets, 'disclosure', game, step, 0)",
        "UPDATE facts SET facts = relock(facts, 'facts', game, step, viewer)",
        "UPDATE messages SET message = relock(message, 'message', game, seat, counter)",
        "UPDATE webhooks SET settings = relock(settings, 'webhook', game, 0, 0)",
        "UPDATE correspondents SET thread = relock(thread, 'thread', game, seat, 0)",
        "UPDATE drafts SET orders = relock(orders, 'draft', correspondent, turn, rank)",
        "UPDATE mailings SET body = relock(body, 'mailing', game, 0, 0)",
        "UPDATE outbox SET body = relock(body, 'notice', webhook, 0, 0)"};
    Relocking *relocking = NEW(arena, Relocking);
    *relocking = (Relocking){store, vault_key_of(successor)};
    sqlite3_create_function(store->database, "relock", 5, SQLITE_UTF8, relocking, relock, NULL,
                            NULL);
    Bytes seed =
        vault_lock(arena, store, vault_label(arena, "seed", 0, 0, 0), BYTES_OF(referee->seed));
    EXECUTE(store, "INSERT INTO former_keys VALUES (NULL, ?)", AS_BLOB(seed));
    for (int i = 0; i < COUNT_OF(RELOCKS); i++)
        query_row(query_start(store, RELOCKS[i], NULL, 0));
    EXECUTE(store, "UPDATE server SET referee_key = ?",
            AS_BLOB(BYTES_OF(successor->public.signing)));
    store->vault_key = relocking->key;
}
