// The phaser-1, the offensive phaser (E2.0).
#include "rules/star_fleet/design/weapon_types.h"

static const PhaserTable TABLE = {
    .ranges = {0, 1, 2, 3, 4, 5, 8, 15, 25, 50, 75},
    .damage = {{9, 8, 7, 6, 5, 5, 4, 3, 2, 1, 1},
               {8, 7, 6, 5, 5, 4, 3, 2, 1, 1},
               {7, 5, 5, 4, 4, 4, 3, 1},
               {6, 4, 4, 4, 4, 3, 2},
               {5, 4, 4, 4, 3, 3, 1},
               {4, 4, 3, 3, 2, 2}},
};

// clang-format off
const WeaponRules SF_PHASER_1 = DESCRIBE_PHASER(
    .key = "ph-1",
    .title = "ph-1",
    .since = 1,
    .hit_class = HIT_AS_PHASER,
    .hit_rank = 30,
    .cost = POINT,
    .table = &TABLE);
// clang-format on
