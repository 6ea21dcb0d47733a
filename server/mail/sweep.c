#include "mail/sweep.h"

#include <inttypes.h>

#include "mail/inbound/inbound.h"

// How long before our first mail the sweep starts. Sealed orders need not answer any mail of ours.
enum { MARGIN = 7 * DAY };

typedef enum { FOLDER_INBOX, FOLDER_SENT, FOLDER_TRASH } FolderUse;

// The sweep of one folder.
typedef struct {
    PostOffice *office;
    Imap *imap;
    const ImapProvider *provider;
    Bookmark read;
    FolderUse use;
    Bookmark swept;
    int64_t since;
} Sweep;

typedef struct {
    const Sweep *sweep;
    int64_t uid;
    Incoming mail;
    bool is_to_go;
} Verdict;

static const char *name_of_spared(Arena *arena, const char *mailbox, int64_t uid)
{
    return text_format(arena, "%s spared %" PRId64, mailbox, uid);
}

void sweep_spare(const Game *game, Bookmark message)
{
    message.mailbox = name_of_spared(game->arena, message.mailbox, message.uid);
    store_put_bookmark(game->store, message);
}

static bool is_spared(const Game *game, Bookmark read, int64_t uid)
{
    return store_bookmark(game->store, name_of_spared(game->arena, read.mailbox, uid)).validity ==
           read.validity;
}

// Mail that the server sends to its own mailbox is for the host to read. At Gmail that and its copy
// under Sent are one message, so both stay.
static bool is_sent_away(const MailAccount *account, const Incoming *mail)
{
    return mail->recipients.count > 0 && !account_has_address(account, mail->recipients.items[0]);
}

static bool judge(Game *game, void *data, Error *error)
{
    (void)error;
    Verdict *verdict = data;
    const Sweep *sweep = verdict->sweep;
    const Incoming *mail = &verdict->mail;
    if (inbound_is_our_own(game, mail))
        verdict->is_to_go =
            sweep->use != FOLDER_INBOX && is_sent_away(sweep->office->settings.account, mail);
    else if (sweep->use == FOLDER_INBOX)
        verdict->is_to_go =
            inbound_is_for_a_game(game, mail) && !is_spared(game, sweep->read, verdict->uid);
    else
        verdict->is_to_go = sweep->use == FOLDER_TRASH && inbound_is_for_a_game(game, mail);
    return true;
}

static bool judge_message(const Sweep *sweep, Verdict *verdict, Error *error)
{
    Arena *arena = arena_new();
    Bytes message;
    size_t most = office_longest_message(sweep->office);
    bool judged = imap_fetch(arena, sweep->imap, verdict->uid, most + 1, &message, error) &&
                  (!incoming_read(arena, message, most, &verdict->mail, &(Error){0}) ||
                   office_read(sweep->office, arena, judge, verdict, error));
    arena_free(arena);
    return judged;
}

static bool load_bookmark(Game *game, void *data, Error *error)
{
    (void)error;
    Sweep *sweep = data;
    sweep->swept = store_bookmark(game->store, sweep->swept.mailbox);
    return true;
}

// The host's mailbox may hold years of other mail, which there is no need to fetch.
static bool find_start(Game *game, void *data, Error *error)
{
    (void)error;
    ((Sweep *)data)->since = store_first_token_time(game->store, game_now(game)) - MARGIN;
    return true;
}

static bool save_bookmark(Game *game, void *bookmark, Error *error)
{
    (void)error;
    store_put_bookmark(game->store, *(const Bookmark *)bookmark);
    return true;
}

// Finds what has come since the folder was last swept, and the `end` of that.
static bool list_unswept(Arena *arena, Sweep *sweep, Uids *uids, Bookmark *end, Error *error)
{
    *end = sweep->swept;
    if (!office_read(sweep->office, arena, load_bookmark, sweep, error) ||
        !imap_find_end(sweep->imap, &end->validity, &end->uid, error))
        return false;
    if (sweep->use == FOLDER_INBOX)
        end->uid = sweep->read.validity == end->validity ? sweep->read.uid : 0;
    if (sweep->swept.validity != end->validity)
        sweep->swept.uid = 0;
    if (!sweep->swept.uid && end->uid &&
        !office_read(sweep->office, arena, find_start, sweep, error))
        return false;
    // The host may have put mail in Trash that was never stored, and may yet take it out again.
    ImapRange range = {sweep->swept.uid, end->uid, sweep->since,
                       sweep->use == FOLDER_TRASH ? REMOVED_KEYWORD : NULL};
    return imap_list_range(arena, sweep->imap, range, uids, error);
}

// A deadline that waits for the mailbox to be read comes before a long sweep.
static bool must_pause(const PostOffice *office, int judged)
{
    return judged == MOST_REMOVED_AT_ONCE || office->stopping ||
           (judged > 0 && office->settings.referee->mail_progress->is_awaited);
}

static bool sweep_batch(Arena *arena, Sweep *sweep, Error *error)
{
    Uids uids;
    Bookmark end;
    if (!list_unswept(arena, sweep, &uids, &end, error))
        return false;
    Uids ours = {0};
    for (int i = 0; i < uids.count; i++) {
        if (must_pause(sweep->office, i)) {
            end.uid = uids.items[i] - 1;
            break;
        }
        Verdict verdict = {sweep, uids.items[i]};
        if (!judge_message(sweep, &verdict, error))
            return false;
        if (verdict.is_to_go)
            *APPEND(arena, ours) = verdict.uid;
    }
    return imap_remove(sweep->imap, sweep->provider, ours, error) &&
           (end.uid <= sweep->swept.uid ||
            office_write(sweep->office, arena, (GameId){0}, save_bookmark, &end, error));
}

// A fault in one folder does not keep the others from being swept. `error` gets the first.
static void sweep_folder(Arena *arena, Sweep sweep, FolderUse use, const char *folder, Error *error)
{
    static const char *const USES[] = {"inbox", "sent", "trash"};
    sweep.use = use;
    sweep.swept.mailbox =
        text_format(arena, "%s swept %s %s", sweep.read.mailbox, USES[use], folder);
    imap_use_folder(sweep.imap, folder);
    Error fault = {0};
    if (!sweep_batch(arena, &sweep, &fault) && !error->code)
        fail(error, "%s: %s", folder, fault.message);
}

bool sweep_mailbox(PostOffice *office, Arena *arena, Imap *imap, Bookmark read, Error *error)
{
    ImapProvider provider;
    if (!imap_find_provider(arena, imap, &provider, error))
        return false;
    Sweep sweep = {office, imap, &provider, read};
    sweep_folder(arena, sweep, FOLDER_INBOX, imap_folder(imap), error);
    FOR_EACH (const char *, folder, provider.sent)
        sweep_folder(arena, sweep, FOLDER_SENT, *folder, error);
    FOR_EACH (const char *, folder, provider.trash)
        sweep_folder(arena, sweep, FOLDER_TRASH, *folder, error);
    return !error->code;
}
