// The thread that takes each message from the spool or the IMAP mailbox to inbound/.
#include "mail/office.h"

#include <unistd.h>

#include "mail/inbound/inbound.h"
#include "mail/sweep.h"
#include "mail/transport/spool.h"
#include "platform/log.h"
#include "store/mail.h"

enum {
    // The least time between polls after a failure, so that a wrong password is not tried every
    // second.
    SHORTEST_REST = 20 * SECOND,
    // A sweep that has failed fetches its batch again, so it is not tried at every poll.
    SWEEP_REST = 10 * MINUTE
};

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

static bool pass_over(Game *game, void *data, Error *error)
{
    (void)error;
    const Bookmark *bookmark = ((const Arrival *)data)->bookmark;
    if (bookmark) {
        store_put_bookmark(game->store, *bookmark);
        sweep_spare(game, *bookmark);
    }
    return true;
}

// False if the message must be tried again later.
static bool process_message(PostOffice *office, Arena *arena, Bytes message,
                            const Bookmark *bookmark, Error *error)
{
    Incoming mail;
    bool is_mail =
        incoming_read(arena, message, office_longest_message(office), &mail, &(Error){0});
    bool taken = office_write(office, arena, (GameId){0}, store_arrival,
                              &(Arrival){is_mail ? &mail : NULL, bookmark}, error);
    sleeper_wake(office->sender_sleeper);
    // One damaged game must not hold up the mail of all the others.
    return taken ||
           (error->code != ERROR_UNAVAILABLE &&
            office_write(office, arena, (GameId){0}, pass_over, &(Arrival){NULL, bookmark}, error));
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

// One poll of the IMAP mailbox.
typedef struct {
    Imap *imap; // NULL if there has been no poll.
    Bookmark read;
} Poll;

static bool read_mailbox(PostOffice *office, Arena *listing, Poll *poll, Error *error)
{
    const MailAccount *account = office->settings.account;
    Imap *imap = poll->imap = imap_new(listing, account, &office->stopping);
    poll->read = (Bookmark){text_format(listing, "%s %s", account->address, account->imap)};
    if (!office_read(office, listing, find_bookmark, &poll->read, error))
        return false;
    Bookmark next = poll->read;
    Uids uids = {0};
    if (!imap_list(listing, imap, &next.validity, next.uid, office_now(office), &uids, error))
        return false;
    for (int i = 0; i < uids.count && !error->code && !office->stopping; i++) {
        Arena *arena = arena_new();
        Bytes message;
        next.uid = uids.items[i];
        if (imap_fetch(arena, imap, next.uid, office_longest_message(office) + 1, &message,
                       error) &&
            process_message(office, arena, message, &next, error))
            poll->read = next;
        arena_free(arena);
    }
    return !error->code;
}

// `failed_at` is the time of the last sweep if that failed, or else 0.
static void sweep_if_due(PostOffice *office, Arena *arena, const Poll *poll, int64_t *failed_at)
{
    int64_t now = office_now(office);
    if (*failed_at && ABS(now - *failed_at) < SWEEP_REST)
        return;
    Error error = {0};
    bool swept = sweep_mailbox(office, arena, poll->imap, poll->read, &error);
    if (swept && *failed_at)
        log_line(LOG_FAULTS, "the games' mail is being removed from the mailbox again");
    else if (!swept && !*failed_at && !office->stopping)
        log_line(LOG_FAULTS,
                 "play goes on, but the games' mail cannot be removed from the mailbox: %s",
                 error.message);
    *failed_at = swept ? 0 : now;
}

// `began` is when the reading began, and `error` says whether it failed.
static void note_outcome(MailProgress *progress, int64_t began, const Error *error,
                         bool *is_failing)
{
    bool read = !error->code;
    if (read) {
        progress->read_until = began;
        progress->is_awaited = false;
    }
    if (read == *is_failing)
        log_line(LOG_FAULTS, "mail %s%s",
                 read ? "is being read again" : "cannot be read: ", error->message);
    *is_failing = !read;
}

void *collector_run(void *data)
{
    PostOffice *office = data;
    const MailAccount *account = office->settings.account;
    MailProgress *progress = office->settings.referee->mail_progress;
    bool is_failing = false;
    int64_t sweep_failed_at = 0;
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
        Poll poll = {0};
        bool read = empty_spool(office, arena, &error) &&
                    (!account->imap || !polls_all || read_mailbox(office, arena, &poll, &error));
        if (!office->stopping && (polls_all || !read)) {
            note_outcome(progress, now, &error, &is_failing);
            if (read && poll.imap)
                sweep_if_due(office, arena, &poll, &sweep_failed_at);
        }
        arena_free(arena);
    }
    return NULL;
}
