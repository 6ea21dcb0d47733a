#include "cli/cli.h"

#include <stdatomic.h>
#include <unistd.h>

#include "cli/playtest_print.h"
#include "rules/scenario.h"

enum { DEFAULT_GAMES = 200, MOST_GAMES = 1000000, MOST_JOBS = 256, BAR_WIDTH = 40 };

typedef struct {
    const Playtest *playtest;
    int games;
    atomic_int taken, finished;
} Queue;

typedef struct {
    Queue *queue;
    bool shows_progress;
    GThread *thread;
    Arena *arena;
    PlaytestTotals totals;
} Worker;

static void show_progress(int finished, int games)
{
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < finished * BAR_WIDTH / games ? '#' : '.';
    fprintf(stderr, "\r[%s] %d/%d", bar, finished, games);
}

static void *work(void *argument)
{
    Worker *worker = argument;
    Queue *queue = worker->queue;
    gint64 next_showing = 0;
    for (int number = queue->taken++; number < queue->games; number = queue->taken++) {
        if (worker->shows_progress && g_get_monotonic_time() >= next_showing) {
            show_progress(queue->finished, queue->games);
            next_showing = g_get_monotonic_time() + G_USEC_PER_SEC / 10;
        }
        playtest_game(worker->arena, queue->playtest, number, &worker->totals);
        queue->finished++;
    }
    return NULL;
}

// This thread is the first worker, so every game is played even if no other can be started.
static PlaytestTotals play_games(Arena *arena, const Playtest *playtest, int games, int jobs)
{
    Queue queue = {playtest, games};
    bool watched = isatty(STDERR_FILENO);
    Worker *workers = arena_allocate(arena, (size_t)jobs, sizeof *workers);
    for (int i = 0; i < jobs; i++) {
        workers[i] = (Worker){&queue, watched && i == 0, .arena = arena_new()};
        if (i > 0)
            workers[i].thread = g_thread_try_new("playtest", work, &workers[i], NULL);
    }
    work(&workers[0]);
    PlaytestTotals totals = {0};
    for (int i = 0; i < jobs; i++) {
        if (workers[i].thread)
            g_thread_join(workers[i].thread);
        playtest_add(arena, &totals, &workers[i].totals);
        arena_free(workers[i].arena);
    }
    if (watched)
        fputs("\r\033[K", stderr);
    return totals;
}

static bool read_baseline(Cli *cli, const Scenario *scenario, Texts names, SeatSet *seats)
{
    if (names.count > 0 && !scenario->rules->plain_bot)
        return fail(&cli->error, "%s has no baseline bot", scenario->rules->name);
    FOR_EACH (const char *, name, names) {
        int seat;
        if (!seat_named(cli->arena, scenario->seats, *name, scenario->fold, &seat, &cli->error))
            return false;
        *seats |= seat_bit(seat);
    }
    return true;
}

static bool playtest(Cli *cli)
{
    Arena *arena = cli->arena;
    char *games_text = NULL;
    char *seed_text = NULL;
    char *jobs_text = NULL;
    char **settings = NULL;
    char **baseline = NULL;
    gboolean json = false;
    gboolean csv = false;
    const GOptionEntry flags[] = {
        TEXT_FLAG("games", &games_text, "N", "How many games to play (200)"),
        TEXT_FLAG("seed", &seed_text, "N", "Seed the dice and the bots (1)"),
        OPTION_FLAG(&settings),
        TEXT_FLAG("jobs", &jobs_text, "N", "How many to play at once (one for each core)"),
        LIST_FLAG("baseline", &baseline, "SEAT",
                  "Give a seat a bot that just closes and fires; may be repeated"),
        JSON_FLAG(&json),
        SWITCH_FLAG("csv", &csv, "Print CSV, a row for each seat"),
        {0}};
    int games = DEFAULT_GAMES;
    int jobs = smaller((int)g_get_num_processors(), MOST_JOBS);
    Playtest test = {0};
    const Value *options = cli_parse(cli, flags) ? cli_options(cli, settings) : NULL;
    if (!options || !cli_number(cli, "games", games_text, 1, MOST_GAMES, &games) ||
        !cli_number(cli, "jobs", jobs_text, 1, MOST_JOBS, &jobs) ||
        !cli_seed(cli, seed_text ? seed_text : "1", &test.seed))
        return false;
    if (json && csv)
        return cli_wrong_call(cli, "choose one of --json and --csv");
    Scenario scenario;
    State *state = cli_start_scenario(cli, cli->words[0], options, &scenario);
    if (!state || !read_baseline(cli, &scenario, cli_list(baseline), &test.baseline))
        return false;
    test.rules = scenario.rules;
    test.start = test.rules->save_state(arena, state);

    Findings findings = {&scenario, &test, play_games(arena, &test, games, smaller(jobs, games))};
    if (json)
        return print_json(cli, findings_json(arena, &findings));
    return print_text(csv ? findings_csv(arena, &findings) : findings_text(arena, &findings));
}

const Command PLAYTEST_COMMAND = {
    "playtest", "SCENARIO", "Have bots play many battles, and sum them up", 1, 1, playtest};
