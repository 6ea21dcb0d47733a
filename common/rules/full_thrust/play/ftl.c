// Leaving and entering by FTL, which is dangerous in company.
#include "rules/full_thrust/play/move_phase.h"

#include "rules/full_thrust/play/fighters.h"

static bool is_neighbour(const Ship *ship, const Ship *other)
{
    return other != ship && other->status == SHIP_ACTIVE &&
           ft_within(ship->at, other->at, FTL_CLEARANCE);
}

static bool is_crowded(const Battle *battle, const Ship *ship)
{
    FOR_EACH (const Ship, other, battle->ships)
        if (is_neighbour(ship, other))
            return true;
    FOR_EACH (const Planet, planet, battle->planets)
        if (distance_between(ship->at, planet->at) <=
            planet->radius + FTL_CLEARANCE * MU + EDGE_TOLERANCE)
            return true;
    return false;
}

static Event *roll_ftl_damage(Resolver *resolver, int ship, int dice)
{
    Event *event = ft_record(resolver, EVENT_FTL_DAMAGE);
    event->target = ship;
    event->damage = 0;
    while (dice-- > 0)
        event->damage += ft_roll(resolver, event);
    return event;
}

static void apply_ftl_damage(Resolver *resolver, const Event *event)
{
    ft_damage_ship(resolver, (Attack){event->target, .penetrating = event->damage});
}

static void damage_neighbours(Resolver *resolver, const Ship *ship)
{
    const Battle *battle = resolver->battle;
    FOR_EACH (const Ship, other, battle->ships)
        if (is_neighbour(ship, other))
            apply_ftl_damage(resolver,
                             roll_ftl_damage(resolver, INDEX_IN(battle->ships, other), 2));
}

static void explode(Resolver *resolver, int number)
{
    Battle *battle = resolver->battle;
    const Ship *ship = &battle->ships.items[number];
    ft_remove_ship(resolver, number, SHIP_DESTROYED);
    damage_neighbours(resolver, ship);
    for (int group = 0; group < battle->groups.count; group++)
        if (ft_within(ship->at, battle->groups.items[group].at, FTL_CLEARANCE))
            ft_lose_fighters(resolver, group, GROUP_SIZE);
    FOR_EACH (Marker, marker, battle->markers)
        if (marker->load.kind == LOAD_SALVO && ft_within(ship->at, marker->at, FTL_CLEARANCE))
            marker->kills = 6 * marker->load.amount;
}

void ft_jump(Resolver *resolver, int number)
{
    Battle *battle = resolver->battle;
    Ship *ship = &battle->ships.items[number];
    int face = is_crowded(battle, ship)
                   ? ft_roll(resolver, ft_record_mount(resolver, EVENT_CROWDED, number, NONE))
                   : 0;
    if (face == 1) {
        ship->warming_up = false;
        ship->at = ft_straight_on(battle, ship).halfway;
    } else if (face >= 5) {
        explode(resolver, number);
    } else {
        // The ship is already on its way, so losing the drive now does not stop it.
        ship->warming_up = false;
        if (face > 0)
            apply_ftl_damage(resolver, roll_ftl_damage(resolver, number, 1));
        if (ship->status == SHIP_ACTIVE)
            ft_remove_ship(resolver, number, SHIP_JUMPED);
    }
}

void ft_arrive(Resolver *resolver, int number)
{
    Battle *battle = resolver->battle;
    Ship *ship = &battle->ships.items[number];
    int clock[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    int direction = ft_draw_lot(resolver, (Numbers){clock, COUNT_OF(clock)});
    Event *event = ft_record_mount(resolver, EVENT_ARRIVE, number, NONE);
    Point scattered = point_toward(ship->at, direction, ft_roll(resolver, event) * MU);
    if (ft_on_table(battle, scattered))
        ship->at = scattered;
    ft_event_at(event, ship->at);
    ship->status = SHIP_ACTIVE;
    if (!is_crowded(battle, ship))
        return;
    event = roll_ftl_damage(resolver, number, 1);
    if (event->damage == 6)
        event->damage *= ft_roll(resolver, event);
    apply_ftl_damage(resolver, event);
    damage_neighbours(resolver, ship);
}
