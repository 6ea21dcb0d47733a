// What an outgoing mail says.
#pragma once

#include "mail/compose.h"
#include "report/mail_body.h"

#define DOCKET_FILE "docket.txt"

MailBody outgoing_mail_body(Arena *arena, const Outgoing *outgoing, const char *url, int64_t now);
