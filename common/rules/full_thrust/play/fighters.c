#include "rules/full_thrust/play/fighters.h"

static System *bay_of(const Battle *battle, const Group *group)
{
    return &battle->ships.items[group->ship].design.systems.items[group->bay];
}

FighterType ft_group_type(const Battle *battle, const Group *group)
{
    return bay_of(battle, group)->fighters;
}

int ft_group_range(const Battle *battle, const Group *group)
{
    return ft_group_type(battle, group) == FIGHTERS_FAST ? 36 : 24;
}

int ft_group_in_bay(const Battle *battle, int ship, int bay)
{
    FOR_EACH (const Group, group, battle->groups)
        if (group->ship == ship && group->bay == bay && group->count == 0)
            return INDEX_IN(battle->groups, group);
    return NONE;
}

bool ft_bay_is_open(const Battle *battle, const Group *group)
{
    const Ship *carrier = &battle->ships.items[group->ship];
    return ft_in_action(carrier) && carrier->seat == group->seat &&
           ft_system_works(bay_of(battle, group));
}

Point ft_flight_end(Point from, Point goal, int range)
{
    return ft_within(from, goal, range) ? goal : point_along(from, goal, range * MU);
}

// The group for the fighters in a bay. When some are already flying, the rest need a new one.
static int group_for_bay(Resolver *resolver, int ship, int bay)
{
    Battle *battle = resolver->battle;
    int number = ft_group_in_bay(battle, ship, bay);
    if (number != NONE)
        return number;
    Group rest = {battle->ships.items[ship].seat, ship, bay, .mission_target = NONE,
                  .target = NONE};
    FOR_EACH (const Group, sister, battle->groups)
        rest.split += sister->ship == ship && sister->bay == bay;
    *APPEND(resolver->arena, battle->groups) = rest;
    return battle->groups.count - 1;
}

static int take_off(Resolver *resolver, int ship, int mount, int count, Point at)
{
    Battle *battle = resolver->battle;
    System *bay = &battle->ships.items[ship].design.systems.items[mount];
    int number = group_for_bay(resolver, ship, mount);
    Group *group = &battle->groups.items[number];
    *group = (Group){group->seat,
                     ship,
                     mount,
                     group->split,
                     count,
                     at,
                     .endurance = bay->fighters == FIGHTERS_LONG_RANGE ? 9 : 6,
                     .mission_target = NONE,
                     .launched = true,
                     .target = NONE};
    bay->stock = larger(0, bay->stock - count);
    if (bay->stock > 0)
        group_for_bay(resolver, ship, mount);
    return number;
}

int ft_transmit_fighters(Resolver *resolver, int ship, Load load, Point at)
{
    int number = take_off(resolver, ship, load.source, load.amount, at);
    Group *group = &resolver->battle->groups.items[number];
    group->pinned = group->unready = true;
    return number;
}

static void remove_fighters(Battle *battle, Group *group, int gone)
{
    group->count -= gone;
    if (group->count > 0)
        return;
    *group = (Group){battle->ships.items[group->ship].seat,
                     group->ship,
                     group->bay,
                     group->split,
                     .mission_target = NONE,
                     .target = NONE};
    // The group's name may be used again, so missions to intercept it end here.
    FOR_EACH (Group, hunter, battle->groups) {
        if (hunter->mission == MISSION_INTERCEPT &&
            hunter->mission_target == INDEX_IN(battle->groups, group)) {
            hunter->mission = MISSION_NONE;
            hunter->mission_target = NONE;
        }
    }
}

void ft_recover_fighters(Resolver *resolver, int group, int count)
{
    Battle *battle = resolver->battle;
    Group *landing = &battle->groups.items[group];
    System *bay = bay_of(battle, landing);
    Event *event = ft_record_group(resolver, EVENT_LAND, group);
    event->ship = landing->ship;
    event->count = count;
    int face = ft_roll(resolver, event);
    int ready = face == 1 ? NEVER : battle->turn + (face == 6 ? 1 : 2);
    bay->ready_turn = bay->stock > 0 ? larger(bay->ready_turn, ready) : ready;
    bay->stock = smaller(GROUP_SIZE, bay->stock + count);
    remove_fighters(battle, landing, count);
    group_for_bay(resolver, landing->ship, landing->bay);
}

void ft_lose_fighters(Resolver *resolver, int group, int kills)
{
    Group *victim = &resolver->battle->groups.items[group];
    int lost = smaller(victim->count, kills);
    if (lost == 0)
        return;
    Event *event = ft_record_group(resolver, EVENT_LOSSES, group);
    event->damage = lost;
    event->count = victim->count - lost;
    remove_fighters(resolver->battle, victim, lost);
}

static void launch(Resolver *resolver, int ship, int mount)
{
    const Ship *carrier = &resolver->battle->ships.items[ship];
    int count = carrier->design.systems.items[mount].stock;
    int group = take_off(resolver, ship, mount, count, carrier->at);
    Event *event = ft_record_group(resolver, EVENT_LAUNCH_FIGHTERS, group);
    event->ship = ship;
    event->count = count;
}

static bool mission_lapsed(const Battle *battle, const Group *group)
{
    if (group->mission == MISSION_NONE)
        return false;
    if (group->mission == MISSION_INTERCEPT)
        return !ft_is_enemy_group(battle, group->seat,
                                  &battle->groups.items[group->mission_target]);
    const Ship *ship = &battle->ships.items[group->mission_target];
    return ship->status != SHIP_ACTIVE ||
           ft_hostile(battle, group->seat, ship->seat) != (group->mission == MISSION_STRIKE);
}

static void update_mission(const Battle *battle, int number, Group *group, const Orders *orders)
{
    const Order *order = ft_find_group_order(orders, number, ORDER_MISSION);
    if (order || ft_find_group_order(orders, number, ORDER_FLY)) {
        Target target = order && order->targets.count ? order->targets.items[0] : SHIP_TARGET(NONE);
        group->mission = order ? order->mission : MISSION_NONE;
        group->mission_target =
            group->mission == MISSION_LAND ? group->ship : larger(target.ship, target.group);
    }
    if (mission_lapsed(battle, group)) {
        group->mission = MISSION_NONE;
        group->mission_target = NONE;
    }
    group->pinned |= ft_group_is_transmitted(battle, orders, number);
}

static bool is_escorting(const Group *group, Point charge)
{
    return group->mission == MISSION_SCREEN && !group->pinned &&
           ft_within(group->at, charge, ESCORT_REACH);
}

static Point goal_of(const Battle *battle, const Group *group, const Order *order)
{
    if (order || group->mission == MISSION_NONE)
        return order ? order->point : group->at;
    if (group->mission == MISSION_INTERCEPT)
        return battle->groups.items[group->mission_target].at;
    const Ship *ship = &battle->ships.items[group->mission_target];
    return is_escorting(group, ship->at) ? group->at : ft_straight_on(battle, ship).at;
}

Point ft_planned_flight(const Battle *battle, const Orders *orders, int number, Point from)
{
    Group group = battle->groups.items[number];
    group.at = from;
    group.pinned = false; // Any transmission was in the last turn.
    update_mission(battle, number, &group, orders);
    Point goal = goal_of(battle, &group, ft_find_group_order(orders, number, ORDER_FLY));
    return group.pinned ? from : ft_flight_end(from, goal, ft_group_range(battle, &group));
}

void ft_launch_and_fly(Resolver *resolver, const Orders *orders)
{
    Battle *battle = resolver->battle;
    for (int ship = 0; battle->groups.count > 0 && ship < battle->ships.count; ship++)
        FOR_EACH (const Order, order, orders->ships[ship])
            if (order->kind == ORDER_LAUNCH_FIGHTERS)
                launch(resolver, ship, order->mounts.items[0]);
    // All move at once, so every goal is fixed before any group sets off.
    Point *goals = arena_allocate(resolver->arena, (size_t)battle->groups.count, sizeof(Point));
    FOR_EACH (Group, group, battle->groups) {
        int number = INDEX_IN(battle->groups, group);
        if (group->count == 0)
            continue;
        update_mission(battle, number, group, orders);
        goals[number] = goal_of(battle, group, ft_find_group_order(orders, number, ORDER_FLY));
    }
    FOR_EACH (Group, group, battle->groups) {
        int number = INDEX_IN(battle->groups, group);
        if (group->count == 0 || group->pinned || distance_squared(group->at, goals[number]) == 0)
            continue;
        group->at = ft_flight_end(group->at, goals[number], ft_group_range(battle, group));
        ft_event_at(ft_record_group(resolver, EVENT_FLY, number), group->at)->count = 0;
    }
}

static bool lands(const Battle *battle, const Group *group, int *landed)
{
    const Ship *carrier = &battle->ships.items[group->ship];
    int bays = 0;
    FOR_EACH (const System, system, carrier->design.systems)
        bays += system->kind == SYSTEM_FIGHTER_BAY && ft_system_works(system);
    return group->mission == MISSION_LAND && !group->pinned && ft_bay_is_open(battle, group) &&
           !carrier->manoeuvred && ft_within(group->at, carrier->at, 0) &&
           2 * landed[group->ship]++ < bays;
}

void ft_escort_and_land(Resolver *resolver, const Path *paths)
{
    Battle *battle = resolver->battle;
    int *landed = arena_allocate(
        resolver->arena, battle->groups.count ? (size_t)battle->ships.count : 0, sizeof(int));
    FOR_EACH (Group, group, battle->groups) {
        int number = INDEX_IN(battle->groups, group);
        if (group->count == 0 || group->mission == MISSION_INTERCEPT ||
            group->mission == MISSION_NONE)
            continue;
        const Ship *ship = &battle->ships.items[group->mission_target];
        if (ship->status == SHIP_ACTIVE && is_escorting(group, paths[group->mission_target].start))
            group->at = ship->at;
        else if (lands(battle, group, landed))
            ft_recover_fighters(resolver, number, group->count);
    }
}
