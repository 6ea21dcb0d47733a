// The thread that takes each message from the spool or the IMAP mailbox to inbound/.
#include "mail/office.h"

#include <unistd.h>

#include "mail/inbound/inbound.h"
#include "mail/transport/imap.h"
#include "mail/transport/spool.h"
#include "platform/log.h"
#include "store/mail.h"

// The least time between polls after a failure, so that a wrong password is not tried every second.
enum { SHORTEST_REST = 20 * SECOND };

typedef struct {
    const Incoming *mail;     // May be NULL.
    const Bookmark *bookmark; // May be NULL.
} Arrival;

// Acts on a message and moves the bookmark past it in one transaction, so that a crash neither
// loses the message nor repeats it.
static bool store_arrival(Game *game, void *data, Error *error)
{
    const Arrival *arrival = data;
    if (arrival->bookmark)
        store_put_bookmark(game->store, *arrival->bookmark);
    return !arrival->mail || inbound_take(game, arrival->mail, error);
}

static size_t longest_message(const PostOffice *office)
{
    return (size_t)office->settings.referee->limits.of[LIMIT_MAIL];
}

// False if the message must be tried again later.
static bool process_message(PostOffice *office, Arena *arena, Bytes message,
                            const Bookmark *bookmark, Error *error)
{
    Incoming mail;
    bool is_mail = incoming_read(arena, message, longest_message(office), &mail, &(Error){0});
    bool taken = office_write(office, arena, (GameId){0}, store_arrival,
                              &(Arrival){is_mail ? &mail : NULL, bookmark}, error);
    sleeper_wake(office->sender_sleeper);
    // One damaged game must not hold up the mail of all the others.
    return taken || (error->code != ERROR_UNAVAILABLE &&
                     office_write(office, arena, (GameId){0}, store_arrival,
                                  &(Arrival){NULL, bookmark}, error));
}

static bool empty_spool(PostOffice *office, Arena *listing, Error *error)
{
    Texts paths = spool_list(listing, office->settings.data);
    for (int i = 0; i < paths.count && !error->code && !office->stopping; i++) {
        Arena *arena = arena_new();
        Bytes message;
        if (spool_read(arena, paths.items[i], &office->settings.referee->keys, &message, error)) {
            process_message(office, arena, message, NULL, error);
        } else if (error->code != ERROR_UNAVAILABLE) {
            log_line(LOG_FAULTS, "%s, and is dropped", error->message);
            *error = (Error){0};
        }
        if (!error->code && unlink(paths.items[i]) != 0)
            fail(error, "%s cannot be removed", paths.items[i]);
        arena_free(arena);
    }
    return !error->code;
}

static bool find_bookmark(Game *game, void *bookmark, Error *error)
{
    (void)error;
    *(Bookmark *)bookmark = store_bookmark(game->store, ((Bookmark *)bookmark)->mailbox);
    return true;
}

static bool read_mailbox(PostOffice *office, Arena *listing, Error *error)
{
    const MailAccount *account = office->settings.account;
    Imap *imap = imap_new(listing, account, &office->stopping);
    Bookmark bookmark = {text_format(listing, "%s %s", account->address, account->imap)};
    Uids uids = {0};
    if (!office_read(office, listing, find_bookmark, &bookmark, error) ||
        !imap_list(listing, imap, &bookmark.validity, bookmark.uid, office_now(office), &uids,
                   error))
        return false;
    for (int i = 0; i < uids.count && !error->code && !office->stopping; i++) {
        Arena *arena = arena_new();
        Bytes message;
        bookmark.uid = uids.items[i];
        if (imap_fetch(arena, imap, bookmark.uid, longest_message(office) + 1, &message, error))
            process_message(office, arena, message, &bookmark, error);
        arena_free(arena);
    }
    return !error->code;
}

void *collector_run(void *data)
{
    PostOffice *office = data;
    const MailAccount *account = office->settings.account;
    MailProgress *progress = office->settings.referee->mail_progress;
    bool is_failing = false;
    for (int64_t last_poll = 0; !office->stopping;
         sleeper_sleep(office->collector_sleeper, SECOND)) {
        Arena *arena = arena_new();
        Error error = {0};
        int64_t now = office_now(office);
        int64_t least = is_failing ? SHORTEST_REST : 0;
        int64_t interval = progress->is_awaited ? MIN(account->poll, least) : account->poll;
        bool polls_all = !account->imap || ABS(now - last_poll) >= interval;
        if (polls_all)
            last_poll = now;
        bool read = empty_spool(office, arena, &error) &&
                    (!account->imap || !polls_all || read_mailbox(office, arena, &error));
        arena_free(arena);
        if (office->stopping || (read && !polls_all))
            continue;
        if (read) {
            progress->read_until = now;
            progress->is_awaited = false;
        }
        if (read == is_failing)
            log_line(LOG_FAULTS, "mail %s%s",
                     read ? "is being read again" : "cannot be read: ", error.message);
        is_failing = !read;
    }
    return NULL;
}
