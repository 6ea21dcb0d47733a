// Webhooks and push subscriptions, and the notices queued for them. Times are in milliseconds since
// 1970.
#pragma once

#include "seal/basics/wire.h"
#include "store/store.h"

typedef struct {
    int64_t number;
    GameId game;
    int viewer; // A seat, or SPECTATOR for the game's own webhook.
    // The host name in its URL, which the server's host must approve.
    const char *destination;
    const char *settings; // JSON.
    bool approved;
    int failures;        // How many deliveries in a row have failed.
    const char *trouble; // Why the last notice did not arrive; or empty.
    const char *device;  // For a browser's push subscription, a hash of its URL. Otherwise empty.
} Webhook;

static inline bool webhook_is_device(const Webhook *webhook)
{
    return *webhook->device;
}

typedef LIST(Webhook) Webhooks;

// May be passed to store_webhooks as the game.
enum { EVERY_GAME = 0 };

// Replaces the viewer's webhook, and deletes the notices queued for the old one.
void store_put_webhook(Arena *arena, Store *store, int64_t game, const Webhook *webhook);
void store_drop_webhook(Store *store, int64_t game, int viewer);
// Detaches the viewer's webhook and devices, and deletes each once its queued notices have gone.
void store_retire_webhook(Store *store, int64_t game, int viewer);
// A seat's devices come after its webhook.
Webhooks store_webhooks(Arena *arena, Store *store, int64_t game);

// Adds a push subscription, or renews its settings. Of the seat's, only the newest `most` are kept.
void store_put_device(Arena *arena, Store *store, int64_t game, const Webhook *device, int most);
void store_drop_device(Store *store, int64_t game, const Webhook *device);
// As store_retire_webhook, for every device in a game.
void store_retire_devices(Store *store, int64_t game);
// Deletes a webhook or device by its number, with its queued notices.
void store_drop_dead_webhook(Store *store, int64_t webhook);

// The key that signs pushes. It is made with its table, and never changes.
void store_make_push_key(Store *store);
Secret store_push_key(Arena *arena, Store *store);

// Revoking a destination also deletes the push subscriptions there.
void store_approve_destination(Store *store, const char *name, bool approved);
Texts store_destinations(Arena *arena, Store *store);

void store_add_notice(Arena *arena, Store *store, int64_t webhook, const char *kind, int64_t due,
                      const char *body);
bool store_has_notice(Store *store, int64_t webhook, const char *kind);
// Returns whether there were any to delete.
bool store_drop_notices(Store *store, int64_t webhook, const char *kind);
// Empties the queues for both webhooks and mail.
void store_drop_all_notices(Store *store);

typedef struct {
    int64_t number, due;
    Webhook webhook;
    const char *kind, *body;
} QueuedNotice;

typedef LIST(QueuedNotice) QueuedNotices;

// For each webhook, the oldest notice that is due. Webhooks with fewer failures come first.
QueuedNotices store_notices_due(Arena *arena, Store *store, int64_t now, int most);

// Records an attempt at delivery. `trouble` is empty if it succeeded. A `next_try` of 0 removes the
// notice from the queue.
void store_record_notice_attempt(Store *store, const QueuedNotice *queued_notice,
                                 const char *trouble, int64_t next_try);
