#include "store/inspect.h"

#include <sys/stat.h>

#include "store/query.h"

static bool refuse_as_damaged(Error *error, const char *sign)
{
    return fail(error,
                "it is damaged (%s), and is left as it is; go back to a backup with: sealed "
                "restore FILE",
                sign);
}

static int64_t size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : NONE;
}

static bool has_sound_pages(Store *store)
{
    Query check = query_start(store, "PRAGMA quick_check(1)", NULL, 0);
    return query_row(check) &&
           g_strcmp0((const char *)sqlite3_column_text(check.statement, 0), "ok") == 0;
}

static bool was_written_with(Store *store, const Keys *referee)
{
    return query_row(QUERY(store, "SELECT 1 FROM server WHERE referee_key = ?",
                           AS_BLOB(BYTES_OF(referee->public.signing))));
}

static bool check_format(Store *store, Error *error)
{
    return store_file_format(store) <= store_format() ||
           fail(error, "it was written by a newer release; upgrade this program");
}

static bool is_our_schema(Store *store)
{
    return store_file_format(store) > 0 &&
           query_row(query_start(
               store, "SELECT 1 FROM pragma_table_info('server') WHERE name = 'referee_key'", NULL,
               0));
}

static bool check_contents(Store *store, const Keys *referee, Error *error)
{
    if (!is_our_schema(store))
        return fail(error, "it is not a Sealed Orders database, and is left as it is");
    if (!check_format(store, error))
        return false;
    if (!has_sound_pages(store))
        return refuse_as_damaged(error, "its pages do not fit together");
    return was_written_with(store, referee) ||
           fail(error, "it was written with another secret than the one beside it");
}

bool store_inspect(const char *path, const Keys *referee, Error *error)
{
    enum { SMALLEST_PAGE = 512 };
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    int64_t size = size_of(path);
    bool has_log = size_of(log) > 0;
    // SQLite would treat a missing or empty file as a new database, and delete its log.
    if (size <= 0)
        return refuse_as_damaged(error, size ? "only its log is here" : "the file is empty");

    // Without "immutable", even a read-only connection leaves an empty log file behind.
    g_autofree char *escaped = g_uri_escape_string(path, NULL, false);
    g_autofree char *uri = g_strconcat("file:", escaped, has_log ? "" : "?immutable=1", NULL);
    Store *store = store_connect(uri, referee, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    bool is_sound = check_contents(store, referee, error);
    int page = query_number_or(query_start(store, "PRAGMA page_size", NULL, 0), SMALLEST_PAGE);
    if (store->cause == SQLITE_CORRUPT || store->cause == SQLITE_NOTADB)
        is_sound = refuse_as_damaged(error, sqlite3_errstr(store->cause));
    else if (store_failed(store))
        is_sound = refuse(error, ERROR_UNAVAILABLE, "%s", store->failure.message);
    // SQLite reads the missing end of a page as zeros. With a log, the page may be there.
    else if (is_sound && !has_log && size % page != 0)
        is_sound = refuse_as_damaged(error, "the file is cut short");
    store_close(store);
    return is_sound;
}

static bool diagnose(Store *store, const Keys *referee, Error *error)
{
    if (!check_format(store, error))
        return false;
    if (!has_sound_pages(store))
        return fail(error, "it is damaged; return to a backup with \"sealed restore\"");
    return was_written_with(store, referee) ||
           fail(error, "it was written with another secret; put your copy of that back");
}

bool store_diagnose(const char *path, const Keys *referee, Error *error)
{
    Store *store = store_open(path, referee, false, error);
    if (!store)
        return false;
    bool is_sound = diagnose(store, referee, error) || error_in(error, "%s", path);
    store_close(store);
    return is_sound;
}
