#include "referee/timekeeper.h"

#include <stdatomic.h>

#include <glib.h>

#include "platform/log.h"
#include "platform/sleeper.h"
#include "referee/bots.h"
#include "referee/game.h"

enum {
    LONGEST_GAP = MINUTE,       // Between two looks. More is an outage, or a jump of the clock.
    GRACE = 15 * MINUTE,        // A deadline this soon after an outage was lost to it as well.
    LONGEST_REST = 30 * SECOND, // Between looks that fail.
    AT_ONCE = 16                // So that players' orders do not queue behind every game's step.
};

struct Timekeeper {
    const Referee *referee;
    GThread *thread;
    Sleeper *sleeper;
    atomic_bool stopping;
    GMutex lock;
    GCond changed;
    int pending;
    bool failed;
    int disk_failures;
    int64_t disk_excused; // When they last counted as an outage.

    // Set only while nothing is pending.
    Instant now, excused_until;
    GameIds games;
};

typedef struct {
    Task task;
    Timekeeper *keeper;
    Instant excused; // The game's deadline, if it was lost to an outage.
} Errand;

static bool list_games(Task *task, Game *game, Error *error)
{
    (void)error;
    Timekeeper *keeper = ((Errand *)task)->keeper;
    bool excuses = instant_is_before(keeper->now, keeper->excused_until);
    keeper->games = store_games_with_deadline_by(task->arena, game->store,
                                                 excuses ? keeper->excused_until : keeper->now);
    return true;
}

static bool meet_deadline(Task *task, Game *game, Error *error)
{
    Errand *errand = (Errand *)task;
    const Timekeeper *keeper = errand->keeper;
    if (!instant_is_before(keeper->excused_until, game->chain->deadline))
        errand->excused = game->chain->deadline;
    return game_meet_deadline(game, keeper->now, keeper->excused_until, error);
}

static void log_excuse(const Errand *errand)
{
    const Game *game = &errand->task.game;
    if (!errand->task.job.error.code && game->change && instant_is_set(errand->excused) &&
        instant_is_before(errand->excused, game->chain->deadline))
        log_line(LOG_FAULTS,
                 "game %.8s: the server was down or its clock jumped, or its disk or mail failed, "
                 "so the deadline of %s moves to %s",
                 game->chain->id.text, errand->excused.text, game->chain->deadline.text);
}

static void report_back(Task *task)
{
    log_excuse((Errand *)task);
    Timekeeper *keeper = ((Errand *)task)->keeper;
    g_mutex_lock(&keeper->lock);
    keeper->failed |= task->job.error.code != ERROR_NONE;
    keeper->pending--;
    g_cond_signal(&keeper->changed);
    g_mutex_unlock(&keeper->lock);
}

// Runs a copy of `model` for each game, and waits for them all.
static void run_errands(Timekeeper *keeper, Worker *worker, Task model, GameIds games)
{
    Errand errands[AT_ONCE];
    g_mutex_lock(&keeper->lock);
    keeper->pending = games.count;
    for (int i = 0; i < games.count; i++) {
        errands[i] = (Errand){model, keeper};
        errands[i].task.game_id = games.items[i];
        referee_run_on(worker, keeper->referee, &errands[i].task);
    }
    while (keeper->pending > 0)
        g_cond_wait(&keeper->changed, &keeper->lock);
    g_mutex_unlock(&keeper->lock);
}

static void look(Timekeeper *keeper)
{
    const Referee *referee = keeper->referee;
    Arena *listing = arena_new();
    keeper->games = (GameIds){0};
    keeper->failed = false;
    run_errands(keeper, referee->readers,
                (Task){.arena = listing, .run = list_games, .done = report_back},
                (GameIds){.items = &(GameId){0}, .count = 1});
    for (int first = 0; first < keeper->games.count && !keeper->stopping; first += AT_ONCE) {
        // The one writer takes them in turn, so they can share an arena.
        Arena *arena = arena_new();
        run_errands(keeper, referee->writer,
                    (Task){.arena = arena, .run = meet_deadline, .done = report_back},
                    (GameIds){.items = keeper->games.items + first,
                              .count = smaller(AT_ONCE, keeper->games.count - first)});
        arena_free(arena);
    }
    arena_free(listing);
}

// Orders that the disk refused are as good as an outage. But a disk that fails now and then must
// not put a deadline off each second.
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
        // One that could not be met in time is excused too: orders may have been failing with it.
        keeper->excused_until = instant_at(MAX(grace_ends, now - LONGEST_GAP));
        int64_t began = steady_time();
        look(keeper);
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
