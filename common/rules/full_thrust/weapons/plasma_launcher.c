// The plasma bolt launcher: a bolt as strong as its class, every second turn. play/ordnance.c has
// the bolt's burst.
#include "rules/full_thrust/design/design.h"

static Price price(const System *system, int ship_mass)
{
    (void)ship_mass;
    return ft_price(5 * system->rating, 3);
}

// clang-format off
const SystemType FT_TYPE_PLASMA_LAUNCHER = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "plasma-launcher",
    .id_prefix = "PBL",
    .title = "plasma launcher",
    .traits = TRAIT_RECHARGES,
    .fields = FIELDS(CLASS_UP_TO(HIGHEST_CLASS)),
    .arcs = &FT_UP_TO_THREE_ARCS,
    .price = price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = IMPORTED_AS("pbl", 3),
    .catalogue = ON_SHELF(SHELF_ORDNANCE, 40, .rating = 1, .arcs = ARCS_AHEAD),
    .gun = NULL,
    .launcher = LAUNCHER_OF(
        .load = LOAD_PLASMA,
        .range = 30,
        .extended_range = 30,
        .turns_to_reload = 2,
        .uses_magazine = false),
    .defence = NULL);
// clang-format on
