#include "rules/star_fleet/state/order.h"

#define AS_VERB_WORDS(verb, words) words,
#define AS_REASON_NAME(reason, name, words) name,
#define AS_REASON_WORDS(reason, name, words) words,

const char *const SF_VERB_WORDS[] = {SF_VERBS(AS_VERB_WORDS) NULL};
const char *const SF_REASON_NAMES[] = {SF_REASONS(AS_REASON_NAME) NULL};
const char *const SF_REASON_WORDS[] = {SF_REASONS(AS_REASON_WORDS) NULL};
const char *const SF_MANOEUVRE_NAMES[] = {"FD", "TL", "TR", "SL", "SR", NULL};
const char *const SF_TEST_NAMES[] = {"range",  "effective", "plasma",   "shield",
                                     "facing", "opening",   "launched", "fired",
                                     "turned", "cloaked",   "hit",      NULL};

Order sf_order(Verb verb, int ship)
{
    return (Order){verb, ship, .shield = NONE, .type = NONE, .first = 1, .last = IMPULSES};
}

bool sf_is_energy(Verb verb)
{
    return verb >= VERB_SPEED && verb < VERB_CLEAR;
}

bool sf_is_course(const Order *order)
{
    return order->verb >= VERB_MOVE && order->verb <= VERB_TURN && order->tests.count == 0;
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
