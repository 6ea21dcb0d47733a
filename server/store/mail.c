#include "store/mail.h"

#include "store/encryption.h"

// The most mails of one kind queued for one correspondent. Beyond this the oldest are deleted, so
// that a dead relay cannot fill the disk.
enum { MOST_WAITING = 200 };

int64_t store_queue_mail(Arena *arena, Store *store, const QueuedMail *mail)
{
    Bytes encrypted =
        store_encrypt(arena, store, row_label(arena, "mailing", mail->game, 0, 0), mail->body);
    EXECUTE(store, "INSERT INTO mailings VALUES (NULL, ?1, nullif(?2, 0), ?3, ?4, 0, ?4, ?5)",
            AS_NUMBER(mail->game), AS_NUMBER(mail->correspondent), AS_TEXT(mail->kind),
            AS_NUMBER(mail->due), AS_BLOB(encrypted));
    int64_t number = sqlite3_last_insert_rowid(store->database);
    EXECUTE(
        store,
        "DELETE FROM mailings WHERE number IN (SELECT number FROM mailings"
        " WHERE correspondent IS nullif(?, 0) AND kind = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
        AS_NUMBER(mail->correspondent), AS_TEXT(mail->kind), AS_NUMBER(MOST_WAITING));
    return number;
}

bool store_withdraw_mail(Store *store, int64_t correspondent, const char *kind)
{
    EXECUTE(store, "DELETE FROM mailings WHERE correspondent = ? AND ? IN (kind, '')",
            AS_NUMBER(correspondent), AS_TEXT(kind ? kind : ""));
    return sqlite3_changes(store->database) > 0;
}

bool store_next_mail(Arena *arena, Store *store, int64_t now, QueuedMail *mail, GameId *game)
{
    Query query = QUERY(store,
                        "SELECT mailings.number, game, correspondent, kind, due, tries, body, id"
                        " FROM mailings JOIN games ON game = games.number"
                        " WHERE next_try <= ? ORDER BY next_try, mailings.number LIMIT 1",
                        AS_NUMBER(now));
    if (!query_row(query))
        return false;
    *mail = (QueuedMail){query_number(query, 0), query_number(query, 1),
                         query_number(query, 2), query_text(arena, query, 3),
                         query_number(query, 4), (int)query_number(query, 5)};
    g_strlcpy(game->text, query_text(arena, query, 7), sizeof game->text);
    mail->body = query_decrypt(arena, query, 6, row_label(arena, "mailing", mail->game, 0, 0));
    return true;
}

int store_count_mail_due(Store *store, int64_t now)
{
    return query_number_or(
        QUERY(store, "SELECT count(*) FROM mailings WHERE due <= ?", AS_NUMBER(now)), 0);
}

void store_record_mail_attempt(Store *store, int64_t number, int64_t next_try)
{
    if (next_try)
        EXECUTE(store, "UPDATE mailings SET tries = tries + 1, next_try = ? WHERE number = ?",
                AS_NUMBER(next_try), AS_NUMBER(number));
    else
        EXECUTE(store, "DELETE FROM mailings WHERE number = ?", AS_NUMBER(number));
}

bool store_mark_mail_seen(Store *store, int64_t correspondent, Hash hash)
{
    EXECUTE(store, "INSERT OR IGNORE INTO mail_taken VALUES (?, ?)", AS_NUMBER(correspondent),
            AS_BLOB(BYTES_OF(hash)));
    return sqlite3_changes(store->database) > 0;
}

Bookmark store_bookmark(Store *store, const char *mailbox)
{
    Query query =
        QUERY(store, "SELECT validity, uid FROM bookmarks WHERE mailbox = ?", AS_TEXT(mailbox));
    return query_row(query) ? (Bookmark){mailbox, query_number(query, 0), query_number(query, 1)}
                            : (Bookmark){mailbox};
}

void store_put_bookmark(Store *store, Bookmark bookmark)
{
    EXECUTE(store, "REPLACE INTO bookmarks VALUES (?, ?, ?)", AS_TEXT(bookmark.mailbox),
            AS_NUMBER(bookmark.validity), AS_NUMBER(bookmark.uid));
}

int store_spend_quota(Store *store, const char *name, int amount, int64_t now, int64_t period)
{
    EXECUTE(store, "DELETE FROM quotas WHERE ends <= ?", AS_NUMBER(now));
    return query_number_or(QUERY(store,
                                 "INSERT INTO quotas VALUES (?1, ?2, ?3)"
                                 " ON CONFLICT DO UPDATE SET spent = spent + ?3 RETURNING spent",
                                 AS_TEXT(name), AS_NUMBER(now + period), AS_NUMBER(amount)),
                           0);
}
