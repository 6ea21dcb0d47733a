#include "rules/campaign/campaign.h"
#include "rules/campaign/state/war.h"
#include "rules/generator.h"
#include "scenarios/built_in.h"
#include "unit/game.h"

static const Value *generated(int seats, MapSize size, int seed)
{
    const Value *model = scenario_built_in(arena, CAMPAIGN.generator->usual_model, &(Error){0});
    table_set(model);
    ScenarioWanted wanted = {.seed = (uint64_t)seed, size, .model = model, state};
    while (wanted.seats.count < seats)
        texts_add(arena, &wanted.seats, "seat %d", wanted.seats.count);
    Error error = {0};
    const Value *scenario = CAMPAIGN.generator->generate(arena, &wanted, &error);
    REQUIRE(scenario, error.message);
    return scenario;
}

// What a seat starts with, and all that lies within two weeks of its home, or three for a rival's.
static const char *prospects(const War *war, int seat)
{
    int home = war->powers.items[seat].forces.items[0].star;
    int income[4] = {0};
    int systems[4] = {0};
    int bases[4] = {0};
    int rivals[4] = {0};
    FOR_EACH (const Star, star, war->stars) {
        int weeks = war_leg_weeks(war, home, INDEX_IN(war->stars, star));
        if (star->owner == NONE && weeks <= 2) {
            income[weeks] += star->income;
            systems[weeks]++;
            bases[weeks] += star->base;
        } else if (star->owner != NONE && star->owner != seat && weeks <= 3) {
            rivals[weeks]++;
        }
    }
    EXPECT(systems[1] >= 2 && rivals[1] + rivals[2] == 0);
    const Power *power = &war->powers.items[seat];
    return text_format(arena, "%d %d %d; %d %d %d; %d %d %d; %d", power->treasury, power->income,
                       war_fleet_points(power), income[1], systems[1], bases[1], income[2],
                       systems[2], bases[2], rivals[3]);
}

static void expect_fair(const Value *scenario)
{
    table_set(scenario);
    const War *war = (const War *)state;
    for (int seat = 1; seat < war->powers.count; seat++)
        EXPECT_TEXT(prospects(war, seat), prospects(war, 0));
}

TEST(a_generated_campaign_loads_and_gives_every_seat_the_same_prospects)
{
    for (int seats = 2; seats <= MOST_SEATS; seats++)
        for (MapSize size = SIZE_SMALL; size <= SIZE_LARGE; size++)
            expect_fair(generated(seats, size, 3 * seats + (int)size));
}

TEST(the_built_in_campaigns_are_fair_by_the_same_measure)
{
    for (const char *const *name = CHOICES("two-fords", "three-ways", "long-round"); *name; name++)
        expect_fair(scenario_built_in(arena, *name, &(Error){0}));
}

static const char *map_from(int seed)
{
    return value_print(arena, value_field(generated(5, SIZE_MEDIUM, seed), "systems"));
}

TEST(a_seed_gives_one_map_and_another_seed_another)
{
    EXPECT_TEXT(map_from(1), map_from(1));
    EXPECT(!text_equal(map_from(1), map_from(2)));
}
