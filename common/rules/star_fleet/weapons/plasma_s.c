// The type-S plasma torpedo (FP2.0).
#include "rules/star_fleet/design/charts.h"

static int warhead(int hexes)
{
    static const int STRENGTHS[] = {30, 22, 15, 10, 5, 1, 0};
    return STRENGTHS[COLUMN(hexes, 10, 15, 20, 23, 24, 25)];
}

// clang-format off
const WeaponRules SF_PLASMA_S = DESCRIBE_PLASMA(
    .key = "plasma-s",
    .title = "type S",
    .since = 1,
    .hit_class = HIT_AS_TORPEDO,
    .hit_rank = 50,
    .arming = ARMING_COSTS(2, 2, 4),
    .holding_cost = 2,
    .loads = LOAD_BIT(LOAD_ENVELOPING) | LOAD_BIT(LOAD_SHOTGUN),
    .letter = "S",
    .size = 30,
    .is_light = false,
    .shotgun_yield = 3,
    .warhead = warhead);
// clang-format on
