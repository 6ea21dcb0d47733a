// A recipient of notices is a webhook, a browser that takes pushes, or a mail address. These
// functions hide which.
#pragma once

#include "notices/context.h"
#include "notices/webhook.h"

typedef struct {
    const NoticeContext *context;
    int viewer;       // Its seat, or SPECTATOR for the game's own webhook.
    const char *zone; // The time zone for deadlines; or NULL for this computer's.
    // Exactly one of these two is set.
    const Webhook *webhook;
    const Correspondent *correspondent;
} Recipient;

typedef LIST(Recipient) Recipients;

Recipient webhook_recipient(const NoticeContext *context, const Webhook *webhook);
Recipient mail_recipient(const NoticeContext *context, const Correspondent *correspondent);
Recipients recipients_of(const NoticeContext *context);
bool recipient_is_device(const Recipient *recipient);

// Each queues a notice, unless the webhook is not approved, the notice is not one to push, or the
// address is unconfirmed, is failing or has muted that kind.
void recipient_notify(const Recipient *recipient, Notice notice);
void recipient_notify_at(const Recipient *recipient, Notice notice, int64_t due);

// Removes the unsent notices of one kind. True if there were any.
bool recipient_withdraw(const Recipient *recipient, const char *kind);
