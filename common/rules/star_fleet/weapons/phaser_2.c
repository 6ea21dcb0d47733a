// The phaser-2, which is less accurate than the phaser-1 (E2.0).
#include "rules/star_fleet/design/weapon_types.h"

static const PhaserTable TABLE = {
    .ranges = {0, 1, 2, 3, 8, 15, 30, 50},
    .damage = {{6, 5, 5, 4, 3, 2, 1, 1},
               {6, 5, 4, 4, 2, 1, 1},
               {6, 4, 4, 4, 1, 1},
               {5, 4, 4, 3, 1},
               {5, 4, 3, 3},
               {5, 3, 3, 3}},
};

// clang-format off
const WeaponRules SF_PHASER_2 = DESCRIBE_PHASER(
    .key = "ph-2",
    .title = "ph-2",
    .since = 1,
    .hit_class = HIT_AS_PHASER,
    .hit_rank = 20,
    .cost = POINT,
    .table = &TABLE);
// clang-format on
