// The draft as a page draws it: who is asked, each order given, and where it all leads.
#include "rules/full_thrust/advice/advise.h"

#include "rules/full_thrust/orders/write.h"
#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/ordnance.h"
#include "rules/full_thrust/play/seats_due.h"
#include "rules/full_thrust/play/transmitter.h"

bool ft_group_start(const Adviser *adviser, const Group *group, Point *start)
{
    const Battle *battle = adviser->battle;
    *start = group->count > 0 ? group->at : battle->ships.items[group->ship].at;
    if (group->count > 0)
        return true;
    return ft_group_in_bay(battle, group->ship, group->bay) == INDEX_IN(battle->groups, group) &&
           ft_find_order(&adviser->orders, group->ship, ORDER_LAUNCH_FIGHTERS, group->bay);
}

// How many of each enemy's moves would end within `reach` of a marker.
static void put_catches(const Adviser *adviser, Value *object, Point at, int reach)
{
    const Battle *battle = adviser->battle;
    Value *list = value_put(object, "catches", VALUE_LIST);
    FOR_EACH (const Ship, ship, battle->ships) {
        if (!ft_is_enemy(battle, adviser->seat, ship) ||
            !ft_within(at, ship->at, reach + ship->speed + ft_thrust(ship) + 1))
            continue;
        Moves moves = ft_moves_with_pushes(adviser->arena, battle, ship);
        int caught = 0;
        FOR_EACH (const Move, move, moves)
            caught += ft_within(at, ft_move_end(battle, ship, move).at, reach);
        if (caught == 0)
            continue;
        Value *item = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(item, "ship", ship->name);
        value_put_number(item, "caught", caught);
        value_put_number(item, "moves", moves.count);
    }
}

static void put_marker(const Adviser *adviser, const Ship *ship, const Order *order, Value *object)
{
    const Battle *battle = adviser->battle;
    int mount = order->mounts.items[0];
    const Order *load =
        ft_find_order(&adviser->orders, INDEX_IN(battle->ships, ship), ORDER_LOAD, mount);
    bool bolt = ft_launches_plasma(&ship->design.systems.items[mount]);
    LoadKind kind = load ? load->load.kind : bolt ? LOAD_PLASMA : LOAD_SALVO;
    int reach = kind == LOAD_PLASMA ? ft_burst_reach(battle) : ft_target_reach(battle);
    value_put_text(object, "load", FT_LOAD_NAMES[kind]);
    value_put_truth(object, "hidden", load);
    value_put_number(object, "radius", reach);
    put_catches(adviser, object, order->point, reach);
}

static Point mine_place(Point start, Position end, int distance)
{
    int leg = distance_between(start, end.halfway);
    if (leg == 0)
        return start;
    return distance <= leg ? point_along(start, end.halfway, distance)
                           : point_along(end.halfway, end.at, distance - leg);
}

// The place that a ship's order points at, if it points at one.
static void put_far_end(const Adviser *adviser, const Ship *ship, const Order *order, Value *object)
{
    const Battle *battle = adviser->battle;
    Point at = order->point;
    switch (order->kind) {
    case ORDER_LAUNCH:
    case ORDER_TRANSMIT:
        put_marker(adviser, ship, order, object);
        break;
    case ORDER_SEND:
    case ORDER_RECEIVE:
        at = ft_far_end(battle, order);
        value_put_text(object, "load", FT_LOAD_NAMES[order->load.kind]);
        break;
    case ORDER_LAY:
        at = mine_place(ship->at, ft_planned_position(adviser, ship), order->distance);
        value_put_text(object, "load", FT_LOAD_NAMES[LOAD_MINES]);
        break;
    case ORDER_RAM:
    case ORDER_BOARD:
        at = battle->ships.items[order->targets.items[0].ship].at;
        break;
    case ORDER_SMITE:
        value_put_text(object, "load", FT_LOAD_NAMES[LOAD_FIGHTERS]);
        break;
    default:
        return;
    }
    ft_put_point(value_put(object, "at", VALUE_OBJECT), at);
}

static Value *put_order(const Adviser *adviser, Value *list, const char *unit, const Ship *ship,
                        const Order *order)
{
    Value *object = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(object, "unit", unit);
    value_put_text(object, "slot", ft_slot(adviser, ship, order));
    value_put_text(
        object, "line",
        ft_order_line(adviser->arena, adviser->battle, &adviser->orders, unit, ship, order));
    return object;
}

static void put_orders(const Adviser *adviser, Value *list)
{
    Arena *arena = adviser->arena;
    const Battle *battle = adviser->battle;
    const Orders *orders = &adviser->orders;
    FOR_EACH (const StandingOrder, order, orders->standing) {
        const char *window = FT_WINDOW_NAMES[order->window];
        Value *object = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(object, "unit", "");
        value_put_text(object, "slot", window);
        value_put_text(
            object, "line",
            text_format(arena, "standing %s %s", window, order->automatic ? "auto" : "ask"));
    }
    Numbers listed = ft_ships_as_listed(arena, battle, orders, adviser->seat);
    FOR_EACH (const int, number, listed) {
        const Ship *ship = &battle->ships.items[*number];
        FOR_EACH (const Order, order, orders->ships[*number])
            if (order->kind != ORDER_LOAD)
                put_far_end(adviser, ship, order,
                            put_order(adviser, list, ship->name, ship, order));
    }
    FOR_EACH (const Group, group, battle->groups)
        FOR_EACH (const Order, order, orders->groups[INDEX_IN(battle->groups, group)])
            put_order(adviser, list, ft_group_name(arena, battle, group),
                      &battle->ships.items[group->ship], order);
    FOR_EACH (const CounterOrder, order, orders->counters)
        put_order(adviser, list, text_format(arena, "T%d", order->number), NULL,
                  &(Order){.kind = ORDER_ATTACK, .targets = order->targets});
}

static Value *put_unit(Value *list, const char *name, const char *kind, Point at, bool asked)
{
    Value *object = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(object, "name", name);
    value_put_text(object, "kind", kind);
    value_put_truth(object, "asked", asked);
    ft_put_point(object, at);
    return object;
}

static void put_ship(const Adviser *adviser, Value *list, const Ship *ship)
{
    const Battle *battle = adviser->battle;
    Value *object = put_unit(list, ship->name, "ship", ship->at,
                             ft_ship_is_asked(adviser->arena, battle, adviser->threats, ship));
    if (battle->window == WINDOW_PLOT)
        ft_put_course(value_put(object, "course", VALUE_OBJECT), ship->at,
                      ft_planned_position(adviser, ship));
    if (battle->window == WINDOW_FIRE)
        ft_put_shots(adviser, ship, value_put(object, "shots", VALUE_LIST));
    if (battle->window == WINDOW_DEFEND)
        ft_put_defence_shots(adviser, ship, value_put(object, "shots", VALUE_LIST));
}

static void put_group(const Adviser *adviser, Value *list, const Group *group, Point start)
{
    const Battle *battle = adviser->battle;
    int number = INDEX_IN(battle->groups, group);
    bool plotting = battle->window == WINDOW_PLOT;
    Value *object =
        put_unit(list, ft_group_name(adviser->arena, battle, group), "group", start,
                 plotting || ft_group_is_asked(adviser->arena, battle, adviser->threats, group));
    const Order *dash = ft_find_group_order(&adviser->orders, number, ORDER_SECONDARY_MOVE);
    if (plotting || dash)
        ft_put_point(value_put(object, "flight", VALUE_OBJECT),
                     plotting ? ft_planned_flight(battle, &adviser->orders, number, start)
                              : ft_flight_end(start, dash->point, SECONDARY_MOVE));
}

static void put_units(const Adviser *adviser, Value *list)
{
    Arena *arena = adviser->arena;
    const Battle *battle = adviser->battle;
    FOR_EACH (const Marker, marker, battle->markers)
        if (battle->window == WINDOW_ALLOCATE && marker->is_counter &&
            marker->seat == adviser->seat)
            put_unit(list, ft_marker_name(arena, marker), "counter", marker->at,
                     ft_ships_in_reach(arena, battle, marker).count > 1);
    FOR_EACH (const Ship, ship, battle->ships)
        if (ship->seat == adviser->seat && ship->status == SHIP_ACTIVE)
            put_ship(adviser, list, ship);
    Point start;
    FOR_EACH (const Group, group, battle->groups)
        if (group->seat == adviser->seat && ft_group_start(adviser, group, &start))
            put_group(adviser, list, group, start);
}

void ft_advise_plan(const Adviser *adviser)
{
    put_orders(adviser, value_put(adviser->answer, "orders", VALUE_LIST));
    put_units(adviser, value_put(adviser->answer, "units", VALUE_LIST));
}
