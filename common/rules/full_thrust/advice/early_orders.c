// The early orders that a ship might be given in a plot. They are many, so are asked for apart.
#include "rules/full_thrust/advice/advise.h"

#include "rules/full_thrust/advice/offer.h"
#include "rules/full_thrust/play/gunnery.h"

#define words(adviser, ...) text_format((adviser)->arena, __VA_ARGS__)

// PDS are listed first, since the page picks the first choice, and a beam that defends cannot fire.
static Offer offer_of_mounts(const Adviser *adviser, bool (*fits)(const System *))
{
    Offer offer = {.between = " "};
    for (int pass = 0; pass < 2; pass++)
        FOR_EACH (const System, system, adviser->ship->design.systems)
            if (fits(system) && ft_system_works(system) && ft_is_dedicated_defence(system) == !pass)
                *APPEND(adviser->arena, offer.choices) = system->id;
    return offer;
}

// True if the enemy could come within range, however the two ships move.
static bool might_reach(const Ship *ship, int range, const Ship *enemy)
{
    return ft_within(ship->at, enemy->at,
                     range + ship->speed + ft_thrust(ship) + enemy->speed + ft_thrust(enemy) + 2);
}

static void offer_needle(const Adviser *adviser, Value *list, const System *needle,
                         const Ship *enemy)
{
    Texts systems = {0};
    FOR_EACH (const System, system, enemy->design.systems)
        if (!ft_is_core(system))
            *APPEND(adviser->arena, systems) = system->id;
    ft_offer(adviser, list,
             ft_offer_of_one(words(adviser, "needle %s", needle->id),
                             words(adviser, "%s at a system of %s", needle->id, enemy->name),
                             words(adviser, "fire %s at %s {list}", needle->id, enemy->name),
                             systems));
}

static void offer_fire_at(const Adviser *adviser, Value *list, Offer guns, const Ship *enemy)
{
    bool reached = false;
    FOR_EACH (const System, gun, adviser->ship->design.systems) {
        if (!ft_is_gun(gun) || !ft_system_works(gun) ||
            !might_reach(adviser->ship, ft_gun_range(gun), enemy))
            continue;
        reached = true;
        if (ft_aims_at_systems(gun))
            offer_needle(adviser, list, gun, enemy);
    }
    guns.slot = words(adviser, "fire at %s", enemy->name);
    guns.label = words(adviser, "Some at %s", enemy->name);
    guns.order = words(adviser, "fire {list} at %s, else nearest", enemy->name);
    if (reached)
        ft_offer(adviser, list, guns);
}

static void offer_fire(const Adviser *adviser, Value *list)
{
    Offer guns = offer_of_mounts(adviser, ft_is_gun);
    if (guns.choices.count == 0)
        return;
    Texts targets = ft_ship_choices(adviser, true);
    *APPEND(adviser->arena, targets) = "nearest";
    ft_offer(adviser, list, ft_offer_of_targets("fire", "Fire all", "fire all at {list}", targets));
    ft_offer(adviser, list, (Offer){"fire", "Hold fire", "hold fire"});
    FOR_EACH (const Ship, ship, adviser->battle->ships)
        if (ft_is_enemy(adviser->battle, adviser->seat, ship))
            offer_fire_at(adviser, list, guns, ship);
}

static void offer_defence(const Adviser *adviser, Value *list)
{
    Offer defences = offer_of_mounts(adviser, ft_is_point_defence);
    if (defences.choices.count == 0)
        return;
    ft_offer(adviser, list, (Offer){"defend", "Hold defence", "hold defence"});
    Texts threats = ft_with_enemy_groups(adviser, ft_possible_markers(adviser));
    FOR_EACH (const char *, threat, threats) {
        defences.slot = words(adviser, "defend %s", *threat);
        defences.label = words(adviser, "Against %s", *threat);
        defences.order = words(adviser, "%s with {list}", defences.slot);
        ft_offer(adviser, list, defences);
    }
}

void ft_advise_early(const Adviser *adviser)
{
    Value *list = value_put(adviser->answer, "offers", VALUE_LIST);
    if (adviser->seat == SPECTATOR || adviser->battle->window != WINDOW_PLOT)
        return;
    offer_fire(adviser, list);
    offer_defence(adviser, list);
    ft_offer_repairs(adviser, list);
}
