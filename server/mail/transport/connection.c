#include "mail/transport/connection.h"

#include <string.h>
#include <sys/socket.h>

#include <glib.h>

#include "platform/clock.h"

enum { PATIENCE_SECONDS = 30, LONGEST_REQUEST_SECONDS = 600 };

static bool is_imap(const Connection *connection)
{
    return g_str_has_prefix(connection->url, "imap");
}

// Whether TLS comes first, rather than by STARTTLS.
static bool starts_secure(const Connection *connection)
{
    return strstr(connection->url, "s://");
}

static const char *without_tag(const Connection *connection, const char *line)
{
    const char *space = strchr(line, ' ');
    return is_imap(connection) && space ? space + 1 : line;
}

// Only a known verb is kept, since other lines carry the password.
static void note_command(Connection *connection, const char *command)
{
    static const char *const VERBS[] = {"EHLO",    "HELO", "CAPABILITY", "STARTTLS", "AUTH",
                                        "LOGIN",   "MAIL", "RCPT",       "DATA",     "SELECT",
                                        "EXAMINE", "UID",  "LIST"};
    if (text_equal(command, "QUIT") || text_equal(command, "LOGOUT"))
        connection->leaving = true;
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        if (g_str_has_prefix(command, VERBS[i])) {
            connection->verb = VERBS[i];
            connection->leaving = false;
            *connection->reply = '\0';
        }
    }
}

static void note_reply(Connection *connection, const char *line)
{
    const char *reply = without_tag(connection, line);
    // Of IMAP's lines only a refusal is kept, since the others are data.
    if (is_imap(connection) && !g_str_has_prefix(reply, "NO ") &&
        !g_str_has_prefix(reply, "BAD ") && !g_str_has_prefix(reply, "BYE "))
        return;
    // SMTP puts the reason on the first of several lines, and a link or a queue number on the last.
    if (strlen(connection->reply) > 3 && connection->reply[3] == '-' &&
        strncmp(connection->reply, reply, 3) == 0 && *reply >= '4')
        return;
    const char *password = connection->account->password;
    bool tells_password = password && strstr(reply, password);
    g_strlcpy(connection->reply, reply, tells_password ? sizeof "535" : sizeof connection->reply);
    for (char *letter = connection->reply; *letter; letter++)
        if (!g_ascii_isprint(*letter))
            *letter = '?';
}

// libcurl's own codes do not say which command failed, or what the server answered.
// NOLINTNEXTLINE(readability-non-const-parameter): the type is libcurl's.
static int trace_dialogue(CURL *curl, curl_infotype kind, char *data, size_t size, void *context)
{
    (void)curl;
    Connection *connection = context;
    if (kind != CURLINFO_TEXT)
        connection->last_heard = steady_time();
    if (kind != CURLINFO_HEADER_IN && kind != CURLINFO_HEADER_OUT)
        return 0;
    g_autofree char *line = g_strchomp(g_strndup(data, size));
    if (kind == CURLINFO_HEADER_OUT)
        note_command(connection, without_tag(connection, line));
    else if (!connection->leaving)
        note_reply(connection, line);
    return 0;
}

// A relay may keep a message and be minutes in saying so (RFC 5321, 4.5.3.2.6). To give up then
// would deliver it again at every try.
static bool is_handing_over(const Connection *connection)
{
    return text_equal(connection->verb, "DATA") && g_str_has_prefix(connection->reply, "354");
}

// libcurl's progress callback, which it calls at least once a second.
static int should_give_up(void *context, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                          curl_off_t sent)
{
    (void)to_get, (void)got, (void)to_send, (void)sent;
    Connection *connection = context;
    if (!is_handing_over(connection) &&
        steady_time() - connection->last_heard > (int64_t)PATIENCE_SECONDS * SECOND)
        connection->stalled = true;
    return connection->stalled || connection->leaving || atomic_load(connection->stopping);
}

static void hang_up(void *object)
{
    Connection *connection = object;
    // libcurl says QUIT or LOGOUT, and would wait minutes for the answer with no way to stop it.
    curl_socket_t socket = CURL_SOCKET_BAD;
    curl_easy_getinfo(connection->curl, CURLINFO_ACTIVESOCKET, &socket);
    if (socket != CURL_SOCKET_BAD)
        shutdown(socket, SHUT_RD);
    curl_easy_cleanup(connection->curl);
}

Connection *connection_new(Arena *arena, const MailAccount *account, const char *url,
                           const atomic_bool *stopping)
{
    Connection *connection = NEW(arena, Connection);
    CURL *curl = curl_easy_init();
    *connection = (Connection){curl, account, url, stopping};
    arena_defer(arena, hang_up, connection);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "smtp,smtps,imap,imaps");
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_QUICK_EXIT, 1L); // So that stopping never waits for DNS.
    curl_easy_setopt(curl, CURLOPT_MAXCONNECTS, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)LONGEST_REQUEST_SECONDS);
    curl_easy_setopt(curl, CURLOPT_SERVER_RESPONSE_TIMEOUT, (long)LONGEST_REQUEST_SECONDS);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, connection->detail);
    curl_easy_setopt(curl, CURLOPT_DEBUGFUNCTION, trace_dialogue);
    curl_easy_setopt(curl, CURLOPT_DEBUGDATA, connection);
    curl_easy_setopt(curl, CURLOPT_VERBOSE, 1L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, should_give_up);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, connection);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_USE_SSL,
                     (long)(account->tls ? CURLUSESSL_ALL : CURLUSESSL_NONE));
    if (account->certificate) {
        curl_easy_setopt(curl, CURLOPT_CAINFO, account->certificate);
        curl_easy_setopt(curl, CURLOPT_CAPATH, NULL);
    }
    if (account->password) {
        curl_easy_setopt(curl, CURLOPT_USERNAME, account->user);
        curl_easy_setopt(curl, CURLOPT_PASSWORD, account->password);
    }
    return connection;
}

bool connection_perform(Connection *connection, const char *request_url)
{
    connection->verb = "";
    *connection->reply = '\0';
    connection->leaving = connection->stalled = false;
    connection->last_heard = steady_time();
    curl_easy_setopt(connection->curl, CURLOPT_URL, request_url);
    connection->result = atomic_load(connection->stopping) ? CURLE_ABORTED_BY_CALLBACK
                                                           : curl_easy_perform(connection->curl);
    return connection->result == CURLE_OK;
}

static bool report(const Connection *connection, const char *deed, const char *evidence,
                   const char *advice, Error *error)
{
    return refuse(error, ERROR_UNAVAILABLE, "%s %s%s%.200s%s%s%s", connection->url, deed,
                  *evidence ? " (" : "", evidence, *evidence ? ")" : "", *advice ? "; " : "",
                  advice);
}

bool connection_blame(const Connection *connection, const char *deed, const char *advice,
                      Error *error)
{
    return report(connection, deed, connection->reply, advice, error);
}

bool connection_explain(const Connection *connection, Error *error)
{
    const char *setting = is_imap(connection) ? "imap" : "smtp";
    g_autofree char *check_address = g_strdup_printf("check the host and port in \"%s\"", setting);
    g_autofree char *check_scheme =
        starts_secure(connection)
            ? g_strdup_printf("if that port takes STARTTLS, start \"%s\" with %s://", setting,
                              setting)
            : g_strdup_printf("if that port takes TLS from the start, start \"%s\" with %ss://",
                              setting, setting);
    const char *detail =
        *connection->detail ? connection->detail : curl_easy_strerror(connection->result);
    if (atomic_load(connection->stopping))
        return report(connection, "was left, since the server is stopping", "", "", error);
    if (connection->stalled || connection->result == CURLE_OPERATION_TIMEDOUT) {
        g_autofree char *advice = g_strdup_printf("%s, and %s", check_address, check_scheme);
        return *connection->verb ? report(connection, "stopped answering", "", "", error)
                                 : report(connection, "does not answer", "", advice, error);
    }
    switch (connection->result) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return report(connection, "names a host that cannot be found", "", check_address, error);
    case CURLE_COULDNT_CONNECT:
        return report(connection, "cannot be reached", "", check_address, error);
    case CURLE_PEER_FAILED_VERIFICATION:
        return report(connection, "has a certificate that is not trusted", detail,
                      "use the host name that is on it, and for a private server set "
                      "\"certificate\" to its authority's file",
                      error);
    case CURLE_SSL_CACERT_BADFILE:
        return report(connection, "cannot be checked", detail,
                      "\"certificate\" must name a file of certificates in PEM form", error);
    case CURLE_SSL_CONNECT_ERROR:
        return report(connection, "could not start TLS", detail,
                      starts_secure(connection) ? check_scheme : check_address, error);
    case CURLE_USE_SSL_FAILED:
        return report(connection, "does not offer STARTTLS", "",
                      "try its port for TLS, or for a server on this machine set \"tls = off\"",
                      error);
    case CURLE_LOGIN_DENIED:
        if (text_equal(connection->verb, "AUTH") || text_equal(connection->verb, "LOGIN"))
            return connection_blame(connection, "refused the login",
                                    "check \"user\" and \"password\"; many providers want an app "
                                    "password",
                                    error);
        return report(connection, "offers no login by password", "",
                      "check \"tls\", and that the provider allows mail programs", error);
    default:
        if (g_regex_match_simple("^([45]|NO|BAD|BYE)", connection->reply, 0, 0))
            return connection_blame(connection, "refused to go on", "", error);
        return report(connection, "broke off", detail, *connection->verb ? "" : check_address,
                      error);
    }
}
