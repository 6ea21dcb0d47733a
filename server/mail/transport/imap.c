// Listing and fetching the messages of an IMAP folder.
#include "mail/transport/imap_session.h"

#include <inttypes.h>
#include <stdlib.h>

#include "platform/clock.h"
#include "platform/files.h"

enum {
    // The answer to a search is one line, and libcurl silently cuts one that passes 8 KiB.
    SEARCHED_AT_ONCE = 500,
    LOOK_BACK = 7 * DAY
};

bool imap_find_end(Imap *imap, int64_t *validity, int64_t *last, Error *error)
{
    Arena *arena = arena_new();
    Uids found = {0};
    imap->validity = 0;
    bool answered = imap_open(arena, imap, true, error) &&
                    (!imap->count || imap_search(arena, imap, "*", &found, error));
    *last = found.count ? found.items[0] : 0;
    if (answered)
        *validity = imap->validity;
    arena_free(arena);
    return answered;
}

// Searches the folder in batches. They go by position, since UIDs may be far apart; and from the
// end, since a deletion meanwhile moves messages towards the start, where they are met twice
// instead of missed.
static bool search_throughout(Arena *arena, Imap *imap, const char *terms, Uids *found,
                              Error *error)
{
    for (int64_t top = imap->count; top > 0; top -= SEARCHED_AT_ONCE)
        if (!imap_search(arena, imap,
                         text_format(arena, "%" PRId64 ":%" PRId64 " %s",
                                     MAX(1, top - SEARCHED_AT_ONCE + 1), top, terms),
                         found, error))
            return false;
    return true;
}

static const char *since_text(Arena *arena, int64_t time)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(time / SECOND);
    // The program never sets LC_TIME, so the month is in English.
    return arena_adopt(arena, g_date_time_format(date, "SINCE %d-%b-%Y"));
}

static int compare_uids(const void *a, const void *b)
{
    int64_t first = *(const int64_t *)a;
    int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

bool imap_list_range(Arena *arena, Imap *imap, ImapRange range, Uids *uids, Error *error)
{
    *uids = (Uids){0};
    if (range.until <= range.after)
        return true;
    Text terms = {arena};
    text_add(&terms, "UID %" PRId64 ":%" PRId64, range.after + 1, range.until);
    if (range.since)
        text_add(&terms, " %s", since_text(arena, range.since));
    if (range.keyword)
        text_add(&terms, " KEYWORD %s", range.keyword);
    Uids found = {0};
    bool are_few = range.until - range.after <= SEARCHED_AT_ONCE;
    if (!(are_few ? imap_search : search_throughout)(arena, imap, text_string(&terms), &found,
                                                     error))
        return false;
    if (found.count)
        qsort(found.items, (size_t)found.count, sizeof *found.items, compare_uids);
    int64_t last = range.after;
    FOR_EACH (const int64_t, uid, found) {
        if (*uid > last && *uid <= range.until)
            *APPEND(arena, *uids) = last = *uid;
    }
    return true;
}

bool imap_list(Arena *arena, Imap *imap, int64_t *validity, int64_t last, int64_t now, Uids *uids,
               Error *error)
{
    int64_t known_validity = *validity;
    ImapRange range = {0};
    if (!imap_find_end(imap, validity, &range.until, error))
        return false;
    range.after = *validity == known_validity ? last : 0;
    range.since = range.after ? 0 : now - LOOK_BACK;
    return imap_list_range(arena, imap, range, uids, error);
}

bool imap_fetch(Arena *arena, Imap *imap, int64_t uid, size_t most, Bytes *message, Error *error)
{
    if (!imap->is_read_only && !imap_open(arena, imap, true, error))
        return false;
    Error fault;
    if (imap_download(arena, imap, uid, most, message, &fault))
        return true;
    // Servers differ in how they answer for a message that has gone, so ask whether it has.
    CURLcode result = imap->connection->result;
    Uids found = {0};
    message->size = 0;
    if ((result == CURLE_REMOTE_FILE_NOT_FOUND || result == CURLE_WEIRD_SERVER_REPLY) &&
        imap_search(arena, imap, text_format(arena, "UID %" PRId64, uid), &found, &(Error){0}) &&
        !found.count)
        return true;
    *error = fault;
    return false;
}
