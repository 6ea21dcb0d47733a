// Turning a queued mail into a MIME message.
#pragma once

#include "mail/transport/account.h"
#include "referee/by_mail.h"
#include "store/mail.h"

typedef struct {
    Mailing mailing;
    const Correspondent *to; // NULL for the host.
    const Chain *chain;
    const Ruleset *rules;
    const Facts *facts; // For its report; or NULL if it has none.
    const char *docket; // What a seat with its own key needs to answer by sealed mail; or NULL.
    const char *sent_mark;
    bool is_call; // It calls the player to the game, or reminds them.
    bool is_ready, is_restoring;
} Outgoing;

// Loads all that the mail needs from the database. It is quick, and runs inside a task.
bool outgoing_gather(const Game *game, const QueuedMail *queued, Outgoing *outgoing, Error *error);

// Writes the message and draws its map. It is slow, and so runs on the sender's own thread.
Bytes outgoing_compose(Arena *arena, const Outgoing *outgoing, const MailAccount *account,
                       const char *address, const char *url, int64_t now);
