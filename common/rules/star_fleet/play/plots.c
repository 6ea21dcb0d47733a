// Turning a window's orders into the plots that ships follow.
#include "rules/star_fleet/play/plots.h"

enum { DEFENCE_RANGE = 2 };

// Firing would give away a wild weasel, so a ship that has one out holds its fire.
static void add_default_defence(Arena *arena, const Battle *battle, Ship *ship)
{
    Order order = sf_order(VERB_FIRE, INDEX_IN(battle->ships, ship));
    order.weapons = ship->intact & ALL_PHASERS;
    order.target.kind = TARGET_NEAREST_TORPEDO;
    *APPEND(arena, order.tests) = (Test){TEST_RANGE, 0, DEFENCE_RANGE};
    if (order.weapons && sf_pays_for(ship, USE_FIRE_CONTROL) && !ship->weasel.is_out)
        *APPEND(arena, ship->secrets.plot) = order;
}

static void drop_replaced(Ship *ship, const Order *later)
{
    FOR_EACH (Order, earlier, ship->secrets.plot) {
        if (later->verb == VERB_NO_BREAKS)
            earlier->is_done = earlier->verb == VERB_BREAK;
        else if (later->verb != VERB_BREAK)
            earlier->is_done = later->verb == VERB_CLEAR || !sf_survives(earlier, later);
    }
    sf_drop_done(&ship->secrets.plot);
}

static void merge_plot(Arena *arena, Battle *battle, Ship *ship, Orders orders)
{
    int number = INDEX_IN(battle->ships, ship);
    Secrets *secrets = &ship->secrets;
    if (battle->window == WINDOW_PLOT && !sf_find_order(orders, number, ANY_VERB, 0))
        add_default_defence(arena, battle, ship);
    FOR_EACH (const Order, order, orders) {
        if (order->ship == number || order->verb == VERB_NO_BREAKS)
            drop_replaced(ship, order);
        if (order->ship == number && order->verb == VERB_CLEAR)
            secrets->disengaging = false;
    }
    FOR_EACH (const Order, order, orders) {
        if (order->ship == number && order->verb == VERB_LOSE)
            secrets->losses = order->steps;
        if ((order->ship == number || order->ship == NONE) && sf_verb_has(order->verb, IN_PLOT)) {
            Order *added = APPEND(arena, secrets->plot);
            *added = *order;
            added->ship = number;
            added->given = sf_half_impulses(battle);
        }
    }
}

void sf_merge_plots(Arena *arena, Battle *battle, int seat, Orders orders)
{
    bool *breaks_on_launch = &battle->seats.items[seat].secrets.breaks_on_launch;
    *breaks_on_launch = (*breaks_on_launch || battle->window == WINDOW_PLOT) &&
                        !sf_find_order(orders, NONE, VERB_BIT(VERB_NO_BREAKS), 0);
    FOR_EACH (Ship, ship, battle->ships)
        if (ship->seat == seat && sf_in_play(ship))
            merge_plot(arena, battle, ship, orders);
}
