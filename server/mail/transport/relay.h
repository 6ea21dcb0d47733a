// Handing one message over: to an SMTP server, to sendmail, or to a Maildir.
#pragma once

#include <stdatomic.h>

#include "mail/transport/account.h"

typedef enum {
    HANDOVER_DONE,
    HANDOVER_DEFERRED, // This message may be taken later.
    HANDOVER_REFUSED,  // This message never will be.
    HANDOVER_BLOCKED   // No message can go now: the relay is down, or the settings are wrong.
} Handover;

// `message` has CRLF line ends. The call gives up within a second or two of `stopping` being set.
// Unless it returns HANDOVER_DONE, `error` is filled, and never holds the password or any of the
// message.
Handover relay_send(const MailAccount *account, const char *to, Bytes message,
                    const atomic_bool *stopping, Error *error);
