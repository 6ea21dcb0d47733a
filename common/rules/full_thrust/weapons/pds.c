// The point defence system, which shoots at missiles, plasma, boarders and fighters from any side.
#include "rules/full_thrust/play/gunnery.h"

static void allow_any_arcs(const Field *field, const System *system, Arcs arcs)
{
    (void)field;
    (void)system;
    (void)arcs;
}

static const ArcRule ARCS = {1, ARC_COUNT, allow_any_arcs};

static Price price(const System *system, int ship_mass)
{
    (void)system;
    (void)ship_mass;
    return ft_price(1, 3);
}

// Its die reads as a beam's does, and a heavy fighter counts as a level-1 screen.
static int defend(Resolver *resolver, Event *event, bool against_heavy_fighters)
{
    ft_roll_beam_dice(resolver, event, 1, 0, against_heavy_fighters, &(Attack){0});
    int kills = event->damage;
    event->damage = event->screen = NONE;
    return kills;
}

// clang-format off
const SystemType FT_TYPE_PDS = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "pds",
    .id_prefix = "PDS",
    .title = "point defence",
    .traits = NO_TRAITS,
    .fields = NO_FIELDS,
    .arcs = &ARCS,
    .price = price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = IMPORTED_AS("pds", 6),
    .catalogue = ON_SHELF(SHELF_DEFENCES, 10, .arcs = EVERY_ARC),
    .gun = NULL,
    .launcher = NULL,
    .defence = POINT_DEFENCE_OF(
        .highest_class = 0,
        .is_dedicated = true,
        .roll = defend));
// clang-format on
