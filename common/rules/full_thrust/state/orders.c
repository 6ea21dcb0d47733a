#include "rules/full_thrust/state/orders.h"

#include <limits.h>

Orders ft_no_orders(Arena *arena, const Battle *battle)
{
    return (Orders){arena_allocate(arena, (size_t)battle->ships.count, sizeof(UnitOrders)),
                    arena_allocate(arena, (size_t)battle->groups.count, sizeof(UnitOrders)),
                    battle->groups.count};
}

Window ft_order_window(OrderKind kind)
{
    if (kind >= ORDER_DEFEND)
        return kind >= ORDER_FIRE ? WINDOW_FIRE : WINDOW_DEFEND;
    return kind >= ORDER_AIM ? WINDOW_ALLOCATE : WINDOW_PLOT;
}

bool ft_uses_transmitter(OrderKind kind)
{
    return kind >= ORDER_TRANSMIT && kind <= ORDER_SMITE;
}

const Order *ft_find_order(const Orders *orders, int ship, OrderKind kind, int mount)
{
    FOR_EACH (const Order, order, orders->ships[ship]) {
        if (order->kind != kind)
            continue;
        if (mount == NONE)
            return order;
        FOR_EACH (const int, used, order->mounts)
            if (*used == mount)
                return order;
    }
    return NULL;
}

const Order *ft_find_group_order(const Orders *orders, int group, OrderKind kind)
{
    if (group < orders->group_count)
        FOR_EACH (const Order, order, orders->groups[group])
            if (order->kind == kind)
                return order;
    return NULL;
}

const Move *ft_planned_move(const Orders *orders, int ship)
{
    static const Move HOLD;
    const Order *order = ft_find_order(orders, ship, ORDER_MOVE, NONE);
    return order ? &order->move : &HOLD;
}

bool ft_group_is_transmitted(const Battle *battle, const Orders *orders, int group)
{
    for (int ship = 0; ship < battle->ships.count; ship++) {
        FOR_EACH (const Order, order, orders->ships[ship]) {
            if (order->kind == ORDER_RECEIVE && order->load.kind == LOAD_FIGHTERS &&
                order->load.source == group)
                return true;
            FOR_EACH (const Target, target, order->targets)
                if (order->kind == ORDER_SMITE && target->group == group)
                    return true;
        }
    }
    return false;
}

static int firing_line(const Orders *orders, int ship)
{
    const Order *order = ft_find_order(orders, ship, ORDER_FIRE, NONE);
    return order ? order->line : INT_MAX;
}

Numbers ft_ships_as_listed(Arena *arena, const Battle *battle, const Orders *orders, int seat)
{
    Numbers listed = {0};
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ship->seat != seat || ship->status != SHIP_ACTIVE)
            continue;
        int number = INDEX_IN(battle->ships, ship);
        int line = firing_line(orders, number);
        int *slot = APPEND(arena, listed);
        for (; slot > listed.items && firing_line(orders, slot[-1]) > line; slot--)
            *slot = slot[-1];
        *slot = number;
    }
    return listed;
}

const Marker *ft_find_marker(const Battle *battle, ThreatName name)
{
    FOR_EACH (const Marker, marker, battle->markers)
        if (marker->is_counter == name.is_counter && marker->number == name.number)
            return marker;
    return NULL;
}
