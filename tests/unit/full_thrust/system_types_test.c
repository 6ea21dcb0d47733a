// What must hold of every system's description, including any that is added.
#include <math.h>

#include "rules/full_thrust/odds/gun.h"
#include "rules/full_thrust/play/gunnery.h"
#include "unit/full_thrust/table.h"

TEST(descriptions_are_distinct_and_complete)
{
    for (int kind = 0; kind < SYSTEM_KIND_COUNT; kind++) {
        const SystemType *type = FT_SYSTEM_TYPES[kind];
        for (int earlier = 0; earlier < kind; earlier++) {
            EXPECT(!text_equal(type->name, FT_SYSTEM_TYPES[earlier]->name));
            EXPECT(!text_equal(type->id_prefix, FT_SYSTEM_TYPES[earlier]->id_prefix));
        }
        EXPECT(type->since >= FT_FIRST_REVISION && type->since <= FT_NEWEST_REVISION);
        EXPECT((type->catalogue.shelf != SHELF_NONE) == ft_is_fitted(&(System){kind}));
        EXPECT(type->arcs || !(type->gun || type->launcher));
    }
}

static double mean_damage(const System *gun, int needed, int screen)
{
    double total = 0;
    double mean = 0;
    DieOutcomes outcomes = ft_die_outcomes(arena, gun, needed, screen, 500);
    FOR_EACH (const DieOutcome, outcome, outcomes) {
        total += outcome->chance;
        mean += outcome->chance * (outcome->blunt + outcome->penetrating);
    }
    EXPECT(fabs(total - 1) < 1e-9);
    return mean;
}

TEST(every_gun_can_do_damage_out_to_its_range_and_no_further)
{
    for (int kind = 0; kind < SYSTEM_KIND_COUNT; kind++) {
        System gun = FT_SYSTEM_TYPES[kind]->catalogue.first_fit;
        gun.kind = kind;
        if (!ft_is_gun(&gun))
            continue;
        GunDice dice = ft_gun_dice(&gun, (Point){0}, (Point){0, ft_gun_range(&gun) * MU});
        EXPECT(dice.count > 0 && mean_damage(&gun, dice.needed, 0) > 0);
        EXPECT_NUMBER(
            ft_gun_dice(&gun, (Point){0}, (Point){0, (ft_gun_range(&gun) + 1) * MU}).count, 0);
    }
}

TEST(odds_from_the_real_roll_match_those_worked_by_hand)
{
    static const struct {
        SystemKind kind;
        int needed, screen;
        double mean;
    } CASES[] = {
        {SYSTEM_BEAM, NONE, 0, 0.8},        {SYSTEM_BEAM, NONE, 2, 2.8 / 6},
        {SYSTEM_SUBMUNITION, NONE, 2, 0.8}, {SYSTEM_PULSE_TORPEDO, 3, 2, 3.5 * 4 / 6},
        {SYSTEM_NEEDLE, 5, 2, 1.0 / 3},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        EXPECT(fabs(mean_damage(&(System){CASES[i].kind}, CASES[i].needed, CASES[i].screen) -
                    CASES[i].mean) < 1e-9);
}
