// Writing a backup, and unpacking one.
#include "store/maintenance.h"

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

// A live database is in WAL mode and a backup is not, which tells them apart.
static bool is_backup(const char *path)
{
    g_autoptr(sqlite3) database = open_to_read(path);
    return is_ours(database) && answers(database, "PRAGMA journal_mode", "delete");
}

// VACUUM INTO also leaves the remains of deleted rows out of the copy.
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
