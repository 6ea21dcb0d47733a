#include "mail/transport/imap.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include <glib.h>

#include "mail/transport/connection.h"
#include "platform/clock.h"
#include "platform/files.h"

enum {
    // The answer to a search is one line, and libcurl silently cuts one that passes 8 KiB.
    SEARCHED_AT_ONCE = 500,
    LONGEST_ANSWER = 1024 * 1024,
    LOOK_BACK = 7 * DAY
};

struct Imap {
    Connection *connection;
    const char *folder_url, *examine;
    int64_t validity, count; // As last examined.
    GByteArray *received;
    size_t most;
};

// NOLINTNEXTLINE(readability-non-const-parameter): the type is libcurl's.
static size_t receive(char *data, size_t size, size_t count, void *context)
{
    Imap *imap = context;
    g_byte_array_append(imap->received, (const uint8_t *)data,
                        (guint)MIN(size * count, imap->most - imap->received->len));
    return size * count;
}

static void free_received(void *received)
{
    g_byte_array_unref(received);
}

// libcurl takes the folder's name and any command with the escapes of a URL.
static const char *escaped(Arena *arena, const char *text)
{
    return arena_adopt(arena, g_uri_escape_string(text, "/", false));
}

Imap *imap_new(Arena *arena, const MailAccount *account, const atomic_bool *stopping)
{
    const char *path = strchr(strstr(account->imap, "://") + strlen("://"), '/');
    g_autofree char *name = g_uri_unescape_string(path && path[1] ? path + 1 : "INBOX", NULL);
    g_autofree char *encoded = g_convert(name, -1, "UTF-7-IMAP", "UTF-8", NULL, NULL, NULL);
    const char *folder = encoded ? encoded : name;
    g_autofree char *quoted = g_strescape(folder, NULL);

    Imap *imap = NEW(arena, Imap);
    imap->connection = connection_new(arena, account, account->imap, stopping);
    imap->folder_url = text_format(arena, "%.*s/%s", path ? (int)(path - account->imap) : INT_MAX,
                                   account->imap, escaped(arena, folder));
    imap->examine = text_format(arena, "EXAMINE \"%s\"", escaped(arena, quoted));
    curl_easy_setopt(imap->connection->curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(imap->connection->curl, CURLOPT_WRITEDATA, imap);
    return imap;
}

// Whether a connection that was kept from an earlier request turned out to be dead.
static bool had_lapsed(const Connection *connection)
{
    long connections_made = 0;
    curl_easy_getinfo(connection->curl, CURLINFO_NUM_CONNECTS, &connections_made);
    return !connections_made &&
           (connection->result == CURLE_RECV_ERROR || connection->result == CURLE_SEND_ERROR);
}

static bool explain(const Connection *connection, Error *error)
{
    bool was_selecting = text_equal(connection->verb, "SELECT");
    if (was_selecting && connection->result == CURLE_REMOTE_FILE_NOT_FOUND)
        return connection_blame(connection, "has just renumbered its messages", "", error);
    if ((was_selecting && connection->result == CURLE_LOGIN_DENIED) ||
        (text_equal(connection->verb, "EXAMINE") && connection->result == CURLE_QUOTE_ERROR))
        return connection_blame(connection, "cannot open that folder", "check its name in \"imap\"",
                                error);
    return connection_explain(connection, error);
}

// With no command, it fetches the message that `selector` names. The answer ends in a zero byte.
static bool request(Arena *arena, Imap *imap, const char *selector, const char *command,
                    size_t most, Bytes *answer, Error *error)
{
    Connection *connection = imap->connection;
    // UIDVALIDITY goes in the URL, so that after a reconnection a UID cannot mean another message.
    bool is_pinned = imap->validity && command != imap->examine;
    const char *pin = is_pinned ? text_format(arena, ";UIDVALIDITY=%" PRId64, imap->validity) : "";
    const char *url = text_format(arena, "%s%s%s", imap->folder_url, pin, selector);
    imap->received = g_byte_array_new();
    imap->most = most;
    arena_defer(arena, free_received, imap->received);
    curl_easy_setopt(connection->curl, CURLOPT_CUSTOMREQUEST, command);
    if (!connection_perform(connection, url) && had_lapsed(connection)) {
        g_byte_array_set_size(imap->received, 0);
        connection_perform(connection, url);
    }
    g_byte_array_append(imap->received, (const uint8_t *)"", 1);
    *answer = (Bytes){imap->received->data, imap->received->len - 1};
    return connection->result == CURLE_OK || explain(connection, error);
}

// What the pattern's group matches in the answer to the command.
static const char *find_in(Arena *arena, const Imap *imap, Bytes answer, const char *pattern,
                           Error *error)
{
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (g_regex_match(regex, (const char *)answer.data, 0, &match))
        return arena_adopt(arena, g_match_info_fetch(match, 1));
    connection_blame(imap->connection, "gave an answer that cannot be read", "", error);
    return NULL;
}

// Reads UIDVALIDITY and the count of messages. EXAMINE also leaves the folder read-only, so that
// fetching does not mark the host's mail as seen.
static bool examine(Arena *arena, Imap *imap, Error *error)
{
    Bytes answer;
    if (!request(arena, imap, "", imap->examine, LONGEST_ANSWER, &answer, error))
        return false;
    const char *validity = find_in(arena, imap, answer, "^\\* OK \\[UIDVALIDITY (\\d+)", error);
    const char *count = find_in(arena, imap, answer, "^\\* (\\d{1,9}) EXISTS", error);
    if (!validity || !count)
        return false;
    imap->validity = g_ascii_strtoll(validity, NULL, 10);
    imap->count = g_ascii_strtoll(count, NULL, 10);
    return true;
}

// Appends the matching UIDs to `found`.
static bool search(Arena *arena, Imap *imap, const char *terms, Uids *found, Error *error)
{
    Bytes answer;
    const char *command = text_format(arena, "UID SEARCH %s", terms);
    const char *numbers = request(arena, imap, "", command, LONGEST_ANSWER, &answer, error)
                              ? find_in(arena, imap, answer, "^\\* SEARCH([ \\d]*)", error)
                              : NULL;
    if (!numbers)
        return false;
    char *end;
    for (int64_t uid; (uid = g_ascii_strtoll(numbers, &end, 10)) > 0; numbers = end)
        *APPEND(arena, *found) = uid;
    return true;
}

static bool find_newest(Arena *arena, Imap *imap, int64_t *newest, Error *error)
{
    Uids found = {0};
    if (!examine(arena, imap, error) || (imap->count && !search(arena, imap, "*", &found, error)))
        return false;
    *newest = found.count ? found.items[0] : 0;
    return true;
}

// Searches the folder in batches. They go by position, since UIDs may be far apart; and from the
// end, since a deletion meanwhile moves messages towards the start, where they are met twice
// instead of missed.
static bool search_throughout(Arena *arena, Imap *imap, const char *terms, Uids *found,
                              Error *error)
{
    for (int64_t top = imap->count; top > 0; top -= SEARCHED_AT_ONCE)
        if (!search(arena, imap,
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

bool imap_list(Arena *arena, Imap *imap, int64_t *validity, int64_t last, int64_t now, Uids *uids,
               Error *error)
{
    int64_t newest;
    *uids = (Uids){0};
    if (!find_newest(arena, imap, &newest, error))
        return false;
    if (*validity != imap->validity)
        last = 0;
    Uids found = {0};
    const char *terms = text_format(arena, "UID %" PRId64 ":%" PRId64, last + 1, newest);
    if (!last)
        terms = text_format(arena, "%s %s", terms, since_text(arena, now - LOOK_BACK));
    bool are_few = newest - last <= SEARCHED_AT_ONCE;
    if (newest > last && !(are_few ? search : search_throughout)(arena, imap, terms, &found, error))
        return false;
    if (found.count)
        qsort(found.items, (size_t)found.count, sizeof *found.items, compare_uids);
    FOR_EACH (const int64_t, uid, found) {
        if (*uid > last)
            *APPEND(arena, *uids) = last = *uid;
    }
    *validity = imap->validity;
    return true;
}

bool imap_find_end(Imap *imap, int64_t *validity, int64_t *last, Error *error)
{
    Arena *arena = arena_new();
    bool found = find_newest(arena, imap, last, error);
    arena_free(arena);
    if (found)
        *validity = imap->validity;
    return found;
}

bool imap_fetch(Arena *arena, Imap *imap, int64_t uid, size_t most, Bytes *message, Error *error)
{
    const char *selector = text_format(arena, "/;UID=%" PRId64 "/;PARTIAL=0.%zu", uid, most);
    Error fault;
    if (request(arena, imap, selector, NULL, most, message, &fault))
        return true;
    // Servers differ in how they answer for a message that has gone, so ask whether it has.
    CURLcode result = imap->connection->result;
    Uids found = {0};
    message->size = 0;
    if ((result == CURLE_REMOTE_FILE_NOT_FOUND || result == CURLE_WEIRD_SERVER_REPLY) &&
        search(arena, imap, text_format(arena, "UID %" PRId64, uid), &found, &(Error){0}) &&
        !found.count)
        return true;
    *error = fault;
    return false;
}
