// Setting, moving and meeting a game's deadlines.
#include "referee/steps.h"

#include <glib.h>

#include "platform/log.h"
#include "seal/basics/schedule.h"
#include "seal/ledger/pace.h"
#include "seal/ledger/table.h"

static bool length_or_none_read(const char *text, const char *usual, int64_t *length, Error *error)
{
    *length = 0;
    return text_equal_ignoring_case(text, "none") || text_equal(text, "0") ||
           length_read(*text ? text : usual, length, error);
}

static bool allowance_read(const Chain *chain, int64_t *length, Error *error)
{
    return length_or_none_read(chain->terms.allowance, "1 week", length, error) ||
           error_in(error, "option allowance");
}

static bool grace_read(const Chain *chain, int64_t *length, Error *error)
{
    return length_or_none_read(chain->terms.mail_grace, "10 minutes", length, error) ||
           error_in(error, "option mail-grace");
}

int64_t game_allowance_left(const Game *game, int seat)
{
    int64_t length;
    allowance_read(game->chain, &length, &(Error){0});
    return MAX(0, length - (int64_t)game->chain->occupants[seat].allowance_spent * SECOND);
}

int64_t game_mail_grace(const Game *game)
{
    int64_t length;
    grace_read(game->chain, &length, &(Error){0});
    return length;
}

static bool check_schedule(const Game *game, const char *option, const char *text, Error *error)
{
    return !*text || schedule_read(game->arena, text, &(Schedule){0}, error) ||
           error_in(error, "option %s", option);
}

bool game_check_schedules(const Game *game, Error *error)
{
    const Chain *chain = game->chain;
    return check_schedule(game, "deadline", chain->terms.schedule, error) &&
           check_schedule(game, "short-deadline", chain->terms.short_schedule, error) &&
           check_schedule(game, "key-deadline", chain->terms.key_schedule, error) &&
           allowance_read(chain, &(int64_t){0}, error) && grace_read(chain, &(int64_t){0}, error);
}

// The option that sets this window's deadline, or with NULL a step's. Empty if there is none.
static const char *schedule_for(const Chain *chain, const Wait *window)
{
    if (!window)
        return chain->custodians.count == 1 ? "" : key_schedule(chain);
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].kind == PLAYER_NONE)
            return "";
    return window_schedule(chain, window->place);
}

// The time allowed starts now, or once the last player who is needed is back from an absence.
static int64_t start_of_time(const Game *game, const Wait *window)
{
    const Chain *chain = game->chain;
    int64_t start = game_now(game);
    for (int seat = 0; seat < chain->seats.count; seat++) {
        const Occupant *occupant = &chain->occupants[seat];
        bool is_needed =
            window ? wait_asked(window) & seat_bit(seat) : occupant->custody == CUSTODY_SELF;
        if (is_needed && !occupant->standing_in && instant_is_set(occupant->away_until))
            start = MAX(start, instant_time(occupant->away_until));
    }
    // Any one guardian can release the table key, so it is waited for until the first of them is
    // back.
    int64_t first_back = INT64_MAX;
    for (int seat = 0; seat < chain->seats.count && !window; seat++)
        if (table_guardians(chain) & seat_bit(seat) && !chain->occupants[seat].standing_in)
            first_back = MIN(first_back, instant_time(chain->occupants[seat].away_until));
    return first_back == INT64_MAX ? start : MAX(start, first_back);
}

Instant game_fresh_deadline(const Game *game, const Wait *window_or_null)
{
    const Chain *chain = game->chain;
    const char *text = schedule_for(chain, window_or_null);
    if (!*text || chain->pace.awaits_agreement)
        return (Instant){0};
    Schedule schedule;
    Error error = {0};
    if (!schedule_read(game->arena, text, &schedule, &error)) {
        log_line(LOG_FAULTS, "game %.8s goes on with no deadline: %s", chain->id.text,
                 error.message);
        return (Instant){0};
    }
    int64_t deadline = schedule_next(&schedule, start_of_time(game, window_or_null));
    // Keys that are late void orders that were sent on time, so the first deadline only brings
    // reminders.
    if (!window_or_null && chain->terms.format >= FORMAT_TABLE_CUSTODY)
        deadline = schedule_next(&schedule, deadline);
    // Rounded up, since an instant has whole seconds.
    return instant_at(deadline + SECOND - 1);
}

Instant game_renewed_deadline(const Game *game)
{
    return game_fresh_deadline(game, game->chain->stage == STAGE_OPEN ? &game->chain->wait : NULL);
}

Instant game_furthest_deadline(const Game *game)
{
    return instant_at(game_now(game) + (int64_t)MOST_DAYS * DAY + SECOND);
}

bool game_later_deadline(const Game *game, const char *by, Instant *deadline, int64_t *length,
                         Error *error)
{
    const Chain *chain = game->chain;
    if (!length_read(by, length, error))
        return false;
    if (!chain_deadline_runs(chain))
        return fail(error, "there is no deadline to extend%s",
                    chain_is_on_hold(chain) ? " while the game is paused" : "");
    *deadline = instant_at(MAX(instant_time(chain->pace.deadline), game_now(game)) + *length);
    return !instant_is_before(game_furthest_deadline(game), *deadline) ||
           fail(error,
                "a deadline may be at most %d days away; the host can pause the game instead",
                MOST_DAYS);
}

// True if an awaited seat may have mailed orders in time that are yet to be fetched. It then asks
// the collector to fetch them.
static bool must_wait_for_mail(const Game *game)
{
    MailProgress *progress = game->referee->mail_progress;
    if (!progress || progress->read_until >= instant_time(game->chain->pace.deadline))
        return false;
    Correspondents all = store_correspondents(game->arena, game->store, game->number);
    FOR_EACH (const Correspondent, each, all) {
        if (chain_is_due(game->chain, each->seat) &&
            !(game_ready_seats(game) & seat_bit(each->seat))) {
            progress->is_awaited = true;
            return true;
        }
    }
    return false;
}

bool game_meet_deadline(Game *game, Instant now, Instant excused_until, Error *error)
{
    const Chain *chain = game->chain;
    if (!chain_deadline_runs(chain))
        return true;
    if (instant_is_before(excused_until, chain->pace.deadline))
        return instant_is_before(now, chain->pace.deadline) || must_wait_for_mail(game) ||
               game_play_on_at_deadline(game, error);
    Instant deadline = game_renewed_deadline(game);
    bool moves = instant_is_set(deadline);
    if (moves && !instant_is_before(chain->pace.deadline, deadline))
        return true;
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_ruling(&ledger_writer, moves ? NEWS_EXTEND : NEWS_PAUSE, NONE, deadline,
                 "The server was down, or its clock jumped");
    return game_store_entries(game, &ledger_writer);
}
