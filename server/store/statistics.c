#include "store/statistics.h"

#include "base/embedded.h"
#include "store/query.h"

int store_format(void)
{
    int format = 0;
    while (MIGRATIONS[format].name)
        format++;
    return format;
}

static bool examine(Store *store, const Keys *referee, Error *error)
{
    if (query_number_or(query_start(store, "PRAGMA user_version", NULL, 0), 0) > store_format())
        return fail(error, "it was written by a newer release; upgrade this program");
    Query verdict =
        query_start(store, "SELECT 1 FROM pragma_quick_check WHERE quick_check = 'ok'", NULL, 0);
    if (!query_row(verdict))
        return fail(error, "it is damaged; return to a backup with \"sealed restore\"");
    return query_row(QUERY(store, "SELECT 1 FROM server WHERE referee_key = ?",
                           AS_BLOB(BYTES_OF(referee->public.signing)))) ||
           fail(error, "it was written with another secret; put your copy of that back");
}

bool store_examine(const char *path, const Keys *referee, Error *error)
{
    Store *store = store_open(path, referee, false, error);
    if (!store)
        return false;
    bool sound = examine(store, referee, error) || error_in(error, "%s", path);
    store_close(store);
    return sound;
}

Census store_census(Store *store, int64_t now)
{
    Query query = QUERY(store,
                        "SELECT page_count * page_size, (SELECT count(*) FROM entries),"
                        " mails.count, notices.count, mails.wait, notices.wait"
                        " FROM pragma_page_count, pragma_page_size,"
                        " (SELECT count(*) AS count, ?1 - min(due) AS wait"
                        "  FROM mailings WHERE due <= ?1) AS mails,"
                        " (SELECT count(*) AS count, ?1 - min(due) AS wait"
                        "  FROM outbox WHERE due <= ?1) AS notices",
                        AS_NUMBER(now));
    if (!query_row(query))
        return (Census){0};
    return (Census){query_number(query, 0), query_number(query, 1), query_number(query, 2),
                    query_number(query, 3), query_number(query, 4), query_number(query, 5)};
}
