// Trying entries on an energy form.
#include "rules/star_fleet/orders/draft_form.h"

void sf_insert_entry(Arena *arena, Orders *orders, Order order)
{
    Order *slot = APPEND(arena, *orders);
    for (;
         slot > orders->items && SF_VERBS[slot[-1].verb].form_rank > SF_VERBS[order.verb].form_rank;
         slot--)
        *slot = slot[-1];
    *slot = order;
}

bool sf_try_order(Arena *arena, const Battle *battle, Orders *orders, Order order)
{
    const Ship *ship = &battle->ships.items[order.ship];
    *APPEND(arena, *orders) = order;
    Budget budget = sf_budget(battle, ship, *orders);
    orders->count--;
    if (sf_budget_excess(ship, &budget) > 0)
        return false;
    FOR_EACH (Order, earlier, *orders)
        earlier->is_done = !sf_survives(earlier, &order);
    sf_drop_done(orders);
    sf_insert_entry(arena, orders, order);
    return true;
}

void sf_try_speed(Arena *arena, const Battle *battle, const Ship *ship, Orders *orders, int most)
{
    Order order = sf_order(VERB_SPEED, INDEX_IN(battle->ships, ship));
    int *speed = APPEND(arena, order.steps);
    *speed = sf_is_stopped(ship, sf_time_of(battle, 1))
                 ? 0
                 : smaller(most, sf_fastest_after(ship->counter.speed));
    while (*speed >= 0 && !sf_try_order(arena, battle, orders, order))
        --*speed;
}

void sf_try_same_ew(Arena *arena, const Battle *battle, const Ship *ship, Orders *orders)
{
    for (int eccm = 0; eccm <= 1; eccm++) {
        Order order = sf_order(eccm ? VERB_ECCM : VERB_ECM, INDEX_IN(battle->ships, ship));
        order.amount = eccm ? ship->eccm : ship->ecm;
        if (order.amount)
            sf_try_order(arena, battle, orders, order);
    }
}
