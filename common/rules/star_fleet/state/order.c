// Making, comparing and finding orders.
#include "rules/star_fleet/state/order.h"

#define AS_REASON_NAME(reason, name, words) name,
#define AS_REASON_WORDS(reason, name, words) words,

const char *const SF_REASON_NAMES[] = {SF_REASON_TABLE(AS_REASON_NAME) NULL};
const char *const SF_REASON_WORDS[] = {SF_REASON_TABLE(AS_REASON_WORDS) NULL};
const char *const SF_MANOEUVRE_NAMES[] = {"FD", "TL", "TR", "SL", "SR", NULL};

Order sf_order(Verb verb, int ship)
{
    return (Order){verb, ship, .shield = NONE, .type = NONE, .first = 1, .last = IMPULSES};
}

bool sf_is_course(const Order *order)
{
    return sf_verb_has(order->verb, STEERS) && order->tests.count == 0;
}

static bool is_about_weapons(const Order *order)
{
    return order->weapons && order->verb != VERB_RESERVE;
}

bool sf_survives(Order *earlier, const Order *later)
{
    if (earlier->ship != later->ship)
        return true;
    if (is_about_weapons(earlier) && is_about_weapons(later))
        return (earlier->weapons &= ~later->weapons) != 0;
    if (sf_is_course(earlier) || sf_is_course(later))
        return sf_is_course(earlier) != sf_is_course(later);
    return earlier->verb != later->verb || earlier->shield != later->shield ||
           earlier->use != later->use || earlier->weapons != later->weapons;
}

void sf_drop_done(Orders *orders)
{
    int kept = 0;
    for (int i = 0; i < orders->count; i++)
        if (!orders->items[i].is_done && kept++ != i)
            orders->items[kept - 1] = orders->items[i];
    orders->count = kept;
}

const Order *sf_find_order(Orders orders, int ship, Verbs verbs, WeaponSet weapons)
{
    FOR_EACH (const Order, order, orders)
        if (order->ship == ship && (verbs & VERB_BIT(order->verb)) &&
            (!weapons || (order->weapons & weapons)))
            return order;
    return NULL;
}
