// Setting, moving and meeting a game's deadlines.
#include "referee/steps.h"

#include "platform/log.h"
#include "referee/schedule.h"

static int64_t now_of(const Game *game)
{
    return game->referee->clock->now(game->referee->clock);
}

bool game_check_schedules(const Game *game, Error *error)
{
    const Chain *chain = game->chain;
    Schedule schedule;
    if (*chain->schedule && !schedule_read(game->arena, chain->schedule, &schedule, error))
        return error_in(error, "option deadline");
    return !*chain->short_schedule ||
           schedule_read(game->arena, chain->short_schedule, &schedule, error) ||
           error_in(error, "option short-deadline");
}

Instant game_fresh_deadline(const Game *game, const char *window)
{
    const Chain *chain = game->chain;
    const Ruleset *rules = chain_rules(chain, &(Error){0});
    bool lesser = rules && texts_find(texts_of(rules->lesser_windows), window) != NONE;
    const char *text = lesser && *chain->short_schedule ? chain->short_schedule : chain->schedule;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].kind == PLAYER_NONE)
            return (Instant){0};
    if (!*text)
        return (Instant){0};
    Schedule schedule;
    Error error = {0};
    if (!schedule_read(game->arena, text, &schedule, &error)) {
        log_line(LOG_FAULTS, "game %.8s goes on with no deadline: %s", chain->id.text,
                 error.message);
        return (Instant){0};
    }
    // Rounded up, since an instant has whole seconds.
    return instant_at(schedule_next(&schedule, now_of(game)) + SECOND - 1);
}

static bool record(Game *game, RulingKind kind, Instant deadline, const char *reason, Error *error)
{
    Scribe scribe = game_scribe(game, error);
    scribe_ruling(&scribe, (Ruling){.kind = kind, .deadline = deadline, .reason = reason});
    return !error->code && game_keep_entries(game, &scribe);
}

bool game_start_clock(Game *game, Error *error)
{
    const Chain *chain = game->chain;
    if (chain->stage != STAGE_OPEN || chain->paused || chain_deadline_runs(chain))
        return true;
    Instant deadline = game_fresh_deadline(game, chain->wait.window);
    return !instant_is_set(deadline) ||
           record(game, RULING_START, deadline, "Everyone has joined", error);
}

static Instant furthest_deadline(const Game *game)
{
    return instant_at(now_of(game) + (int64_t)MOST_DAYS * DAY + SECOND);
}

static bool resume(Game *game, const char *reason, Error *error)
{
    const Chain *chain = game->chain;
    if (chain->stage != STAGE_OPEN)
        return record(game, RULING_RESUME, (Instant){0}, reason, error);
    Instant deadline = game_fresh_deadline(game, chain->wait.window);
    // An extension outlives a pause; a deadline that a wrong clock put a year away does not.
    if (instant_is_set(deadline) && instant_is_before(deadline, chain->deadline) &&
        !instant_is_before(furthest_deadline(game), chain->deadline))
        deadline = chain->deadline;
    return record(game, RULING_RESUME, deadline, reason, error) &&
           (game_ready_seats(game) != chain->wait.due || game_close_window(game, error));
}

static bool extend(Game *game, const RulingRequest *request, Error *error)
{
    const Chain *chain = game->chain;
    int64_t length;
    if (!length_read(request->by, &length, error))
        return false;
    if (!chain_deadline_runs(chain))
        return fail(error, "there is no deadline to extend%s",
                    chain->paused ? " while the game is paused" : "");
    Instant deadline = instant_at(MAX(instant_time(chain->deadline), now_of(game)) + length);
    if (instant_is_before(furthest_deadline(game), deadline))
        return fail(error, "a deadline may be at most %d days away; pause the game instead",
                    MOST_DAYS);
    return record(game, RULING_EXTEND, deadline, request->reason, error);
}

bool game_rule(Game *game, const RulingRequest *request, Error *error)
{
    if (chain_is_over(game->chain))
        return refuse(error, ERROR_GAME_OVER, "the game is over");
    if (request->height != NONE && request->height != game->chain->height)
        return refuse(error, ERROR_STALE_WINDOW, "the game has moved on since this was asked for");
    if (request->kind == RULING_EXTEND)
        return extend(game, request, error);
    if (request->kind == RULING_RESUME)
        return resume(game, request->reason, error);
    return record(game, RULING_PAUSE, (Instant){0}, request->reason, error);
}

bool game_meet_deadline(Game *game, Instant now, Instant excused_until, Error *error)
{
    const Chain *chain = game->chain;
    if (!chain_deadline_runs(chain))
        return true;
    if (instant_is_before(excused_until, chain->deadline))
        return instant_is_before(now, chain->deadline) || game_close_window(game, error);
    static const char REASON[] = "The server was down, or its clock jumped";
    Instant deadline = game_fresh_deadline(game, chain->wait.window);
    if (!instant_is_set(deadline))
        return record(game, RULING_PAUSE, deadline, REASON, error);
    if (!instant_is_before(chain->deadline, deadline))
        return true;
    log_line(LOG_FAULTS,
             "game %.8s: the server was down or its clock jumped, so the deadline of %s "
             "moves to %s",
             chain->id.text, chain->deadline.text, deadline.text);
    return record(game, RULING_EXTEND, deadline, REASON, error);
}
