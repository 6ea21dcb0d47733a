#include "mail/transport/relay_ways.h"

#include <string.h>

#include <glib.h>

#include "mail/transport/connection.h"

enum { TOO_LARGE = 552 };

// Many servers hold back a complaint about the sender until a recipient or the content is given.
// If that were taken for a fault of the message, every message would be dropped in turn.
static const struct {
    const char *reply, *deed, *advice;
} ACCOUNT_FAULTS[] = {
    {"^421|^....5\\.4\\.5 ", "takes no mail just now", ""},
    {"^530.*STARTTLS|^538", "wants TLS", "remove \"tls = off\""},
    {"^53[045]|authentication (is )?required|client host rejected|relay(ing| access)? "
     "(denied|not (permitted|allowed))|unable to relay",
     "wants a login before it carries our mail", "check \"user\" and \"password\""},
    {"^....[45]\\.(1\\.[78]|7\\.60) |sender (address |verify )?(rejected|refused|failed)",
     "refused our address as the sender", "\"address\" must be one that \"user\" may send from"},
};

static size_t give(char *buffer, size_t size, size_t count, void *context)
{
    Bytes *rest = context;
    size_t given = MIN(size * count, rest->size);
    memcpy(buffer, rest->data, given);
    *rest = (Bytes){rest->data + given, rest->size - given};
    return given;
}

static void free_recipients(void *list)
{
    curl_slist_free_all(list);
}

static Handover judge(Arena *arena, const Connection *connection, const char *to, Error *error)
{
    int status = (int)g_ascii_strtoll(connection->reply, NULL, 10);
    bool of_sender = text_equal(connection->verb, "MAIL");
    bool of_recipient = text_equal(connection->verb, "RCPT");
    if (status < 400 || !(of_sender || of_recipient || text_equal(connection->verb, "DATA"))) {
        connection_explain(connection, error);
        return HANDOVER_BLOCKED;
    }
    for (int i = 0; i < COUNT_OF(ACCOUNT_FAULTS); i++) {
        if (g_regex_match_simple(ACCOUNT_FAULTS[i].reply, connection->reply, G_REGEX_CASELESS, 0)) {
            connection_blame(connection, ACCOUNT_FAULTS[i].deed, ACCOUNT_FAULTS[i].advice, error);
            return HANDOVER_BLOCKED;
        }
    }
    if (status < 500) {
        connection_blame(connection, text_format(arena, "put off mail to %s", to), "", error);
        return HANDOVER_DEFERRED;
    }
    // The message's size is declared along with the sender.
    if (of_sender && status != TOO_LARGE) {
        connection_blame(connection, "refused our address as the sender",
                         "check \"address\", \"user\" and \"password\"", error);
        return HANDOVER_BLOCKED;
    }
    connection_blame(
        connection,
        text_format(arena, "refused the %s %s", of_recipient ? "address" : "message to", to), "",
        error);
    return HANDOVER_REFUSED;
}

Handover relay_by_smtp(Arena *arena, const MailAccount *account, const char *to, Bytes message,
                       const atomic_bool *stopping, Error *error)
{
    struct curl_slist *recipients = curl_slist_append(NULL, to);
    arena_defer(arena, free_recipients, recipients);
    Connection *connection = connection_new(arena, account, account->smtp, stopping);
    CURL *curl = connection->curl;
    curl_easy_setopt(curl, CURLOPT_MAIL_FROM, account->address);
    curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients);
    curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(curl, CURLOPT_INFILESIZE_LARGE, (curl_off_t)message.size);
    curl_easy_setopt(curl, CURLOPT_READFUNCTION, give);
    curl_easy_setopt(curl, CURLOPT_READDATA, &message);
    // The path is our name in EHLO. Strict servers refuse libcurl's own choice, a bare host name.
    const char *url = text_format(arena, "%s/%s", account->smtp, account_domain(account));
    if (connection_perform(connection, url))
        return HANDOVER_DONE;
    // A stop can cut libcurl short just as the server accepts, and the message must not go twice.
    if (text_equal(connection->verb, "DATA") && g_str_has_prefix(connection->reply, "250"))
        return HANDOVER_DONE;
    return judge(arena, connection, to, error);
}
