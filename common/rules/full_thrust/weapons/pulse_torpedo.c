// The pulse torpedo: one die to hit, harder by one for every 6 mu, and then a die of damage.
// Screens do nothing against it.
#include "rules/full_thrust/play/damage.h"

static Price price(const System *system, int ship_mass)
{
    (void)ship_mass;
    return ft_price(3 + ft_arcs_count(system->arcs), 3);
}

static RangeBands bands(const System *gun)
{
    (void)gun;
    return (RangeBands){.width = 6, .count = 5};
}

static GunDice dice(const System *gun, int band)
{
    (void)gun;
    return (GunDice){.count = 1, .needed = 2 + band};
}

static void fire(Resolver *resolver, Event *event, const GunShot *shot, Attack *attack)
{
    event->damage = ft_roll(resolver, event) >= shot->dice.needed ? ft_roll(resolver, event) : 0;
    ft_add_by_half_rule(attack, event->damage);
}

// clang-format off
const SystemType FT_TYPE_PULSE_TORPEDO = SYSTEM_TYPE(
    .since = FT_FIRST_REVISION,
    .name = "pulse-torpedo",
    .id_prefix = "PT",
    .title = "pulse torpedo",
    .traits = NO_TRAITS,
    .fields = NO_FIELDS,
    .arcs = &FT_UP_TO_THREE_ARCS,
    .price = price,
    .words = ft_plain_words,
    .put_view = ft_put_fields,
    .import = IMPORTED_AS("torpedoPulse", 1),
    .catalogue = ON_SHELF(SHELF_WEAPONS, 20, .arcs = ARC_FORE),
    .gun = GUN_OF(
        .bands = bands,
        .dice = dice,
        .aims_at_systems = false,
        .fire = fire),
    .launcher = NULL,
    .defence = NULL);
// clang-format on
