// Who fires at what, and in which order.
#include "rules/full_thrust/play/gunnery.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    const Ship *ship;
    Targets tracked; // One for each fire control in use.
    int controls;
    Shots shots;
} Plan;

// A gun that aims at systems goes for the drive if none is named.
static Target aim_at(const Plan *plan, const System *gun, Target wanted)
{
    const Ship *ship = &plan->battle->ships.items[wanted.ship];
    if (!ft_aims_at_systems(gun))
        return SHIP_TARGET(wanted.ship);
    const System *drive = ft_first_system(ship, SYSTEM_DRIVE);
    if (wanted.system == NONE && ship->design.systems.count > 0 &&
        !ft_is_core(ship->design.systems.items))
        wanted.system = drive ? INDEX_IN(ship->design.systems, drive) : 0;
    return wanted;
}

static bool is_tracked(const Plan *plan, Target target)
{
    FOR_EACH (const Target, tracked, plan->tracked)
        if (tracked->ship == target.ship && tracked->system == target.system)
            return true;
    return false;
}

static bool can_shoot(const Plan *plan, const System *gun, Target wanted)
{
    const Ship *target = &plan->battle->ships.items[wanted.ship];
    return ft_is_enemy(plan->battle, plan->ship->seat, target) &&
           ft_bears(plan->battle, plan->ship, gun, ft_gun_range(gun), target->at) &&
           (plan->tracked.count < plan->controls || is_tracked(plan, aim_at(plan, gun, wanted)));
}

static int nearest_to_shoot(const Plan *plan, const System *gun)
{
    int nearest = NONE;
    int64_t least = INT64_MAX;
    for (int ship = 0; ship < plan->battle->ships.count; ship++) {
        int64_t distance = distance_squared(plan->ship->at, plan->battle->ships.items[ship].at);
        if (distance < least && can_shoot(plan, gun, SHIP_TARGET(ship))) {
            least = distance;
            nearest = ship;
        }
    }
    return nearest;
}

static void plan_shot(Plan *plan, int mount, Targets choices)
{
    const System *gun = &plan->ship->design.systems.items[mount];
    if (!ft_system_ready(gun, plan->battle->turn))
        return;
    FOR_EACH (const Target, choice, choices) {
        Target wanted = *choice;
        if (wanted.ship == NEAREST)
            wanted.ship = nearest_to_shoot(plan, gun);
        if (wanted.ship == NONE || !can_shoot(plan, gun, wanted))
            continue;
        Target target = aim_at(plan, gun, wanted);
        if (!is_tracked(plan, target))
            *APPEND(plan->arena, plan->tracked) = target;
        *APPEND(plan->arena, plan->shots) = (Shot){mount, target};
        return;
    }
}

// Guns that aim at systems, such as needles, choose last, since each takes a fire control that
// several other guns could share.
static void plan_the_rest(Plan *plan, const Orders *orders, Targets choices, bool one_shots_too)
{
    int ship = INDEX_IN(plan->battle->ships, plan->ship);
    for (int needles = 0; needles <= 1; needles++) {
        FOR_EACH (const System, gun, plan->ship->design.systems) {
            int mount = INDEX_IN(plan->ship->design.systems, gun);
            if (ft_is_gun(gun) && ft_aims_at_systems(gun) == needles &&
                (one_shots_too || !ft_is_one_shot(gun)) &&
                !ft_find_order(orders, ship, ORDER_FIRE, mount))
                plan_shot(plan, mount, choices);
        }
    }
}

Shots ft_plan_shots(Arena *arena, const Battle *battle, int ship, const Orders *orders,
                    bool at_will)
{
    Plan plan = {arena, battle, &battle->ships.items[ship]};
    if (!ft_may_attack(plan.ship))
        return plan.shots;
    plan.controls = ft_count_ready(plan.ship, SYSTEM_FIRE_CONTROL, battle->turn);
    const Order *fire_all = NULL;
    FOR_EACH (const Order, order, orders->ships[ship]) {
        at_will &= order->kind != ORDER_FIRE && order->kind != ORDER_HOLD_FIRE;
        if (order->kind != ORDER_FIRE)
            continue;
        if (order->mounts.count == 0)
            fire_all = order;
        FOR_EACH (const int, mount, order->mounts)
            plan_shot(&plan, *mount, order->targets);
    }
    if (fire_all)
        plan_the_rest(&plan, orders, fire_all->targets, true);
    if (at_will)
        plan_the_rest(&plan, orders, (Targets){&SHIP_TARGET(NEAREST), 1}, false);
    return plan.shots;
}

static void record_idle_guns(Resolver *resolver, int ship, const Orders *orders, Shots shots)
{
    FOR_EACH (const System, gun, resolver->battle->ships.items[ship].design.systems) {
        int mount = INDEX_IN(resolver->battle->ships.items[ship].design.systems, gun);
        bool idle = ft_find_order(orders, ship, ORDER_FIRE, mount);
        FOR_EACH (const Shot, shot, shots)
            idle &= shot->mount != mount;
        if (idle)
            ft_record_mount(resolver, EVENT_NO_SHOT, ship, mount);
    }
}

// Returns whether the ship fired. Sides take turns, and a ship with no shot does not use one up.
static bool fire_ship(Resolver *resolver, int number, const Orders *orders, Attacks *held)
{
    Battle *battle = resolver->battle;
    const Ship *ship = &battle->ships.items[number];
    if (ship->status != SHIP_ACTIVE)
        return false;
    Shots shots = ft_plan_shots(resolver->arena, battle, number, orders,
                                battle->seats.items[ship->seat].automatic[WINDOW_FIRE]);
    Attacks attacks = {0};
    FOR_EACH (const Shot, shot, shots)
        ft_fire_shot(resolver, number, *shot,
                     ft_attack_on(resolver->arena, &attacks, shot->target.ship));

    record_idle_guns(resolver, number, orders, shots);
    if (battle->settings.simultaneous_fire)
        FOR_EACH (const Attack, attack, attacks)
            *APPEND(resolver->arena, *held) = *attack;
    else
        ft_apply_attacks(resolver, attacks);
    return shots.count > 0;
}

// A side's ships in firing order. Its seats take turns, best initiative first.
static Numbers firing_queue(Resolver *resolver, const Orders *orders, const int *ranked, int side)
{
    const Battle *battle = resolver->battle;
    Numbers lists[MOST_SEATS] = {0};
    int longest = 0;
    for (int rank = 0; rank < battle->seats.count; rank++) {
        if (battle->seats.items[ranked[rank]].side == side)
            lists[rank] = ft_ships_as_listed(resolver->arena, battle, orders, ranked[rank]);
        longest = larger(longest, lists[rank].count);
    }
    Numbers queue = {0};
    for (int i = 0; i < longest; i++)
        for (int rank = 0; rank < battle->seats.count; rank++)
            if (i < lists[rank].count)
                *APPEND(resolver->arena, queue) = lists[rank].items[i];
    return queue;
}

void ft_ships_fire(Resolver *resolver, const Orders *orders)
{
    const Battle *battle = resolver->battle;
    int ranked[MOST_SEATS] = {0};
    FOR_EACH (const Seat, seat, battle->seats)
        ranked[seat->initiative] = INDEX_IN(battle->seats, seat);

    Numbers queues[MOST_SEATS];
    int next[MOST_SEATS] = {0};
    int sides = 0;
    SeatSet queued = 0;
    for (int rank = 0; rank < battle->seats.count; rank++) {
        int side = battle->seats.items[ranked[rank]].side;
        if (!(queued & seat_bit(side)))
            queues[sides++] = firing_queue(resolver, orders, ranked, side);
        queued |= seat_bit(side);
    }

    Attacks held = {0};
    for (bool anyone_fired = true; anyone_fired;) {
        anyone_fired = false;
        for (int side = 0; side < sides; side++) {
            bool fired = false;
            while (!fired && next[side] < queues[side].count)
                fired = fire_ship(resolver, queues[side].items[next[side]++], orders, &held);
            anyone_fired |= fired;
        }
    }
    ft_apply_attacks(resolver, held);
}
