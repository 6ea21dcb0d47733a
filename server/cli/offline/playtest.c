// `sealed playtest`: has bots play a scenario many times, on several threads.
#include "cli/cli.h"

#include <stdatomic.h>
#include <unistd.h>

#include "base/spelling.h"
#include "cli/offline/playtest_print.h"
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
    if (names.count > 0 && !scenario->rules->playtest->plain_bot)
        return fail(&cli->error, "%s has no baseline bot", scenario->rules->name);
    FOR_EACH (const char *, name, names) {
        int seat;
        if (!seat_named(cli->arena, scenario->seats, *name, scenario->fold, &seat, &cli->error))
            return false;
        *seats |= seat_bit(seat);
    }
    return true;
}

static bool read_openings(Cli *cli, const Scenario *scenario, const Value *pairs, Playtest *test)
{
    Arena *arena = cli->arena;
    if (value_count(pairs) > 0 && !scenario->rules->playtest->openings)
        return fail(&cli->error, "the bot has no openings for %s", scenario->rules->name);
    for (int i = 0; i < value_count(pairs); i++) {
        const char *name = value_key(arena, pairs, i);
        const char *typed = text_lower(arena, value_text(arena, value_field(pairs, name)));
        Texts openings = texts_of(scenario->rules->playtest->openings);
        int seat;
        if (!seat_named(arena, scenario->seats, name, scenario->fold, &seat, &cli->error))
            return false;
        if (texts_find(openings, typed) == NONE)
            return fail(&cli->error, "there is no opening \"%s\"%s", typed,
                        spelling_hint(arena, typed, openings));
        if (test->baseline & seat_bit(seat))
            return cli_wrong_call(cli, "%s cannot have both --baseline and --opening", name);
        test->openings[seat] = typed;
    }
    return true;
}

typedef struct {
    Playtest test;
    int games, jobs;
} Plan;

static Findings play_scenario(Arena *arena, Plan plan, const Scenario *scenario, const State *state)
{
    plan.test.rules = scenario->rules;
    plan.test.start = scenario->rules->save_state(arena, state);
    const Playtest *test = arena_copy(arena, &plan.test, 1, sizeof plan.test);
    return (Findings){scenario, test,
                      play_games(arena, test, plan.games, smaller(plan.jobs, plan.games))};
}

// Plays the same seeds under each setting of the named option.
static bool compare(Cli *cli, Plan plan, const Scenario *scenario, const char *name, Runs *runs)
{
    Arena *arena = cli->arena;
    Texts names = {0};
    for (const Option *option = scenario->rules->options; option->name; option++)
        *APPEND(arena, names) = option->name;
    int found = texts_find(names, name);
    if (found == NONE)
        return fail(&cli->error, "there is no option \"%s\" to compare%s", name,
                    spelling_hint(arena, name, names));
    for (const char *const *setting = scenario->rules->options[found].choices; *setting;
         setting++) {
        Value *options = value_new(arena, VALUE_OBJECT);
        FOR_EACH (const char *, each, names)
            value_put_copy(options, *each, value_field(scenario->options, *each));
        value_put_text(options, name, *setting);
        Scenario *varied = NEW(arena, Scenario);
        const State *state = scenario_start(
            arena, &(Setup){scenario->source->value, options, .fold = scenario->fold}, varied,
            &cli->error);
        if (!state)
            return false;
        Findings *run = APPEND(arena, *runs);
        *run = play_scenario(arena, plan, varied, state);
        run->setting = *setting;
    }
    return true;
}

static bool playtest(Cli *cli)
{
    Arena *arena = cli->arena;
    char *games_text = NULL;
    char *seed_text = NULL;
    char *jobs_text = NULL;
    char *compared = NULL;
    char **settings = NULL;
    char **baseline = NULL;
    char **openings = NULL;
    gboolean json = false;
    gboolean csv = false;
    const GOptionEntry flags[] = {
        TEXT_FLAG("games", &games_text, "N", "How many games to play (200)"),
        TEXT_FLAG("seed", &seed_text, "N", "Seed the dice and the bots (1)"),
        OPTION_FLAG(&settings),
        TEXT_FLAG("compare", &compared, "OPTION",
                  "Play the same games under each setting of an option"),
        TEXT_FLAG("jobs", &jobs_text, "N", "How many to play at once (one for each core)"),
        LIST_FLAG("baseline", &baseline, "SEAT",
                  "Give a seat a bot that just closes and fires; may be repeated"),
        LIST_FLAG("opening", &openings, "SEAT=NAME",
                  "In a campaign, hold a seat's bot to one plan, such as rush; may be repeated"),
        JSON_FLAG(&json),
        SWITCH_FLAG("csv", &csv, "Print CSV, a row for each seat"),
        {0}};
    Plan plan = {.games = DEFAULT_GAMES, .jobs = smaller((int)g_get_num_processors(), MOST_JOBS)};
    const Value *options = cli_parse(cli, flags) ? cli_options(cli, settings) : NULL;
    if (!options || !cli_number(cli, "games", games_text, 1, MOST_GAMES, &plan.games) ||
        !cli_number(cli, "jobs", jobs_text, 1, MOST_JOBS, &plan.jobs) ||
        !cli_seed(cli, seed_text ? seed_text : "1", &plan.test.seed))
        return false;
    if (json && csv)
        return cli_wrong_call(cli, "choose one of --json and --csv");
    const Value *pairs = cli_pairs(cli, openings, "--opening takes SEAT=NAME");
    Scenario scenario;
    State *state = pairs ? cli_start_scenario(cli, cli->words[0], options, &scenario) : NULL;
    if (!state || !read_baseline(cli, &scenario, cli_list(baseline), &plan.test.baseline) ||
        !read_openings(cli, &scenario, pairs, &plan.test))
        return false;
    Runs runs = {0};
    if (!compared)
        *APPEND(arena, runs) = play_scenario(arena, plan, &scenario, state);
    else if (!compare(cli, plan, &scenario, compared, &runs))
        return false;
    if (csv)
        return print_text(runs_csv(arena, runs));
    if (json)
        return print_json(cli, compared ? comparison_json(arena, runs, compared)
                                        : findings_json(arena, runs.items));
    return print_text(compared ? comparison_text(arena, runs, compared)
                               : findings_text(arena, runs.items));
}

const Command PLAYTEST_COMMAND = {
    "playtest", "SCENARIO", "Have bots play many games, and sum them up", 1, 1, playtest};
