// The type-G plasma torpedo (FP2.0).
#include "rules/star_fleet/design/charts.h"

static int warhead(int hexes)
{
    static const int STRENGTHS[] = {20, 15, 10, 5, 1, 0};
    return STRENGTHS[COLUMN(hexes, 10, 15, 18, 19, 20)];
}

// clang-format off
const WeaponRules SF_PLASMA_G = DESCRIBE_PLASMA(
    .key = "plasma-g",
    .title = "type G",
    .since = 1,
    .hit_class = HIT_AS_TORPEDO,
    .hit_rank = 30,
    .arming = ARMING_COSTS(2, 2, 3),
    .holding_cost = 1,
    .loads = LOAD_BIT(LOAD_ENVELOPING) | LOAD_BIT(LOAD_SHOTGUN),
    .letter = "G",
    .size = 20,
    .is_light = false,
    .shotgun_yield = 2,
    .warhead = warhead);
// clang-format on
