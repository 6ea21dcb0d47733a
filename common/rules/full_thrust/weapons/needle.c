// The needle beam: a 5 or 6 takes one hull box, past screens and armour, and a 6 also destroys the
// system that it was aimed at.
#include "rules/full_thrust/play/damage.h"

static Price price(const System *system, int ship_mass)
{
    (void)system;
    (void)ship_mass;
    return ft_price(2, 3);
}

static RangeBands bands(const System *gun)
{
    (void)gun;
    return (RangeBands){.width = 12, .count = 1};
}

static GunDice dice(const System *gun, int band)
{
    (void)gun;
    (void)band;
    return (GunDice){.count = 1, .needed = 5};
}

static void fire(Resolver *resolver, Event *event, const GunShot *shot, Attack *attack)
{
    int face = ft_roll(resolver, event);
    event->damage = face >= shot->dice.needed;
    attack->penetrating += event->damage;
    if (face == 6 && shot->target_system != NONE)
        *APPEND(resolver->arena, attack->needled) = shot->target_system;
}

// clang-format off
const SystemType FT_TYPE_NEEDLE = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "needle",
    .id_prefix = "N",
    .title = "needle beam",
    .traits = NO_TRAITS,
    .fields = NO_FIELDS,
    .arcs = &FT_ONE_ARC,
    .price = price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = IMPORTED_AS("needle", 1),
    .catalogue = ON_SHELF(SHELF_WEAPONS, 30, .arcs = ARC_FORE),
    .gun = GUN_OF(
        .bands = bands,
        .dice = dice,
        .aims_at_systems = true,
        .fire = fire),
    .launcher = NULL,
    .defence = NULL);
// clang-format on
