// `sealed generate`: prints a scenario with a newly generated map.
#include "cli/cli.h"

#include "base/spelling.h"
#include "platform/unicode.h"
#include "rules/generator.h"
#include "rules/scenario.h"

static const char *const SEAT_NAMES[MOST_SEATS] = {
    "red",  "blue",  "green", "gold", "violet",  "orange", "teal",   "grey",
    "pink", "brown", "lime",  "navy", "magenta", "olive",  "maroon", "ink"};

static const Ruleset *find_rules(Cli *cli, const char *name)
{
    Texts names = {0};
    for (const Ruleset *const *rules = RULESETS; *rules; rules++) {
        if (!(*rules)->generator)
            continue;
        if (text_equal_ignoring_case((*rules)->name, name))
            return *rules;
        *APPEND(cli->arena, names) = (*rules)->name;
    }
    cli_wrong_call(cli, "nothing can be generated for \"%s\"%s", name,
                   spelling_hint(cli->arena, name, names));
    return NULL;
}

// Names the seats: first with the names that were given, then with colours that are still free.
static bool name_seats(Cli *cli, Texts given, const char *count_text, Texts *seats)
{
    Arena *arena = cli->arena;
    int count = given.count;
    if (!cli_number(cli, "seats", count_text, 2, MOST_SEATS, &count))
        return false;
    if (count < 2 || count > MOST_SEATS)
        return cli_wrong_call(cli, "give --seats N, or name from 2 to %d seats with --seat",
                              MOST_SEATS);
    if (given.count > count)
        return cli_wrong_call(cli, "--seats is %d, but %d seats are named", count, given.count);
    int same;
    FOR_EACH (const char *, name, given) {
        if (!cli_expect_text(cli, *name))
            return false;
        if (!new_name(arena, *name, unicode_fold, &cli->error))
            return error_in(&cli->error, "--seat");
        if (seat_named(arena, *seats, *name, unicode_fold, &same, &(Error){0}))
            return fail(&cli->error, "--seat: \"%s\" is named twice", *name);
        *APPEND(arena, *seats) = *name;
    }
    for (int i = 0; seats->count < count; i++)
        if (!seat_named(arena, *seats, SEAT_NAMES[i], unicode_fold, &same, &(Error){0}))
            *APPEND(arena, *seats) = SEAT_NAMES[i];
    return true;
}

static bool read_size(Cli *cli, const char *name, MapSize *size)
{
    int found = name ? texts_find(texts_of(SIZE_NAMES), text_lower(cli->arena, name)) : SIZE_MEDIUM;
    if (found == NONE)
        return cli_wrong_call(cli, "--size takes small, medium or large, not \"%s\"", name);
    *size = (MapSize)found;
    return true;
}

static bool read_model(Cli *cli, const Ruleset *rules, const char *name, ScenarioWanted *wanted)
{
    Scenario model;
    wanted->model_state = cli_start_scenario(cli, name, NULL, &model);
    if (!wanted->model_state)
        return false;
    wanted->model = model.source->value;
    return model.rules == rules ||
           fail(&cli->error, "--like: %s is for %s, not %s", name, model.rules->name, rules->name);
}

static bool generate(Cli *cli)
{
    enum { MOST_WEEKS = 1000 };
    char *count = NULL;
    char **names = NULL;
    char *seed = NULL;
    char *size = NULL;
    char *weeks = NULL;
    char *title = NULL;
    char *like = NULL;
    gboolean json = false;
    const GOptionEntry flags[] = {
        TEXT_FLAG("seats", &count, "N", "How many seats, from 2 to 16"),
        LIST_FLAG("seat", &names, "NAME", "Name the next seat; may be repeated"),
        TEXT_FLAG("seed", &seed, "N", "The same seed gives the same map (random)"),
        TEXT_FLAG("size", &size, "small|medium|large", "How many systems for each seat (medium)"),
        TEXT_FLAG("weeks", &weeks, "N", "The last week (to suit the map)"),
        TEXT_FLAG("title", &title, "TEXT", "What the war is called"),
        TEXT_FLAG("like", &like, "SCENARIO", "Take the ships and the economy from this one"),
        SWITCH_FLAG("json", &json, "Print JSON, as it does anyway"),
        {0}};
    const Ruleset *rules = cli_parse(cli, flags) ? find_rules(cli, cli->words[0]) : NULL;
    ScenarioWanted wanted = {.title = title};
    if (!rules || !name_seats(cli, cli_list(names), count, &wanted.seats) ||
        !cli_seed(cli, seed, &wanted.seed) || !read_size(cli, size, &wanted.size) ||
        !cli_number(cli, "weeks", weeks, 1, MOST_WEEKS, &wanted.turns) ||
        !cli_expect_text(cli, title) ||
        !read_model(cli, rules, like ? like : rules->generator->usual_model, &wanted))
        return false;
    Setup setup = {rules->generator->generate(cli->arena, &wanted, &cli->error),
                   .fold = unicode_fold};
    if (!setup.source)
        return false;
    // A model's fleet may be too large for so many seats.
    if (!scenario_start(cli->arena, &setup, &(Scenario){0}, &cli->error))
        return error_in(&cli->error, "the scenario would be refused");
    return print_json(cli, setup.source);
}

const Command GENERATE_COMMAND = {
    "generate", "RULES", "Print a scenario with a new map that is fair to every seat",
    1,          1,       generate};
