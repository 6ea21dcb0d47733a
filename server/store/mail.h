// The queue of outgoing mail, and the records kept about incoming mail. Times are in milliseconds
// since 1970.
#pragma once

#include "seal/basics/wire.h"
#include "store/store.h"

enum { THE_HOST = 0 }; // Used as the correspondent's number in mail to the host.

typedef struct {
    int64_t number, game, correspondent;
    const char *kind;
    int64_t due;
    int tries;
    Bytes body;
} QueuedMail;

// Returns the number of the new row.
int64_t store_queue_mail(Arena *arena, Store *store, const QueuedMail *mail);

// Deletes a correspondent's queued mail of one kind, or with NULL of every kind. Returns whether
// there was any.
bool store_withdraw_mail(Store *store, int64_t correspondent, const char *kind);

// Finds the mail to try next. False if none is due.
bool store_next_mail(Arena *arena, Store *store, int64_t now, QueuedMail *mail, GameId *game);
int store_count_mail_due(Store *store, int64_t now);

// Records an attempt to send. A `next_try` of 0 removes the mail from the queue.
void store_record_mail_attempt(Store *store, int64_t number, int64_t next_try);

// Records the hash of an incoming mail. False if it was already recorded, as for a duplicate.
bool store_mark_mail_seen(Store *store, int64_t correspondent, Hash hash);

typedef struct {
    const char *mailbox;
    // IMAP's UIDVALIDITY, and the UID of the last message that was read.
    int64_t validity, uid;
} Bookmark;

// How far an IMAP mailbox has been read. Its numbers are zero if it never has been.
Bookmark store_bookmark(Store *store, const char *mailbox);
void store_put_bookmark(Store *store, Bookmark bookmark);

// Adds `amount` to a named counter, and returns the total. The counter resets after `period`.
int store_spend_quota(Store *store, const char *name, int amount, int64_t now, int64_t period);
