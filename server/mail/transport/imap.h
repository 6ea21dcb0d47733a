// Reading the account's IMAP mailbox, which changes no message's flags, and removing mail from it.
#pragma once

#include <stdatomic.h>

#include "mail/transport/account.h"

typedef struct Imap Imap;
typedef LIST(int64_t) Uids;

// One connection, which lasts as long as the arena. It starts in the folder that the setting `imap`
// names. Each call gives up within a second or two of `stopping` being set.
Imap *imap_new(Arena *arena, const MailAccount *account, const atomic_bool *stopping);

// Later calls are about this folder. Its name is as the server spells it.
void imap_use_folder(Imap *imap, const char *folder);
const char *imap_folder(const Imap *imap);

// Lists the messages whose UID is after `last`, oldest first. If `last` is 0, or `validity` is not
// the mailbox's UIDVALIDITY, it lists those that came in the week before `now` instead. `validity`
// is set to the mailbox's; when that changes it, the caller must start again from a `last` of 0.
bool imap_list(Arena *arena, Imap *imap, int64_t *validity, int64_t last, int64_t now, Uids *uids,
               Error *error);

// Finds the `validity` and `last` for listing only what comes from now on.
bool imap_find_end(Imap *imap, int64_t *validity, int64_t *last, Error *error);

typedef struct {
    int64_t after, until; // UIDs.
    int64_t since;        // Unless it is 0, leaves out what came before the day of this time.
    const char *keyword;  // Unless it is NULL, leaves out what does not have it.
} ImapRange;

// Lists a range's messages, oldest first. Call imap_find_end first.
bool imap_list_range(Arena *arena, Imap *imap, ImapRange range, Uids *uids, Error *error);

// Fetches at most the first `most` bytes of a message. One that has been deleted comes back empty.
bool imap_fetch(Arena *arena, Imap *imap, int64_t uid, size_t most, Bytes *message, Error *error);

// How a provider files and deletes mail. The rest of this header is in imap_removal.c.
typedef struct {
    Texts sent, trash;    // The folders with those special uses (RFC 6154).
    bool can_expunge_one; // It has UID EXPUNGE (RFC 4315).
    bool only_archives;   // As Gmail does, it keeps whatever is deleted outside Trash.
} ImapProvider;

bool imap_find_provider(Arena *arena, Imap *imap, ImapProvider *provider, Error *error);

// Fails, with the reason, unless the folder lets its messages be removed.
bool imap_check_removal(Imap *imap, const ImapProvider *provider, Error *error);

// Removes these messages and no others, even if others are flagged as deleted. It is safe to
// repeat. Any that end up in Trash have the keyword REMOVED_KEYWORD, and must be removed again from
// there.
#define REMOVED_KEYWORD "SealedOrdersRemoved"
enum { MOST_REMOVED_AT_ONCE = 100 };
bool imap_remove(Imap *imap, const ImapProvider *provider, Uids uids, Error *error);
