// Reading the account's IMAP mailbox. Nothing there is moved or deleted.
#pragma once

#include <stdatomic.h>

#include "mail/transport/account.h"

typedef struct Imap Imap;
typedef LIST(int64_t) Uids;

// One connection, which lasts as long as the arena. Each call gives up within a second or two of
// `stopping` being set.
Imap *imap_new(Arena *arena, const MailAccount *account, const atomic_bool *stopping);

// Lists the messages whose UID is after `last`, oldest first. If `last` is 0, or `validity` is not
// the mailbox's UIDVALIDITY, it lists those that came in the week before `now` instead. `validity`
// is set to the mailbox's; when that changes it, the caller must start again from a `last` of 0.
bool imap_list(Arena *arena, Imap *imap, int64_t *validity, int64_t last, int64_t now, Uids *uids,
               Error *error);

// Finds the `validity` and `last` for listing only what comes from now on.
bool imap_find_end(Imap *imap, int64_t *validity, int64_t *last, Error *error);

// Fetches at most the first `most` bytes of a message. One that has been deleted comes back empty.
bool imap_fetch(Arena *arena, Imap *imap, int64_t uid, size_t most, Bytes *message, Error *error);
