// The type-R plasma torpedo, the largest (FP2.0).
#include "rules/star_fleet/design/charts.h"

static int warhead(int hexes)
{
    static const int STRENGTHS[] = {50, 35, 25, 20, 10, 5, 1, 0};
    return STRENGTHS[COLUMN(hexes, 10, 15, 20, 25, 28, 29, 30)];
}

// clang-format off
const WeaponRules SF_PLASMA_R = DESCRIBE_PLASMA(
    .key = "plasma-r",
    .title = "type R",
    .since = 1,
    .hit_class = HIT_AS_TORPEDO,
    .hit_rank = 60,
    .arming = ARMING_COSTS(2, 2, 5),
    .holding_cost = CANNOT_BE_HELD,
    .loads = LOAD_BIT(LOAD_ENVELOPING) | LOAD_BIT(LOAD_SHOTGUN),
    .letter = "R",
    .size = 40,
    .is_light = false,
    .shotgun_yield = 5,
    .warhead = warhead);
// clang-format on
