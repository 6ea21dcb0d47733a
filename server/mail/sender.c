// The thread that sends what is in the outbox, one mail at a time. A mail leaves the outbox only
// once the relay has it, so a crash may repeat one, with the same Message-ID.
#include "mail/office.h"

#include "mail/compose.h"
#include "mail/transport/relay.h"
#include "platform/log.h"
#include "store/mail.h"

enum {
    FIRST_REST = 2 * SECOND,
    LONGEST_REST = HOUR,
    LONGEST_OUTAGE_REST = 5 * MINUTE,
    SHELF_LIFE = 3 * DAY // A mail that has been deferred for this long is given up.
};

// One pass of the sender's loop.
typedef struct {
    QueuedMail queued;
    GameId game;
    Outgoing outgoing;
    Handover handover;
    Error trouble;
    Correspondents ready; // Those whose mailed orders have come to the end of their grace.
} Round;

static int64_t rest_after(int failures, int64_t longest)
{
    return MIN((int64_t)FIRST_REST << MIN(failures, 20), longest);
}

static bool find_ready(Game *game, void *data, Error *error)
{
    (void)error;
    ((Round *)data)->ready =
        store_correspondents_ready_by(game->arena, game->store, game_now(game));
    return true;
}

static bool end_grace(Game *game, void *correspondent, Error *error)
{
    return game_end_grace(game, ((Correspondent *)correspondent)->seat, error);
}

static bool cancel_grace(Game *game, void *data, Error *error)
{
    (void)error;
    Correspondent correspondent;
    if (store_correspondent(game->arena, game->store, ((Correspondent *)data)->number,
                            &correspondent)) {
        correspondent.receipt = correspondent.ready_at = 0;
        game_note_mail_trouble(game, &correspondent, "the referee could not make its orders ready");
    }
    return true;
}

static void end_graces(const PostOffice *office, Arena *arena)
{
    Round round = {0};
    Error error = {0};
    if (!office_read(office, arena, find_ready, &round, &error))
        return;
    FOR_EACH (Correspondent, each, round.ready)
        if (!office_write(office, arena, each->game, end_grace, each, &error) &&
            error.code != ERROR_UNAVAILABLE)
            office_write(office, arena, each->game, cancel_grace, each, &error);
}

static bool load_next_mail(Game *game, void *data, Error *error)
{
    Round *round = data;
    return !store_next_mail(game->arena, game->store, game_now(game), &round->queued,
                            &round->game) ||
           (game_load(game, round->game, error) &&
            outgoing_gather(game, &round->queued, &round->outgoing, error));
}

static bool discard(Game *game, void *data, Error *error)
{
    (void)error;
    store_record_mail_attempt(game->store, ((Round *)data)->queued.number, 0);
    return true;
}

static bool record_outcome(Game *game, void *data, Error *error)
{
    (void)error;
    const Round *round = data;
    const QueuedMail *mail = &round->queued;
    int64_t now = game_now(game);
    bool is_temporary = round->handover == HANDOVER_DEFERRED && now - mail->due < SHELF_LIFE;
    store_record_mail_attempt(game->store, mail->number,
                              is_temporary ? now + rest_after(mail->tries, LONGEST_REST) : 0);
    Correspondent to;
    if (is_temporary || !store_correspondent(game->arena, game->store, mail->correspondent, &to))
        return true;
    if (round->handover != HANDOVER_DONE) {
        to.failures++;
        game_note_mail_trouble(
            game, &to, text_format(game->arena, "mail to it failed: %s", round->trouble.message));
    } else if (to.receipt == mail->number) {
        to.ready_at = now + game_mail_grace(game);
        store_put_correspondent(game->store, &to);
    }
    return true;
}

static void hand_over(PostOffice *office, Arena *arena, Round *round)
{
    const MailAccount *account = office->settings.account;
    const char *to = round->outgoing.to ? round->outgoing.to->address : account->host_address;
    // After an outage a reminder may have outlived its deadline.
    bool is_stale = text_equal(round->queued.kind, "reminder") &&
                    instant_time(round->outgoing.chain->pace.deadline) <= office_now(office);
    if (!to || is_stale)
        return;
    Bytes message = outgoing_compose(arena, &round->outgoing, account, to, office->settings.url,
                                     office_now(office));
    round->handover = relay_send(account, to, message, &office->stopping, &round->trouble);
    if (round->handover == HANDOVER_REFUSED && !round->outgoing.to)
        log_line(LOG_FAULTS, "mail to the host failed: %s", round->trouble.message);
}

// False if there was nothing to send.
static bool send_next(PostOffice *office, Arena *arena, Round *round)
{
    Error error = {0};
    if (!office_read(office, arena, load_next_mail, round, &error))
        return error.code != ERROR_UNAVAILABLE && round->queued.number &&
               office_write(office, arena, (GameId){0}, discard, round, &error);
    if (!round->queued.number)
        return false;
    hand_over(office, arena, round);
    // Nothing more goes out until this is recorded, or a full disk would have it sent without end.
    while (round->handover != HANDOVER_BLOCKED &&
           !office_write(office, arena, round->game, record_outcome, round, &error) &&
           !office->stopping)
        sleeper_sleep(office->sender_sleeper, SECOND);
    return true;
}

void *sender_run(void *data)
{
    PostOffice *office = data;
    int blocks = 0; // Tries in a row at which the relay took no mail at all.
    for (int64_t next_try = 0; !office->stopping;) {
        Arena *arena = arena_new();
        Round round = {0};
        end_graces(office, arena);
        int64_t ticks = steady_time();
        bool tried = ticks >= next_try && send_next(office, arena, &round);
        arena_free(arena);
        if (!tried) {
            sleeper_sleep(office->sender_sleeper, SECOND);
        } else if (round.handover == HANDOVER_BLOCKED) {
            if (blocks == 0 && !office->stopping)
                log_line(LOG_FAULTS, "mail cannot be sent, and waits: %s", round.trouble.message);
            next_try = ticks + rest_after(blocks++, LONGEST_OUTAGE_REST);
        } else if (blocks > 0) {
            log_line(LOG_FAULTS, "mail is being sent again");
            blocks = 0;
        }
    }
    return NULL;
}
