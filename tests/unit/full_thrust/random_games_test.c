#include <stdlib.h>

#include "random/full_thrust/subject.h"
#include "rules/full_thrust/full_thrust.h"
#include "scenarios/built_in.h"
#include "unit/full_thrust/table.h"

TEST(random_games_keep_every_invariant_and_reach_every_order_and_event)
{
    const char *wanted = getenv("RANDOM_GAMES");
    Coverage coverage = {0};
    for (int seed = 1; seed <= (wanted ? strtol(wanted, NULL, 10) : 250); seed++) {
        Arena *own = arena_new();
        const char *broken = random_game(own, &RANDOM_BATTLES, seed, &coverage).broken;
        check_that(__FILE__, __LINE__, !broken, "seed %d: %s", seed, broken);
        arena_free(own);
    }
    EXPECT_TEXT(text_join(arena, RANDOM_BATTLES.missed(arena, &coverage), "; ", "; "), "");
}

TEST(bots_finish_every_built_in_scenario_with_legal_orders)
{
    Texts names = scenario_built_in_names(arena);
    FOR_EACH (const char *, name, names) {
        // Checked this closely, a war would take minutes. See campaign/bot_test.c.
        if (value_field(scenario_built_in(arena, *name, &(Error){0}), "systems"))
            continue;
        Coverage coverage = {0};
        for (int seed = 1; seed <= 3; seed++) {
            Arena *own = arena_new();
            const char *broken =
                scenario_game(own, scenario_built_in(own, *name, &(Error){0}), seed, &coverage)
                    .broken;
            check_that(__FILE__, __LINE__, !broken, "%s, seed %d: %s", *name, seed, broken);
            arena_free(own);
        }
    }
}

TEST(the_bot_leads_a_fast_target)
{
    TABLE("", RED("Sender", 0, 0, FC(1) TRANSMITTER(enhanced, 2) SHORT_RANGE(2)),
          BLUE("Runner", -16, 15, .course = 3, .speed = 16, .thrust = 2));
    const char *orders = FULL_THRUST.bot(arena, facts_for("red"), dice_seeded(arena, 1));
    PLAY(text_format(arena, "[1 plot red]\n%s", orders), 2);
    EXPECT(hull_lost("Runner") > 0);
}

TEST(damaged_facts_are_refused_or_harmless)
{
    table_set(json_file("examples/picket.json"));
    PLAY("[1 plot red]\nValiant: transmit MT1 salvo 2 to 0,21\n[1 defend blue]", 3);
    expect_damaged_facts_harmless(1, "all: +1");
}

static bool bots_use(const char *name, const char *option, EventKind kind, LoadKind load)
{
    Value *scenario = value_new(arena, VALUE_OBJECT);
    const Value *source = scenario_built_in(arena, name, &(Error){0});
    for (int i = 0; i < value_count(source); i++)
        value_put_copy(scenario, value_key(arena, source, i),
                       value_field(source, value_key(arena, source, i)));
    if (option)
        value_put_copy(scenario, "options", json(option));
    Coverage coverage = {0};
    for (int seed = 1; seed <= 20 && !coverage.loads[kind][load]; seed++) {
        Arena *own = arena_new();
        scenario_game(own, scenario, seed, &coverage);
        arena_free(own);
    }
    return coverage.loads[kind][load];
}

TEST(the_bot_plays_every_use_and_both_variants)
{
    EXPECT(bots_use("dry-land", NULL, EVENT_SEND, LOAD_TROOPS));
    EXPECT(bots_use("dry-land", NULL, EVENT_RECEIVE, LOAD_CARGO));
    EXPECT(bots_use("cutting-out", NULL, EVENT_SEND, LOAD_BOARDERS));
    EXPECT(bots_use("cutting-out", NULL, EVENT_REVEAL, LOAD_BOARDERS));
    EXPECT(bots_use("cutting-out", NULL, EVENT_RECEIVE, LOAD_PARTY));
    EXPECT(bots_use("long-odds", NULL, EVENT_REVEAL, LOAD_SALVO));
    EXPECT(bots_use("ember", NULL, EVENT_REVEAL, LOAD_PLASMA));
    EXPECT(bots_use("far-perch", NULL, EVENT_SEND, LOAD_FIGHTERS));
    EXPECT(bots_use("far-perch", NULL, EVENT_RECEIVE, LOAD_FIGHTERS));
    EXPECT(bots_use("far-perch", NULL, EVENT_SEND, LOAD_CRAFT));
    EXPECT(bots_use("tares", NULL, EVENT_SEND, LOAD_MINES));
    EXPECT(bots_use("away-party", NULL, EVENT_SEND, LOAD_BOARDERS));
    EXPECT(bots_use("thunderclap", NULL, EVENT_SMITE, LOAD_HIDDEN));
    EXPECT(bots_use("thunderclap", "{'smite':'inbound'}", EVENT_SMITE, LOAD_HIDDEN));
}
