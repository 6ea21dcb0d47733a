// The server's two mail threads. The collector fetches incoming mail, has the referee act on it,
// and sweeps it out of the mailbox. The sender sends the mail that the referee has queued.
#pragma once

#include "mail/transport/account.h"
#include "referee/referee.h"

typedef struct {
    const Referee *referee; // Its `mail_progress` must be set.
    const MailAccount *account;
    const char *data; // The data folder.
    const char *url;  // The server's public address; or NULL.
} PostSettings;

typedef struct PostOffice PostOffice;

PostOffice *post_office_start(const PostSettings *settings);

// The referee must still be running.
void post_office_stop(PostOffice *office);
