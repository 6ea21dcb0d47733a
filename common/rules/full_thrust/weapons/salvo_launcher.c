// The salvo missile launcher, and the magazine that feeds it. play/ordnance.c has the salvo's
// attack.
#include "rules/full_thrust/design/design.h"

static Price launcher_price(const System *system, int ship_mass)
{
    (void)system;
    (void)ship_mass;
    return ft_price(3, 3);
}

static Price magazine_price(const System *system, int ship_mass)
{
    (void)ship_mass;
    return ft_price(2 * system->stock + 3 * system->extended, 3);
}

// A magazine holds at least one salvo of some kind.
static const SystemField MAGAZINE_FIELDS[] = {
    {"salvos", "Standard salvos", FORM_NUMBER, MEMBER(stock), FIELD_OPTIONAL, .most = MOST_STOCK,
     .when = {"extended", .value = 0, .least = 1}},
    {"extended", "Extended-range salvos", FORM_NUMBER, MEMBER(extended), FIELD_SELDOM,
     .most = MOST_STOCK},
    {0},
};

// clang-format off
const SystemType FT_TYPE_SALVO_LAUNCHER = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "salvo-launcher",
    .id_prefix = "SML",
    .title = "salvo launcher",
    .traits = NO_TRAITS,
    .fields = NO_FIELDS,
    .arcs = &FT_UP_TO_THREE_ARCS,
    .price = launcher_price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = IMPORTED_AS("salvoLauncher", 3),
    .catalogue = ON_SHELF(SHELF_ORDNANCE, 10, .arcs = ARCS_AHEAD),
    .gun = NULL,
    .launcher = LAUNCHER_OF(
        .load = LOAD_SALVO,
        .range = 24,
        .extended_range = 36,
        .turns_to_reload = 1,
        .uses_magazine = true),
    .defence = NULL);

const SystemType FT_TYPE_SALVO_MAGAZINE = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "salvo-magazine",
    .id_prefix = "MAG",
    .title = "salvo magazine",
    .traits = TRAIT_LOSES_STOCK,
    .fields = MAGAZINE_FIELDS,
    .arcs = NULL,
    .price = magazine_price,
    .words = ft_magazine_words,
    .put_view = ft_put_salvos,
    .import = IMPORTED_AS("magazine", 0),
    .catalogue = ON_SHELF(SHELF_ORDNANCE, 20, .stock = 3),
    .gun = NULL,
    .launcher = NULL,
    .defence = NULL);
// clang-format on
