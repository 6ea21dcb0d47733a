// The phaser-3, the short-range defensive phaser (E2.0).
#include "rules/star_fleet/design/weapon_types.h"

static const PhaserTable TABLE = {
    .ranges = {0, 1, 2, 3, 8, 15},
    .damage = {{4, 4, 4, 3, 1, 1}, {4, 4, 4, 2, 1}, {4, 4, 4, 1}, {4, 4, 3}, {4, 3, 2}, {3, 3, 1}},
};

// clang-format off
const WeaponRules SF_PHASER_3 = DESCRIBE_PHASER(
    .key = "ph-3",
    .title = "ph-3",
    .since = 1,
    .hit_class = HIT_AS_PHASER,
    .hit_rank = 10,
    .cost = POINT / 2,
    .table = &TABLE);
// clang-format on
