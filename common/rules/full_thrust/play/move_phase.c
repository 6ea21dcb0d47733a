#include "rules/full_thrust/play/move_phase.h"

#include "rules/full_thrust/play/fighters.h"

enum { RAMMING_REACH = 2, WHOLE_PATH = 1000000 };

Path ft_path(const Ship *ship, Position end)
{
    return (Path){true, ship->at, end.halfway, end.at};
}

int ft_path_meets(const Path *path, Point centre, int radius)
{
    int along = leg_meets_circle(path->start, path->halfway, centre, radius);
    int later = along == NONE ? leg_meets_circle(path->halfway, path->end, centre, radius) : NONE;
    if (along == NONE && later == NONE)
        return NONE;
    int leg = larger(1, distance_between(path->start, path->halfway));
    return (int)((int64_t)(along == NONE ? leg + later : along) * (WHOLE_PATH / 2) / leg);
}

// A ship that starts over a planet is already clear of it.
const Planet *ft_planet_ahead(const Battle *battle, const Path *path)
{
    FOR_EACH (const Planet, planet, battle->planets)
        if (ft_path_meets(path, planet->at, planet->radius - EDGE_TOLERANCE) != NONE &&
            distance_between(path->start, planet->at) > planet->radius - EDGE_TOLERANCE)
            return planet;
    return NULL;
}

int ft_dodge_needs(const Ship *ship, int speed)
{
    return larger(1, speed - ft_thrust(ship));
}

Numbers ft_apply_turn_long_orders(Resolver *resolver, const Orders *orders)
{
    Battle *battle = resolver->battle;
    Numbers jumping = {0};
    FOR_EACH (Ship, ship, battle->ships) {
        int number = INDEX_IN(battle->ships, ship);
        ship->manoeuvred = ship->transmitted = false;
        ship->sweeping = ft_find_order(orders, number, ORDER_SWEEP, NONE);
        if (ft_find_order(orders, number, ORDER_SURRENDER, NONE)) {
            ft_surrender(resolver, number);
        } else if (ship->warming_up && ft_find_order(orders, number, ORDER_ABORT_FTL, NONE)) {
            ship->warming_up = false;
            ft_record_mount(resolver, EVENT_STAND_DOWN, number, NONE);
        } else if (ship->warming_up) {
            *APPEND(resolver->arena, jumping) = number;
        } else if (ft_find_order(orders, number, ORDER_FTL, NONE)) {
            ship->warming_up = true;
            ft_record_mount(resolver, EVENT_WARM_UP, number, NONE);
        }
    }
    return jumping;
}

static Path move_ship(Resolver *resolver, int number, const Move *move, bool jumps)
{
    Battle *battle = resolver->battle;
    Ship *ship = &battle->ships.items[number];
    Position end = ft_move_end(battle, ship, move);
    // It jumps halfway through its move.
    if (jumps) {
        end.at = end.halfway;
        end.halfway = (Point){(ship->at.x + end.at.x) / 2, (ship->at.y + end.at.y) / 2};
    }
    Path path = ft_path(ship, end);
    if (move->roll)
        ft_record_mount(resolver, EVENT_ROLL, number, NONE)->count = end.inverted;
    Event *event = ft_event_at(ft_record_mount(resolver, EVENT_MOVE, number, NONE), end.at);
    int turn = battle->settings.vector || move->face ? (end.facing - ship->facing + 17) % 12 - 5
                                                     : move->turn;
    event->old_speed = ship->speed;
    event->port = larger(0, -turn);
    event->starboard = larger(0, turn);
    event->course = ship->facing = end.facing;
    event->speed = ship->speed = end.speed;
    ship->at = end.at;
    ship->drift = end.drift;
    ship->inverted = end.inverted;
    ship->manoeuvred = ft_move_uses_thrust(move);
    return path;
}

static void dodge_planets(Resolver *resolver, int number, const Path *path)
{
    const Battle *battle = resolver->battle;
    const Ship *ship = &battle->ships.items[number];
    const Planet *planet = ft_planet_ahead(battle, path);
    if (!planet)
        return;
    Event *event = ft_record_mount(resolver, EVENT_DODGE, number, NONE);
    event->planet = INDEX_IN(battle->planets, planet);
    event->needed = ft_dodge_needs(ship, ship->speed);
    if (event->needed > 6 || (event->needed > 1 && ft_roll(resolver, event) < event->needed))
        ft_remove_ship(resolver, number, SHIP_DESTROYED);
}

static Attack impact(Resolver *resolver, int ship, int target)
{
    Event *event = ft_record_mount(resolver, EVENT_IMPACT, ship, NONE);
    event->target = target;
    event->count = resolver->battle->ships.items[ship].hull;
    event->damage = event->count * ft_roll(resolver, event);
    return (Attack){target, event->damage};
}

static void ram(Resolver *resolver, int number, int target)
{
    const Ship *ship = &resolver->battle->ships.items[number];
    const Ship *victim = &resolver->battle->ships.items[target];
    if (!ft_in_action(victim) || !ft_within(ship->at, victim->at, RAMMING_REACH)) {
        ft_record_failure(resolver, number, NONE, REASON_NOT_TOUCHING)->target = target;
        return;
    }
    // One die for the rammer's nerve, and then one for each ship's manoeuvring.
    Event *event = ft_record_mount(resolver, EVENT_RAM, number, NONE);
    event->target = target;
    if (ft_roll(resolver, event) < 6)
        return;
    event->attackers = ft_roll(resolver, event) + ft_thrust(ship);
    event->defenders =
        ft_roll(resolver, event) + (victim->design.installation ? 0 : ft_thrust(victim));
    if (event->attackers <= event->defenders)
        return;
    Attack given = impact(resolver, number, target);
    Attack taken = impact(resolver, target, number);
    ft_damage_ship(resolver, given);
    ft_damage_ship(resolver, taken);
}

static bool is_among(Numbers numbers, int wanted)
{
    FOR_EACH (const int, number, numbers)
        if (*number == wanted)
            return true;
    return false;
}

void ft_move_ships(Resolver *resolver, const Orders *orders, Numbers jumping)
{
    Battle *battle = resolver->battle;
    int count = battle->ships.count;
    Path *paths = arena_allocate(resolver->arena, (size_t)count, sizeof(Path));
    for (int number = 0; number < count; number++) {
        const Ship *ship = &battle->ships.items[number];
        paths[number] =
            (Path){ship->status == SHIP_ACTIVE && !ship->transmitted, ship->at, ship->at, ship->at};
        if (!paths[number].moved || ship->design.installation)
            continue;
        paths[number] =
            move_ship(resolver, number, ft_planned_move(orders, number), is_among(jumping, number));
        dodge_planets(resolver, number, &paths[number]);
    }
    ft_lay_and_trigger_mines(resolver, orders, paths);
    FOR_EACH (const int, number, jumping)
        if (battle->ships.items[*number].warming_up)
            ft_jump(resolver, *number);
    for (int number = 0; number < count; number++) {
        const Ship *ship = &battle->ships.items[number];
        if (ship->status == SHIP_AWAITED && ship->arrives == battle->turn)
            ft_arrive(resolver, number);
        if (ship->status == SHIP_ACTIVE && !ft_on_table(battle, ship->at))
            ft_remove_ship(resolver, number, SHIP_WITHDRAWN);
    }
    for (int number = 0; number < count; number++) {
        const Order *order = ft_find_order(orders, number, ORDER_RAM, NONE);
        if (order && ft_in_control(&battle->ships.items[number]))
            ram(resolver, number, order->targets.items[0].ship);
    }
    ft_escort_and_land(resolver, paths);
}
