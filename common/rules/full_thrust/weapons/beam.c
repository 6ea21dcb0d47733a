// The beam battery: a die for each class, less one for every 12 mu. A class 1 may serve as point
// defence instead.
#include "rules/full_thrust/play/defence.h"
#include "rules/full_thrust/play/gunnery.h"

enum { HIGHEST_BEAM_CLASS = 10 };

static void check_arcs(const Field *field, const System *system, Arcs arcs)
{
    if (system->rating == 2 && ft_arcs_count(arcs) <= 3 && !ft_arcs_adjacent(arcs))
        field_fail(field, "a %s covers three adjacent arcs, or all six",
                   ft_system_title(field->arena, system));
}

static const ArcRule ARCS = {1, ARC_COUNT, check_arcs};

static int beam_mass(int rating, int arcs)
{
    if (rating <= 2)
        return rating + (rating == 2 && arcs > 3);
    return (1 << (rating - 1)) + (arcs - 1) * (1 << (rating - 3));
}

static Price price(const System *system, int ship_mass)
{
    (void)ship_mass;
    return ft_price(beam_mass(system->rating, ft_arcs_count(system->arcs)), 3);
}

static RangeBands bands(const System *gun)
{
    return (RangeBands){.width = 12, .count = gun->rating};
}

static GunDice dice(const System *gun, int band)
{
    return (GunDice){.count = gun->rating - band, .needed = NONE};
}

static void fire(Resolver *resolver, Event *event, const GunShot *shot, Attack *attack)
{
    ft_roll_beam_dice(resolver, event, shot->dice.count, 0, shot->screen, attack);
}

static int defend(Resolver *resolver, Event *event, bool against_heavy_fighters)
{
    (void)against_heavy_fighters;
    return ft_roll_light_guns(resolver, event, 1);
}

// clang-format off
const SystemType FT_TYPE_BEAM = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "beam",
    .id_prefix = "B",
    .title = "beam",
    .traits = NO_TRAITS,
    .fields = FIELDS(CLASS_UP_TO(HIGHEST_BEAM_CLASS)),
    .arcs = &ARCS,
    .price = price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = IMPORTED_AS("beam", 6),
    .catalogue = ON_SHELF(SHELF_WEAPONS, 10, .rating = 2, .arcs = ARCS_AHEAD),
    .gun = GUN_OF(
        .bands = bands,
        .dice = dice,
        .aims_at_systems = false,
        .fire = fire),
    .launcher = NULL,
    .defence = POINT_DEFENCE_OF(
        .highest_class = 1,
        .is_dedicated = false,
        .roll = defend));
// clang-format on
