// Web Push: a browser's subscription, and a notice in the form that its push service takes.
//
// A subscription is stored as a webhook with a `device`, and so shares the outbox and the courier.
#pragma once

#include "notices/webhook.h"

// A seat's oldest subscription gives way to one more than this.
enum { MOST_DEVICES = 5 };

// True if the URL is at the push service of Google, Mozilla, Apple or Microsoft, over https.
bool push_service_is_known(Arena *arena, const char *endpoint);

// Reads a subscription as a browser gives it, and fills the webhook's device. If it has keys, also
// fills the destination and settings; it must then be at a known service or an `approved` one.
bool push_subscription_read(const Field *field, Texts approved, const char *server_url,
                            Webhook *webhook);

// What the browser is to read, as it waits in the outbox.
const char *push_message(Arena *arena, const Webhook *webhook, const Chain *chain, Notice notice);

// Encrypts and signs a queued message. The post has no URL if that fails.
Post push_post(Arena *arena, const QueuedNotice *queued_notice, Secret push_key, int64_t now);
