// Whoever is told things, at a webhook or by mail.
#pragma once

#include "notices/context.h"
#include "notices/webhook.h"

typedef struct {
    const NoticeContext *context;
    int viewer;
    const char *zone; // NULL for this computer's.
    // One of these two.
    const Webhook *webhook;
    const Correspondent *correspondent;
} Recipient;

typedef LIST(Recipient) Recipients;

Recipient webhook_recipient(const NoticeContext *context, const Webhook *webhook);
Recipient mail_recipient(const NoticeContext *context, const Correspondent *correspondent);
Recipients recipients_of(const NoticeContext *context);

// Unless the host has yet to approve them, or they have not asked for such notices.
void recipient_notify(const Recipient *recipient, Notice notice);
void recipient_notify_at(const Recipient *recipient, Notice notice, int64_t due);

bool recipient_withdraw(const Recipient *recipient, const char *kind); // Whether any were waiting.
