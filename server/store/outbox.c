#include "store/outbox.h"

#include <string.h>

#include "store/encryption.h"

// The most notices queued for one webhook. Beyond this the oldest are deleted, so that a dead
// webhook cannot fill the disk.
enum { MOST_WAITING = 200 };

// A game's own webhook (viewer -1) needs no approval, since only the host can set it. A device's
// destination was checked when it subscribed.
#define APPROVED "(viewer IS -1 OR device != '' OR destination IN (SELECT name FROM destinations))"
#define WEBHOOK_COLUMNS                                                                            \
    "webhooks.number, game, id, viewer, destination, settings, " APPROVED                          \
    ", failures, trouble, device"
// The condition on a retired webhook that has sent its last notice.
#define SPENT "viewer IS NULL AND NOT EXISTS (SELECT 1 FROM outbox WHERE webhook = webhooks.number)"
#define WEBHOOKS "webhooks JOIN games ON game = games.number"

static Webhook read_webhook(Arena *arena, Query query)
{
    const char *label = row_label(arena, "webhook", query_number(query, 1), 0, 0);
    Bytes settings = query_decrypt(arena, query, 5, label);
    Webhook webhook = {.number = query_number(query, 0),
                       .viewer = (int)query_number(query, 3),
                       .destination = query_text(arena, query, 4),
                       .settings = text_of_bytes(arena, settings),
                       .approved = query_number(query, 6),
                       .failures = (int)query_number(query, 7),
                       .trouble = query_text(arena, query, 8),
                       .device = query_text(arena, query, 9)};
    g_strlcpy(webhook.game.text, query_text(arena, query, 2), sizeof webhook.game.text);
    return webhook;
}

void store_drop_webhook(Store *store, int64_t game, int viewer)
{
    EXECUTE(store, "DELETE FROM webhooks WHERE game = ? AND viewer = ? AND device = ''",
            AS_NUMBER(game), AS_NUMBER(viewer));
}

static Bytes encrypt_settings(Arena *arena, Store *store, int64_t game, const Webhook *webhook)
{
    return store_encrypt(arena, store, row_label(arena, "webhook", game, 0, 0),
                         bytes_of_text(webhook->settings));
}

void store_put_webhook(Arena *arena, Store *store, int64_t game, const Webhook *webhook)
{
    Bytes encrypted = encrypt_settings(arena, store, game, webhook);
    store_drop_webhook(store, game, webhook->viewer);
    EXECUTE(store, "INSERT INTO webhooks (game, viewer, destination, settings) VALUES (?, ?, ?, ?)",
            AS_NUMBER(game), AS_NUMBER(webhook->viewer), AS_TEXT(webhook->destination),
            AS_BLOB(encrypted));
}

void store_retire_webhook(Store *store, int64_t game, int viewer)
{
    EXECUTE(store, "UPDATE webhooks SET viewer = NULL WHERE game = ? AND viewer = ?",
            AS_NUMBER(game), AS_NUMBER(viewer));
    EXECUTE(store, "DELETE FROM webhooks WHERE game = ? AND " SPENT, AS_NUMBER(game));
}

Webhooks store_webhooks(Arena *arena, Store *store, int64_t game)
{
    Webhooks webhooks = {0};
    Query query = QUERY(store,
                        "SELECT " WEBHOOK_COLUMNS " FROM " WEBHOOKS
                        " WHERE game BETWEEN ? AND ? AND viewer IS NOT NULL"
                        " ORDER BY game, viewer, device",
                        AS_NUMBER(game), AS_NUMBER(game == EVERY_GAME ? INT64_MAX : game));
    while (query_row(query))
        *APPEND(arena, webhooks) = read_webhook(arena, query);
    return webhooks;
}

void store_put_device(Arena *arena, Store *store, int64_t game, const Webhook *device, int most)
{
    EXECUTE(store,
            "INSERT INTO webhooks (game, viewer, device, destination, settings)"
            " VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET settings = excluded.settings",
            AS_NUMBER(game), AS_NUMBER(device->viewer), AS_TEXT(device->device),
            AS_TEXT(device->destination), AS_BLOB(encrypt_settings(arena, store, game, device)));
    EXECUTE(store,
            "DELETE FROM webhooks WHERE number IN (SELECT number FROM webhooks WHERE game = ?"
            " AND viewer = ? AND device != '' ORDER BY number DESC LIMIT -1 OFFSET ?)",
            AS_NUMBER(game), AS_NUMBER(device->viewer), AS_NUMBER(most));
}

void store_drop_device(Store *store, int64_t game, const Webhook *device)
{
    EXECUTE(store, "DELETE FROM webhooks WHERE game = ? AND viewer = ? AND device = ?",
            AS_NUMBER(game), AS_NUMBER(device->viewer), AS_TEXT(device->device));
}

void store_retire_devices(Store *store, int64_t game)
{
    EXECUTE(store, "UPDATE webhooks SET viewer = NULL WHERE game = ? AND device != ''",
            AS_NUMBER(game));
    EXECUTE(store, "DELETE FROM webhooks WHERE game = ? AND " SPENT, AS_NUMBER(game));
}

void store_drop_dead_webhook(Store *store, int64_t webhook)
{
    EXECUTE(store, "DELETE FROM webhooks WHERE number = ?", AS_NUMBER(webhook));
}

void store_make_push_key(Store *store)
{
    if (query_row(query_start(store, "SELECT 1 FROM push_key", NULL, 0)))
        return;
    Arena *arena = arena_new();
    Secret key = secret_random();
    EXECUTE(
        store, "INSERT INTO push_key VALUES (?)",
        AS_BLOB(store_encrypt(arena, store, row_label(arena, "push-key", 0, 0, 0), BYTES_OF(key))));
    arena_free(arena);
}

Secret store_push_key(Arena *arena, Store *store)
{
    Secret key = {0};
    Query query = query_start(store, "SELECT secret FROM push_key", NULL, 0);
    if (query_row(query)) {
        Bytes plain = query_decrypt(arena, query, 0, row_label(arena, "push-key", 0, 0, 0));
        memcpy(&key, plain.data, MIN(plain.size, sizeof key));
    }
    return key;
}

void store_approve_destination(Store *store, const char *name, bool approved)
{
    if (approved) {
        EXECUTE(store, "REPLACE INTO destinations VALUES (?)", AS_TEXT(name));
        return;
    }
    EXECUTE(store, "DELETE FROM destinations WHERE name = ?", AS_TEXT(name));
    EXECUTE(store, "DELETE FROM webhooks WHERE destination = ? AND device != ''", AS_TEXT(name));
    EXECUTE(store,
            "DELETE FROM outbox WHERE webhook IN"
            " (SELECT number FROM webhooks WHERE destination = ? AND NOT " APPROVED ")",
            AS_TEXT(name));
}

Texts store_destinations(Arena *arena, Store *store)
{
    Texts names = {0};
    Query query = query_start(store, "SELECT name FROM destinations ORDER BY name", NULL, 0);
    while (query_row(query))
        *APPEND(arena, names) = query_text(arena, query, 0);
    return names;
}

void store_add_notice(Arena *arena, Store *store, int64_t webhook, const char *kind, int64_t due,
                      const char *body)
{
    Bytes encrypted =
        store_encrypt(arena, store, row_label(arena, "notice", webhook, 0, 0), bytes_of_text(body));
    EXECUTE(store, "INSERT INTO outbox VALUES (NULL, ?, ?, ?, ?)", AS_NUMBER(webhook),
            AS_TEXT(kind), AS_NUMBER(due), AS_BLOB(encrypted));
    EXECUTE(store,
            "DELETE FROM outbox WHERE number IN (SELECT number FROM outbox WHERE webhook = ?"
            " ORDER BY due DESC, number DESC LIMIT -1 OFFSET ?)",
            AS_NUMBER(webhook), AS_NUMBER(MOST_WAITING));
}

bool store_has_notice(Store *store, int64_t webhook, const char *kind)
{
    return query_row(QUERY(store, "SELECT 1 FROM outbox WHERE webhook = ? AND kind = ?",
                           AS_NUMBER(webhook), AS_TEXT(kind)));
}

bool store_drop_notices(Store *store, int64_t webhook, const char *kind)
{
    EXECUTE(store, "DELETE FROM outbox WHERE webhook = ? AND kind = ?", AS_NUMBER(webhook),
            AS_TEXT(kind));
    return sqlite3_changes(store->database) > 0;
}

void store_drop_all_notices(Store *store)
{
    query_row(query_start(store, "DELETE FROM outbox", NULL, 0));
    query_row(query_start(store, "DELETE FROM mailings", NULL, 0));
    query_row(query_start(store, "DELETE FROM webhooks WHERE " SPENT, NULL, 0));
}

QueuedNotices store_notices_due(Arena *arena, Store *store, int64_t now, int most)
{
    QueuedNotices queued_notices = {0};
    // In a query with min(), SQLite takes the other columns from the row that has the minimum.
    Query query = QUERY(store,
                        "SELECT " WEBHOOK_COLUMNS ", min(outbox.number), due, kind, body "
                        " FROM outbox INDEXED BY outbox_by_due CROSS JOIN " WEBHOOKS
                        " WHERE due <= ?1 AND webhook = webhooks.number AND next_try <= ?1"
                        " GROUP BY webhook ORDER BY failures, due LIMIT ?2",
                        AS_NUMBER(now), AS_NUMBER(most));
    while (query_row(query)) {
        QueuedNotice queued_notice = {query_number(query, 10), query_number(query, 11),
                                      read_webhook(arena, query), query_text(arena, query, 12)};
        const char *label = row_label(arena, "notice", queued_notice.webhook.number, 0, 0);
        queued_notice.body = text_of_bytes(arena, query_decrypt(arena, query, 13, label));
        *APPEND(arena, queued_notices) = queued_notice;
    }
    return queued_notices;
}

void store_record_notice_attempt(Store *store, const QueuedNotice *queued_notice,
                                 const char *trouble, int64_t next_try)
{
    EXECUTE(
        store,
        "UPDATE webhooks SET trouble = ?1, failures = iif(?1 = '', 0, failures + 1), next_try = ?2"
        " WHERE number = ?3",
        AS_TEXT(trouble), AS_NUMBER(next_try), AS_NUMBER(queued_notice->webhook.number));
    if (next_try)
        return;
    EXECUTE(store, "DELETE FROM outbox WHERE number = ?", AS_NUMBER(queued_notice->number));
    EXECUTE(store, "DELETE FROM webhooks WHERE number = ? AND " SPENT,
            AS_NUMBER(queued_notice->webhook.number));
}
