#include "store/outbox.h"

#include "store/encryption.h"

// The most notices queued for one webhook. Beyond this the oldest are deleted, so that a dead
// webhook cannot fill the disk.
enum { MOST_WAITING = 200 };

// A game's own webhook (viewer -1) needs no approval, since only the host can set it.
#define APPROVED "(viewer IS -1 OR destination IN (SELECT name FROM destinations))"
#define WEBHOOK_COLUMNS                                                                            \
    "webhooks.number, game, id, viewer, destination, settings, " APPROVED ", failures, trouble"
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
                       .trouble = query_text(arena, query, 8)};
    g_strlcpy(webhook.game.text, query_text(arena, query, 2), sizeof webhook.game.text);
    return webhook;
}

void store_drop_webhook(Store *store, int64_t game, int viewer)
{
    EXECUTE(store, "DELETE FROM webhooks WHERE game = ? AND viewer = ?", AS_NUMBER(game),
            AS_NUMBER(viewer));
}

void store_put_webhook(Arena *arena, Store *store, int64_t game, const Webhook *webhook)
{
    Bytes encrypted = store_encrypt(arena, store, row_label(arena, "webhook", game, 0, 0),
                                    bytes_of_text(webhook->settings));
    store_drop_webhook(store, game, webhook->viewer);
    EXECUTE(store, "INSERT INTO webhooks (game, viewer, destination, settings) VALUES (?, ?, ?, ?)",
            AS_NUMBER(game), AS_NUMBER(webhook->viewer), AS_TEXT(webhook->destination),
            AS_BLOB(encrypted));
}

static void drop_if_retired(Store *store, int64_t webhook)
{
    EXECUTE(store,
            "DELETE FROM webhooks WHERE number = ?1 AND viewer IS NULL"
            " AND NOT EXISTS (SELECT 1 FROM outbox WHERE webhook = ?1)",
            AS_NUMBER(webhook));
}

void store_retire_webhook(Store *store, int64_t game, int viewer)
{
    Query query = QUERY(
        store, "UPDATE webhooks SET viewer = NULL WHERE game = ? AND viewer = ? RETURNING number",
        AS_NUMBER(game), AS_NUMBER(viewer));
    if (query_row(query))
        drop_if_retired(store, query_number(query, 0));
}

Webhooks store_webhooks(Arena *arena, Store *store, int64_t game)
{
    Webhooks webhooks = {0};
    Query query = QUERY(store,
                        "SELECT " WEBHOOK_COLUMNS " FROM " WEBHOOKS
                        " WHERE game BETWEEN ? AND ? AND viewer IS NOT NULL",
                        AS_NUMBER(game), AS_NUMBER(game == EVERY_GAME ? INT64_MAX : game));
    while (query_row(query))
        *APPEND(arena, webhooks) = read_webhook(arena, query);
    return webhooks;
}

void store_approve_destination(Store *store, const char *name, bool approved)
{
    if (approved)
        EXECUTE(store, "REPLACE INTO destinations VALUES (?)", AS_TEXT(name));
    else
        EXECUTE(store, "DELETE FROM destinations WHERE name = ?", AS_TEXT(name));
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
}

QueuedNotices store_notices_due(Arena *arena, Store *store, int64_t now, int most)
{
    QueuedNotices queued_notices = {0};
    // In a query with min(), SQLite takes the other columns from the row that has the minimum.
    Query query = QUERY(store,
                        "SELECT " WEBHOOK_COLUMNS ", min(outbox.number), due, body "
                        " FROM outbox INDEXED BY outbox_by_due CROSS JOIN " WEBHOOKS
                        " WHERE due <= ?1 AND webhook = webhooks.number AND next_try <= ?1"
                        " GROUP BY webhook ORDER BY failures, due LIMIT ?2",
                        AS_NUMBER(now), AS_NUMBER(most));
    while (query_row(query)) {
        QueuedNotice queued_notice = {query_number(query, 9), query_number(query, 10),
                                      read_webhook(arena, query)};
        const char *label = row_label(arena, "notice", queued_notice.webhook.number, 0, 0);
        queued_notice.body = text_of_bytes(arena, query_decrypt(arena, query, 11, label));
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
    drop_if_retired(store, queued_notice->webhook.number);
}
