// The salvo missile rack: one salvo, standard or extended-range, with no magazine. play/ordnance.c
// has the salvo's attack.
#include "rules/full_thrust/design/system_type.h"

static Price price(const System *system, int ship_mass)
{
    (void)ship_mass;
    return ft_price(4 + system->extended, 3);
}

static SystemWords words(Arena *arena, const System *system)
{
    (void)arena;
    return (SystemWords){ft_type_of(system)->title, system->extended ? ", extended" : ""};
}

// clang-format off
const SystemType FT_TYPE_SALVO_RACK = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "salvo-rack",
    .id_prefix = "SMR",
    .title = "salvo rack",
    .traits = TRAIT_ONE_SHOT,
    .fields = FIELDS({"extended", "Extended range", FORM_TRUTH, MEMBER(extended), FIELD_SELDOM}),
    .arcs = &FT_UP_TO_THREE_ARCS,
    .price = price,
    .words = words,
    .put_view = ft_put_salvos,
    .import = IMPORTED_AS("salvo", 3),
    .catalogue = ON_SHELF(SHELF_ORDNANCE, 30, .arcs = ARCS_AHEAD),
    .gun = NULL,
    .launcher = LAUNCHER_OF(
        .load = LOAD_SALVO,
        .range = 24,
        .extended_range = 36,
        .turns_to_reload = 1,
        .uses_magazine = false),
    .defence = NULL);
// clang-format on
