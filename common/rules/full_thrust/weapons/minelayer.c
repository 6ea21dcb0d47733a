// The minelayer. play/mines.c has the rules for laying mines and running into them.
// The layer itself is 2 MASS at 3 points each, and every mine 1 MASS at 2 points.
#include "rules/full_thrust/design/design.h"

static Price price(const System *system, int ship_mass)
{
    (void)ship_mass;
    return (Price){2 + system->stock, 6 + 2 * system->stock};
}

static SystemWords words(Arena *arena, const System *system)
{
    return (SystemWords){ft_type_of(system)->title,
                         text_format(arena, ", %s", text_count(arena, system->stock, "mine"))};
}

// clang-format off
const SystemType FT_TYPE_MINELAYER = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "minelayer",
    .id_prefix = "ML",
    .title = "minelayer",
    .traits = NO_TRAITS,
    .fields = FIELDS({"mines", "Mines", FORM_NUMBER, MEMBER(stock), .most = MOST_STOCK}),
    .arcs = NULL,
    .price = price,
    .words = words,
    .put_view = ft_put_fields,
    .import = IMPORTED_AS("mineLayer", 0),
    .catalogue = ON_SHELF(SHELF_ORDNANCE, 50, .stock = 2),
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on
