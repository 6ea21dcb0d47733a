// Setting, moving and meeting a game's deadlines.
#include "referee/steps.h"

#include "platform/log.h"
#include "platform/schedule.h"

static bool allowance_read(const Chain *chain, int64_t *length, Error *error)
{
    *length = 0;
    return text_equal_ignoring_case(chain->allowance, "none") ||
           text_equal(chain->allowance, "0") ||
           length_read(*chain->allowance ? chain->allowance : "1 week", length, error);
}

int64_t game_allowance_left(const Game *game, int seat)
{
    int64_t length;
    allowance_read(game->chain, &length, &(Error){0});
    return MAX(0, length - (int64_t)game->chain->occupants[seat].allowance_spent * SECOND);
}

static bool check_schedule(const Game *game, const char *option, const char *text, Error *error)
{
    return !*text || schedule_read(game->arena, text, &(Schedule){0}, error) ||
           error_in(error, "option %s", option);
}

bool game_check_schedules(const Game *game, Error *error)
{
    const Chain *chain = game->chain;
    return check_schedule(game, "deadline", chain->schedule, error) &&
           check_schedule(game, "short-deadline", chain->short_schedule, error) &&
           check_schedule(game, "key-deadline", chain->key_schedule, error) &&
           (allowance_read(chain, &(int64_t){0}, error) || error_in(error, "option allowance"));
}

// Empty if there is to be no deadline.
static const char *schedule_for(const Chain *chain, const Wait *window)
{
    const char *lesser = *chain->short_schedule ? chain->short_schedule : chain->schedule;
    if (!window && chain->custodians.count == 1)
        return "";
    if (!window)
        return *chain->key_schedule ? chain->key_schedule : lesser;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].kind == PLAYER_NONE)
            return "";
    const Ruleset *rules = chain_rules(chain, &(Error){0});
    return rules && texts_find(texts_of(rules->lesser_windows), window->window) != NONE
               ? lesser
               : chain->schedule;
}

// The clock waits for those who are needed, and away.
static int64_t start_of_time(const Game *game, const Wait *window)
{
    const Chain *chain = game->chain;
    int64_t start = game_now(game);
    for (int seat = 0; seat < chain->seats.count; seat++) {
        const Occupant *occupant = &chain->occupants[seat];
        bool is_needed = window ? window->due & seat_bit(seat) : occupant->custody == CUSTODY_SELF;
        if (is_needed && !occupant->standing_in && instant_is_set(occupant->away_until))
            start = MAX(start, instant_time(occupant->away_until));
    }
    return start;
}

Instant game_fresh_deadline(const Game *game, const Wait *window_or_null)
{
    const Chain *chain = game->chain;
    const char *text = schedule_for(chain, window_or_null);
    if (!*text || chain->settling)
        return (Instant){0};
    Schedule schedule;
    Error error = {0};
    if (!schedule_read(game->arena, text, &schedule, &error)) {
        log_line(LOG_FAULTS, "game %.8s goes on with no deadline: %s", chain->id.text,
                 error.message);
        return (Instant){0};
    }
    // Rounded up, since an instant has whole seconds.
    return instant_at(schedule_next(&schedule, start_of_time(game, window_or_null)) + SECOND - 1);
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
                    chain_is_halted(chain) ? " while the game is paused" : "");
    *deadline = instant_at(MAX(instant_time(chain->deadline), game_now(game)) + *length);
    return !instant_is_before(game_furthest_deadline(game), *deadline) ||
           fail(error,
                "a deadline may be at most %d days away; the host can pause the game instead",
                MOST_DAYS);
}

bool game_meet_deadline(Game *game, Instant now, Instant excused_until, Error *error)
{
    const Chain *chain = game->chain;
    if (!chain_deadline_runs(chain))
        return true;
    if (instant_is_before(excused_until, chain->deadline))
        return instant_is_before(now, chain->deadline) || game_play_on_regardless(game, error);
    Instant deadline = game_renewed_deadline(game);
    bool moves = instant_is_set(deadline);
    if (moves && !instant_is_before(chain->deadline, deadline))
        return true;
    if (moves)
        log_line(LOG_FAULTS,
                 "game %.8s: the server was down or its clock jumped, so the deadline of %s "
                 "moves to %s",
                 chain->id.text, chain->deadline.text, deadline.text);
    Scribe scribe = game_scribe(game, error);
    scribe_ruling(&scribe, moves ? NEWS_EXTEND : NEWS_PAUSE, NONE, deadline,
                  "The server was down, or its clock jumped");
    return game_keep_entries(game, &scribe);
}
