#include <stdlib.h>

#include "random/random_game.h"
#include "rules/full_thrust/full_thrust.h"
#include "scenarios/built_in.h"
#include "unit/table.h"

TEST(random_games_keep_every_invariant_and_reach_every_order_and_event)
{
    const char *wanted = getenv("RANDOM_GAMES");
    Coverage coverage = {0};
    for (int seed = 1; seed <= (wanted ? strtol(wanted, NULL, 10) : 60); seed++) {
        Arena *own = arena_new();
        const char *broken = random_game(own, NULL, seed, &coverage).broken;
        check_that(__FILE__, __LINE__, !broken, "seed %d: %s", seed, broken);
        arena_free(own);
    }
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        check_that(__FILE__, __LINE__, coverage.events[kind], "no %s event", FT_EVENT_NAMES[kind]);
    for (int form = 0; ORDER_FORMS[form].text; form++)
        check_that(__FILE__, __LINE__, coverage.forms[form], "never legal: %s",
                   ORDER_FORMS[form].text);
}

TEST(bots_finish_every_built_in_scenario_and_use_their_transmitters)
{
    Texts names = scenario_built_in_names(arena);
    FOR_EACH (const char *, name, names) {
        Coverage coverage = {0};
        for (int seed = 1; seed <= 3; seed++) {
            Arena *own = arena_new();
            const char *broken =
                random_game(own, scenario_built_in(own, *name, &(Error){0}), seed, &coverage)
                    .broken;
            check_that(__FILE__, __LINE__, !broken, "%s, seed %d: %s", *name, seed, broken);
            arena_free(own);
        }
        check_that(__FILE__, __LINE__, coverage.transmissions > 0, "%s: nothing was transmitted",
                   *name);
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

// A server could sign any bytes at all as a seat's facts.
TEST(damaged_facts_are_refused_or_harmless)
{
    table_set(json_file("examples/picket.json"));
    PLAY("[1 plot red]\nValiant: transmit MT1 salvo 2 to 0,21\n[1 defend blue]", 3);
    Bytes sound = FULL_THRUST.save_facts(arena, state, 1);
    Dice *dice = dice_seeded(arena, 1);
    int refused = 0;
    for (size_t at = 0; at < sound.size; at++) {
        Arena *own = arena_new();
        uint8_t *damaged = arena_copy(own, sound.data, sound.size, 1);
        damaged[at] = (uint8_t)dice_lot(dice, 12);
        const Facts *facts = FULL_THRUST.load_facts(own, (Bytes){damaged, sound.size});
        refused += !facts;
        if (facts) {
            FULL_THRUST.report(own, facts);
            FULL_THRUST.view(own, facts);
        }
        EXPECT(!FULL_THRUST.load_facts(own, (Bytes){sound.data, at}));
        arena_free(own);
    }
    EXPECT(refused > 0 && refused < (int)sound.size);
}
