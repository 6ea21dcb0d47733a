#include "rules/full_thrust/orders.h"

#include <limits.h>

Orders ft_no_orders(Arena *arena, const Battle *battle)
{
    return (Orders){.ships =
                        arena_allocate(arena, (size_t)battle->ships.count, sizeof(ShipOrders))};
}

Window ft_order_window(OrderKind kind)
{
    switch (kind) {
    case ORDER_AIM:
        return WINDOW_ALLOCATE;
    case ORDER_DEFEND:
    case ORDER_HOLD_DEFENCE:
        return WINDOW_DEFEND;
    case ORDER_FIRE:
    case ORDER_HOLD_FIRE:
    case ORDER_REPAIR:
        return WINDOW_FIRE;
    default:
        return WINDOW_PLOT;
    }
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

const Marker *ft_find_marker(const Battle *battle, MarkerName name)
{
    FOR_EACH (const Marker, marker, battle->markers)
        if (marker->is_counter == name.is_counter && marker->number == name.number)
            return marker;
    return NULL;
}
