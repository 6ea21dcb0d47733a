// Mail that waits to go out, and the record of what has come in. Times are as a Clock gives them.
#pragma once

#include "seal/basics/wire.h"
#include "store/store.h"

enum { THE_HOST = 0 }; // In place of a correspondent's number.

typedef struct {
    int64_t number, game, correspondent;
    const char *kind;
    int64_t due;
    int tries;
    Bytes body;
} QueuedMail;

// Returns its number.
int64_t store_queue_mail(Arena *arena, Store *store, const QueuedMail *mail);

// Those of one kind, or with NULL all. Returns whether there were any.
bool store_withdraw_mail(Store *store, int64_t correspondent, const char *kind);

bool store_next_mail(Arena *arena, Store *store, int64_t now, QueuedMail *mail, GameId *game);
int store_count_mail_due(Store *store, int64_t now);

// With a `next_try` of 0 it is done with.
void store_settle_mail(Store *store, int64_t number, int64_t next_try);

// False if it has been taken before.
bool store_take_mail(Store *store, int64_t correspondent, Hash hash);

typedef struct {
    const char *mailbox;
    int64_t validity, uid;
} Bookmark;

Bookmark store_bookmark(Store *store, const char *mailbox); // Zero if it has never been read.
void store_put_bookmark(Store *store, Bookmark bookmark);

// Adds to a count that starts again once `period` has gone by, and returns it.
int store_spend_quota(Store *store, const char *name, int amount, int64_t now, int64_t period);
