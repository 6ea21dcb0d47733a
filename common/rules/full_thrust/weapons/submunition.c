// The submunition pack: one shot of three beam dice, less one for every 6 mu. Screens do nothing
// against it.
#include "rules/full_thrust/play/gunnery.h"

static Price price(const System *system, int ship_mass)
{
    (void)system;
    (void)ship_mass;
    return ft_price(1, 3);
}

static RangeBands bands(const System *gun)
{
    (void)gun;
    return (RangeBands){.width = 6, .count = 3};
}

static GunDice dice(const System *gun, int band)
{
    (void)gun;
    return (GunDice){.count = 3 - band, .needed = NONE};
}

static void fire(Resolver *resolver, Event *event, const GunShot *shot, Attack *attack)
{
    ft_roll_beam_dice(resolver, event, shot->dice.count, 0, 0, attack);
}

// clang-format off
const SystemType FT_TYPE_SUBMUNITION = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "submunition",
    .id_prefix = "SMP",
    .title = "submunition pack",
    .traits = TRAIT_ONE_SHOT,
    .fields = NO_FIELDS,
    .arcs = &FT_ONE_ARC,
    .price = price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = IMPORTED_AS("submunition", 3),
    .catalogue = ON_SHELF(SHELF_WEAPONS, 40, .arcs = ARC_FORE),
    .gun = GUN_OF(
        .bands = bands,
        .dice = dice,
        .aims_at_systems = false,
        .fire = fire),
    .launcher = NULL,
    .defence = NULL);
// clang-format on
