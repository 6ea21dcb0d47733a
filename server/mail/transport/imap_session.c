#include "mail/transport/imap_session.h"

#include <inttypes.h>
#include <string.h>

#include "platform/files.h"

enum { LONGEST_ANSWER = 1024 * 1024 };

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

// On a new connection libcurl would open the folder by SELECT, and so mark the message as seen.
static int refuse_to_connect_for_fetch(void *context, curl_socket_t socket, curlsocktype purpose)
{
    (void)socket, (void)purpose;
    return ((const Imap *)context)->is_fetching ? CURL_SOCKOPT_ERROR : CURL_SOCKOPT_OK;
}

Imap *imap_new(Arena *arena, const MailAccount *account, const atomic_bool *stopping)
{
    const char *path = strchr(strstr(account->imap, "://") + strlen("://"), '/');
    const char *name =
        arena_adopt(arena, g_uri_unescape_string(path && path[1] ? path + 1 : "INBOX", NULL));
    char *encoded = g_convert(name, -1, "UTF-7-IMAP", "UTF-8", NULL, NULL, NULL);

    Imap *imap = NEW(arena, Imap);
    imap->connection = connection_new(arena, account, account->imap, stopping);
    imap->server_url =
        text_format(arena, "%.*s/", path ? (int)(path - account->imap) : INT_MAX, account->imap);
    imap->folder = encoded ? arena_adopt(arena, encoded) : name;
    CURL *curl = imap->connection->curl;
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, imap);
    curl_easy_setopt(curl, CURLOPT_SOCKOPTFUNCTION, refuse_to_connect_for_fetch);
    curl_easy_setopt(curl, CURLOPT_SOCKOPTDATA, imap);
    return imap;
}

void imap_use_folder(Imap *imap, const char *folder)
{
    imap->folder = folder;
    imap->validity = 0;
    imap->is_read_only = false;
}

const char *imap_folder(const Imap *imap)
{
    return imap->folder;
}

// libcurl takes the folder's name and any command with the escapes of a URL.
static const char *escaped(Arena *arena, const char *text)
{
    return arena_adopt(arena, g_uri_escape_string(text, "/ ", false));
}

const char *imap_quoted(Arena *arena, const char *folder)
{
    g_autofree char *quoted = g_strescape(folder, NULL);
    return text_format(arena, "\"%s\"", escaped(arena, quoted));
}

// UIDVALIDITY goes in the URL, so that after a reconnection a UID cannot mean another message.
static const char *folder_url(Arena *arena, const Imap *imap)
{
    g_autofree char *folder = g_uri_escape_string(imap->folder, "/", false);
    return text_format(arena, "%s%s%s", imap->server_url, folder,
                       imap->validity ? text_format(arena, ";UIDVALIDITY=%" PRId64, imap->validity)
                                      : "");
}

static bool has_connected_afresh(const Connection *connection)
{
    long connections_made = 0;
    curl_easy_getinfo(connection->curl, CURLINFO_NUM_CONNECTS, &connections_made);
    return connections_made > 0;
}

// Whether a connection that was kept from an earlier request turned out to be dead.
static bool had_lapsed(const Connection *connection)
{
    return !has_connected_afresh(connection) &&
           (connection->result == CURLE_RECV_ERROR || connection->result == CURLE_SEND_ERROR);
}

static bool blame_renumbering(const Connection *connection, Error *error)
{
    return connection_blame(connection, "has just renumbered its messages", "", error);
}

static bool explain(const Imap *imap, Error *error)
{
    const Connection *connection = imap->connection;
    bool was_selecting = text_equal(connection->verb, "SELECT");
    bool was_opening = was_selecting || text_equal(connection->verb, "EXAMINE");
    if (was_selecting && connection->result == CURLE_REMOTE_FILE_NOT_FOUND)
        return blame_renumbering(connection, error);
    if (was_opening &&
        (connection->result == CURLE_LOGIN_DENIED || connection->result == CURLE_QUOTE_ERROR))
        return connection_blame(connection, "cannot open that folder", "check its name in \"imap\"",
                                error);
    if (imap->is_fetching && !*connection->verb)
        return connection_blame(connection, "broke off", "", error);
    return connection_explain(connection, error);
}

// With no command, it fetches the message that `url` names. The answer ends in a zero byte.
static bool request(Arena *arena, Imap *imap, const char *url, const char *command, size_t most,
                    Bytes *answer, Error *error)
{
    Connection *connection = imap->connection;
    imap->received = g_byte_array_new();
    imap->most = most;
    imap->is_fetching = !command;
    arena_defer(arena, free_received, imap->received);
    curl_easy_setopt(connection->curl, CURLOPT_CUSTOMREQUEST, command);
    if (!connection_perform(connection, url) && had_lapsed(connection)) {
        g_byte_array_set_size(imap->received, 0);
        connection_perform(connection, url);
    }
    if (connection->result != CURLE_OK || has_connected_afresh(connection))
        imap->is_read_only = false;
    g_byte_array_append(imap->received, (const uint8_t *)"", 1);
    *answer = (Bytes){imap->received->data, imap->received->len - 1};
    return connection->result == CURLE_OK || explain(imap, error);
}

static const char *ask_at(Arena *arena, Imap *imap, const char *url, const char *command,
                          Error *error)
{
    Bytes answer;
    return request(arena, imap, url, command, LONGEST_ANSWER, &answer, error)
               ? (const char *)answer.data
               : NULL;
}

const char *imap_ask_server(Arena *arena, Imap *imap, const char *command, Error *error)
{
    return ask_at(arena, imap, imap->server_url, command, error);
}

const char *imap_ask(Arena *arena, Imap *imap, const char *command, Error *error)
{
    return ask_at(arena, imap, folder_url(arena, imap), command, error);
}

bool imap_download(Arena *arena, Imap *imap, int64_t uid, size_t most, Bytes *message, Error *error)
{
    const char *url = text_format(arena, "%s/;UID=%" PRId64 "/;PARTIAL=0.%zu",
                                  folder_url(arena, imap), uid, most);
    return request(arena, imap, url, NULL, most, message, error);
}

GRegex *imap_pattern(const char *pattern)
{
    return g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
}

const char *imap_capture(Arena *arena, const char *answer, const char *pattern)
{
    g_autoptr(GRegex) regex = imap_pattern(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, answer, 0, &match)
               ? arena_adopt(arena, g_match_info_fetch(match, 1))
               : NULL;
}

// The same, where it is a fault if nothing matches. `answer` is NULL after an earlier fault.
static const char *expect_in(Arena *arena, const Imap *imap, const char *answer,
                             const char *pattern, Error *error)
{
    const char *found = answer ? imap_capture(arena, answer, pattern) : NULL;
    if (answer && !found)
        connection_blame(imap->connection, "gave an answer that cannot be read", "", error);
    return found;
}

const char *imap_open(Arena *arena, Imap *imap, bool is_read_only, Error *error)
{
    const char *command = text_format(arena, "%s %s", is_read_only ? "EXAMINE" : "SELECT",
                                      imap_quoted(arena, imap->folder));
    const char *answer = imap_ask(arena, imap, command, error);
    const char *validity = expect_in(arena, imap, answer, "^\\* OK \\[UIDVALIDITY (\\d+)", error);
    const char *count = expect_in(arena, imap, answer, "^\\* (\\d{1,9}) EXISTS", error);
    imap->is_read_only = false;
    if (!validity || !count)
        return NULL;
    if (imap->validity && imap->validity != g_ascii_strtoll(validity, NULL, 10)) {
        blame_renumbering(imap->connection, error);
        return NULL;
    }
    imap->validity = g_ascii_strtoll(validity, NULL, 10);
    imap->count = g_ascii_strtoll(count, NULL, 10);
    imap->is_read_only = is_read_only;
    return answer;
}

bool imap_search(Arena *arena, Imap *imap, const char *terms, Uids *found, Error *error)
{
    const char *answer = imap_ask(arena, imap, text_format(arena, "UID SEARCH %s", terms), error);
    const char *numbers = expect_in(arena, imap, answer, "^\\* SEARCH([ \\d]*)", error);
    if (!numbers)
        return false;
    char *end;
    for (int64_t uid; (uid = g_ascii_strtoll(numbers, &end, 10)) > 0; numbers = end)
        *APPEND(arena, *found) = uid;
    return true;
}
