#include "referee/timekeeper.h"

#include <stdatomic.h>

#include <glib.h>

#include "platform/log.h"
#include "platform/sleeper.h"
#include "referee/bots.h"
#include "referee/game.h"

enum {
    LONGEST_GAP = MINUTE,       // Between two checks. More is an outage, or a jump of the clock.
    GRACE = 15 * MINUTE,        // A deadline this soon after an outage was lost to it as well.
    LONGEST_REST = 30 * SECOND, // Between checks that fail.
    AT_ONCE = 16 // Games queued together, so that players' orders do not wait for all.
};

struct Timekeeper {
    const Referee *referee;
    GThread *thread;
    Sleeper *sleeper;
    atomic_bool stopping;
    GMutex lock; // Over `pending` and `failed`.
    GCond changed;
    int pending; // Tasks that the workers have yet to finish.
    bool failed;
    int disk_failures;
    int64_t disk_excused; // When a disk failure last counted as an outage.

    // What the tasks of one check share. `now` and `excused_until` are set before any is queued.
    Instant now, excused_until;
    GameIds games;
};

typedef struct {
    Task task;
    Timekeeper *keeper;
    Instant excused; // The game's deadline, if it was lost to an outage.
} DeadlineTask;

static bool list_games(Task *task, Game *game, Error *error)
{
    (void)error;
    Timekeeper *keeper = ((DeadlineTask *)task)->keeper;
    bool excuses = instant_is_before(keeper->now, keeper->excused_until);
    keeper->games = store_games_with_deadline_by(task->arena, game->store,
                                                 excuses ? keeper->excused_until : keeper->now);
    return true;
}

static bool meet_deadline(Task *task, Game *game, Error *error)
{
    DeadlineTask *deadline_task = (DeadlineTask *)task;
    const Timekeeper *keeper = deadline_task->keeper;
    if (!instant_is_before(keeper->excused_until, game->chain->pace.deadline))
        deadline_task->excused = game->chain->pace.deadline;
    return game_meet_deadline(game, keeper->now, keeper->excused_until, error);
}

static void log_postponement(const DeadlineTask *deadline_task)
{
    const Game *game = &deadline_task->task.game;
    if (!deadline_task->task.job.error.code && game->change &&
        instant_is_set(deadline_task->excused) &&
        instant_is_before(deadline_task->excused, game->chain->pace.deadline))
        log_line(LOG_FAULTS,
                 "game %.8s: the server was down or its clock jumped, or its disk or mail failed, "
                 "so the deadline of %s moves to %s",
                 game->chain->id.text, deadline_task->excused.text,
                 game->chain->pace.deadline.text);
}

static void finish_task(Task *task)
{
    log_postponement((DeadlineTask *)task);
    Timekeeper *keeper = ((DeadlineTask *)task)->keeper;
    g_mutex_lock(&keeper->lock);
    keeper->failed |= task->job.error.code != ERROR_NONE;
    keeper->pending--;
    g_cond_signal(&keeper->changed);
    g_mutex_unlock(&keeper->lock);
}

// Runs a copy of `model` for each game, and waits for them all.
static void run_tasks(Timekeeper *keeper, Worker *worker, Task model, GameIds games)
{
    DeadlineTask tasks[AT_ONCE];
    g_mutex_lock(&keeper->lock);
    keeper->pending = games.count;
    for (int i = 0; i < games.count; i++) {
        tasks[i] = (DeadlineTask){model, keeper};
        tasks[i].task.game_id = games.items[i];
        referee_run_on(worker, keeper->referee, &tasks[i].task);
    }
    while (keeper->pending > 0)
        g_cond_wait(&keeper->changed, &keeper->lock);
    g_mutex_unlock(&keeper->lock);
}

static void check_deadlines(Timekeeper *keeper)
{
    const Referee *referee = keeper->referee;
    Arena *listing = arena_new();
    keeper->games = (GameIds){0};
    keeper->failed = false;
    run_tasks(keeper, referee->readers,
              (Task){.arena = listing, .run = list_games, .done = finish_task},
              (GameIds){.items = &(GameId){0}, .count = 1});
    for (int first = 0; first < keeper->games.count && !keeper->stopping; first += AT_ONCE) {
        // The one writer takes them in turn, so they can share an arena.
        Arena *arena = arena_new();
        run_tasks(keeper, referee->writer,
                  (Task){.arena = arena, .run = meet_deadline, .done = finish_task},
                  (GameIds){.items = keeper->games.items + first,
                            .count = smaller(AT_ONCE, keeper->games.count - first)});
        arena_free(arena);
    }
    arena_free(listing);
}

// A failed write counts as an outage, since it may have refused a player's orders. It counts only
// once in each GRACE, or a disk that fails now and then would put a deadline off each second.
static bool disk_has_failed(Timekeeper *keeper, int64_t now)
{
    int seen = keeper->disk_failures;
    keeper->disk_failures = worker_failures(keeper->referee->writer);
    if (keeper->disk_failures == seen || ABS(now - keeper->disk_excused) < GRACE)
        return false;
    keeper->disk_excused = now;
    return true;
}

static void *keep_time(void *data)
{
    Timekeeper *keeper = data;
    const Clock *clock = keeper->referee->clock;
    for (int64_t last = 0, grace_ends = 0, rest = SECOND; !keeper->stopping;) {
        int64_t now = clock->now(clock);
        keeper->now = instant_at(now);
        if (disk_has_failed(keeper, now) || now - last > LONGEST_GAP)
            grace_ends = now + GRACE;
        else if (!keeper->failed)
            grace_ends = 0;
        // A deadline that is long overdue is excused too: what held it up may have refused orders.
        keeper->excused_until = instant_at(MAX(grace_ends, now - LONGEST_GAP));
        int64_t began = steady_time();
        check_deadlines(keeper);
        bots_retry(keeper->referee->bots);
        last = now + steady_time() - began;
        rest = keeper->failed ? MIN(2 * rest, LONGEST_REST) : SECOND;
        sleeper_sleep(keeper->sleeper, rest);
    }
    return NULL;
}

Timekeeper *timekeeper_start(const Referee *referee)
{
    Timekeeper *keeper = g_new0(Timekeeper, 1);
    keeper->referee = referee;
    keeper->sleeper = sleeper_new();
    g_mutex_init(&keeper->lock);
    g_cond_init(&keeper->changed);
    keeper->thread = g_thread_new("timekeeper", keep_time, keeper);
    return keeper;
}

void timekeeper_stop(Timekeeper *keeper)
{
    if (!keeper)
        return;
    keeper->stopping = true;
    sleeper_wake(keeper->sleeper);
    g_thread_join(keeper->thread);
    sleeper_free(keeper->sleeper);
    g_cond_clear(&keeper->changed);
    g_mutex_clear(&keeper->lock);
    g_free(keeper);
}
