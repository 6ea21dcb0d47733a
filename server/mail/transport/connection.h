// What SMTP and IMAP share: a libcurl handle with the account's TLS and login, which gives up on a
// silent server, and can say in plain words what went wrong.
#pragma once

#include <stdatomic.h>

#include <curl/curl.h>

#include "mail/transport/account.h"

typedef struct {
    CURL *curl;
    const MailAccount *account;
    const char *url;
    const atomic_bool *stopping;

    // These describe the last request.
    CURLcode result;
    const char *verb; // The last command: AUTH, LOGIN, MAIL, RCPT, DATA, SELECT and so on, or "".
    char reply[240];  // A line of the answer to it, or "". For IMAP, only a refusal.
    char detail[CURL_ERROR_SIZE];
    int64_t last_heard; // The steady_time when the server last sent anything.
    bool leaving;       // The connection is being closed.
    bool stalled;       // The server was silent for too long.
} Connection;

// `url` is the account's `smtp` or `imap`. The connection lasts as long as the arena.
Connection *connection_new(Arena *arena, const MailAccount *account, const char *url,
                           const atomic_bool *stopping);

bool connection_perform(Connection *connection, const char *request_url);

// Each fills `error` and returns false. connection_explain works out why the last request failed.
// connection_blame is given what the server did, and advice for the host.
bool connection_explain(const Connection *connection, Error *error);
bool connection_blame(const Connection *connection, const char *deed, const char *advice,
                      Error *error);
