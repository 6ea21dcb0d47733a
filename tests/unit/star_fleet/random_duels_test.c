#include <stdlib.h>

#include "random/star_fleet/subject.h"
#include "rules/star_fleet/star_fleet.h"
#include "scenarios/built_in.h"
#include "unit/star_fleet/duel.h"

TEST(random_duels_keep_every_invariant_and_reach_every_order_and_event)
{
    const char *wanted = getenv("RANDOM_GAMES");
    Coverage coverage = {0};
    for (int seed = 1; seed <= (wanted ? strtol(wanted, NULL, 10) : 200); seed++) {
        Arena *own = arena_new();
        const char *broken = random_game(own, &RANDOM_DUELS, seed, &coverage).broken;
        check_that(__FILE__, __LINE__, !broken, "seed %d: %s", seed, broken);
        arena_free(own);
    }
    EXPECT_TEXT(text_join(arena, RANDOM_DUELS.missed(arena, &coverage), "; ", "; "), "");
}

TEST(the_bot_uses_the_cloak_weasels_bluffs_and_both_kinds_of_plasma)
{
    static const EventKind KINDS[] = {EVENT_FADED,  EVENT_WEASEL, EVENT_PSEUDO,
                                      EVENT_STRIKE, EVENT_REPAIR, EVENT_RESERVE};
    Coverage coverage = {0};
    for (int seed = 1; seed <= 12; seed++) {
        Arena *own = arena_new();
        EXPECT(
            !scenario_game(own, scenario_built_in(own, "owl-light", &(Error){0}), seed, &coverage)
                 .broken);
        arena_free(own);
    }
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        check_that(__FILE__, __LINE__, coverage.events[KINDS[i]], "no %s",
                   SF_EVENTS[KINDS[i]].name);
    EXPECT(coverage.loads[EVENT_FIRE][1 + LOAD_STANDARD]);
}

static void let_bot_attack(const char *at, int speed)
{
    DUEL(",'map':'floating','turns':1", RED("Gunner", "2210/D", TUBE(r), 8),
         BLUE("Mark", at, PHASERS(2), speed, ",'turn':'F'"));
    ANSWER("", "");
    ANSWER(STAR_FLEET.bot(arena, facts_for("red"), dice_seeded(arena, 3)), "Mark: straight");
}

TEST(the_bot_launches_at_a_ship_that_comes_on_and_fires_directly_at_one_that_runs)
{
    let_bot_attack("2224/A", 16);
    EXPECT(count_of(EVENT_STRIKE) == 1 && count_of(EVENT_FIRE) == 0);
    let_bot_attack("2216/D", 31);
    EXPECT(count_of(EVENT_STRIKE) == 0 && count_of(EVENT_FIRE) == 1);
}
