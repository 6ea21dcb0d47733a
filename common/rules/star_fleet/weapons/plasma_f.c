// The type-F plasma torpedo, the smallest (FP2.0).
#include "rules/star_fleet/design/charts.h"

static int warhead(int hexes)
{
    static const int STRENGTHS[] = {20, 15, 10, 5, 1, 0};
    return STRENGTHS[COLUMN(hexes, 5, 10, 12, 14, 15)];
}

// clang-format off
const WeaponRules SF_PLASMA_F = DESCRIBE_PLASMA(
    .key = "plasma-f",
    .title = "type F",
    .since = 1,
    .hit_class = HIT_AS_TORPEDO,
    .hit_rank = 10,
    .arming = ARMING_COSTS(1, 1, 3),
    .holding_cost = 1,
    .loads = 0,
    .letter = "F",
    .size = 10,
    .is_light = true,
    .shotgun_yield = 0,
    .warhead = warhead);
// clang-format on
