// A JSON file, read as a scenario whose game then begins, and as a ship or fleet file.
#include "fuzz/exercise.h"
#include "fuzz/target.h"
#include "platform/unicode.h"
#include "random/random_game.h"
#include "report/plain.h"
#include "rules/scenario.h"
#include "rules/ship_files.h"

enum { RANDOM_SCENARIOS = 6, FIRST_STEPS = 2, USUAL_MOST_SHIPS = 500 };

static void add_with_designs(Arena *arena, const Value *file)
{
    seed_add(bytes_of_text(value_print(arena, file)));
    const Value *designs = value_field(file, "designs");
    if (value_kind(designs) == VALUE_LIST && value_count(designs) > 0)
        seed_add(bytes_of_text(value_print(arena, value_item(designs, 0))));
}

static void start(Arena *arena)
{
    const char *const patterns[] = {"common/scenarios/*.json", "examples/*.json",
                                    "examples/*/*.json"};
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        Texts files = files_read(arena, patterns[i]);
        FOR_EACH (const char *, file, files)
            add_with_designs(arena, value_parse(arena, bytes_of_text(*file), &(Error){0}));
    }
    const Subject *const subjects[] = {&RANDOM_BATTLES, &RANDOM_DUELS, &RANDOM_WARS};
    Dice *dice = dice_seeded(arena, 1);
    for (int i = 0; i < RANDOM_SCENARIOS * COUNT_OF(subjects); i++)
        add_with_designs(arena, subjects[i % COUNT_OF(subjects)]->scenario(arena, dice));
}

static void read_ships(Arena *arena, const Value *file)
{
    Error error = {0};
    Passages sheets = {0};
    bool sound = ruleset_for_ships(arena, file)
                     ->ship_files->describe(arena, field_root(arena, file, &error), &sheets,
                                            value_new(arena, VALUE_LIST));
    require(sound == !error.code, "a ship file is refused if and only if it has a fault");
    if (sound)
        plain_passages(&(Text){arena}, sheets);
}

static void run(Arena *arena, Bytes input)
{
    Error error = {0};
    const Value *file = value_parse(arena, input, &error);
    if (!file)
        return;
    read_ships(arena, file);
    Setup setup = {file, .fold = unicode_fold, .most_ships = USUAL_MOST_SHIPS};
    Scenario scenario;
    State *state = scenario_start(arena, &setup, &scenario, &error);
    require(!state == !!error.code, "a scenario is refused if and only if it has a fault");
    if (state)
        exercise_play(arena, scenario.rules, state, FIRST_STEPS);
}

const Target SCENARIOS = {"scenarios", start, run, .takes_json = true};
