#include "store/statistics.h"

#include "store/query.h"

StoreStatistics store_statistics(Store *store, int64_t now)
{
    Query query = QUERY(store,
                        "SELECT page_count * page_size, (SELECT count(*) FROM entries),"
                        " mails.count, notices.count, mails.wait, notices.wait,"
                        " devices.count, devices.failing"
                        " FROM pragma_page_count, pragma_page_size,"
                        " (SELECT count(*) AS count, ?1 - min(due) AS wait"
                        "  FROM mailings WHERE due <= ?1) AS mails,"
                        " (SELECT count(*) AS count, ?1 - min(due) AS wait"
                        "  FROM outbox WHERE due <= ?1) AS notices,"
                        " (SELECT count(*) AS count, sum(failures > 0) AS failing"
                        "  FROM webhooks WHERE device != '') AS devices",
                        AS_NUMBER(now));
    if (!query_row(query))
        return (StoreStatistics){0};
    return (StoreStatistics){query_number(query, 0), query_number(query, 1), query_number(query, 2),
                             query_number(query, 3), query_number(query, 4), query_number(query, 5),
                             query_number(query, 6), query_number(query, 7)};
}
