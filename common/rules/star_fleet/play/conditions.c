// Whether an order's time has come. A test reads nothing that the order's own seat could not see.
#include "rules/star_fleet/play/resolver.h"

#include <stdlib.h>

typedef struct {
    const Battle *battle;
    const Ship *ship;
    const Order *order;
    const Counter *counter; // Of the order's target, or NULL.
} Question;

static int nearest_plasma(const Question *question)
{
    const Battle *battle = question->battle;
    int nearest = UNBOUNDED;
    FOR_EACH (const Torpedo, torpedo, battle->torpedoes)
        if (torpedo->target == INDEX_IN(battle->ships, question->ship))
            nearest = smaller(nearest, sf_range(&question->ship->counter, &torpedo->counter));
    return nearest;
}

// "The enemy" is the ship that the order names, or else any.
static bool enemy_has_done(const Question *question, TestKind action)
{
    const Battle *battle = question->battle;
    const Ship *named = sf_ship_of(battle, question->order->target);
    if (named)
        return sf_has_done(named, action, question->order->given);
    FOR_EACH (const Ship, other, battle->ships)
        if (sf_opposed(battle, question->ship->seat, other->seat) &&
            sf_has_done(other, action, question->order->given))
            return true;
    return false;
}

static bool is_within(const Test *test, int number)
{
    return number >= test->lowest && smaller(UNBOUNDED, number) <= test->highest;
}

static bool passes(const Question *question, const Test *test)
{
    const Battle *battle = question->battle;
    const Ship *ship = question->ship;
    const Counter *own = &ship->counter;
    const Counter *other = question->counter;
    Target aim = question->order->aim;
    const Ship *target = sf_ship_of(battle, aim);
    switch (test->kind) {
    case TEST_RANGE:
        return other && is_within(test, sf_range(own, other));
    case TEST_EFFECTIVE:
        return other && is_within(test, sf_effective_range(battle, ship, aim));
    case TEST_PLASMA:
        return is_within(test, nearest_plasma(question));
    case TEST_SHIELD:
        return other && target &&
               is_within(test, target->shields[sf_facing_shield(battle, target, own)]);
    case TEST_FACING:
        return other && target && is_within(test, sf_facing_shield(battle, target, own) + 1);
    case TEST_OPENING:
        return other && sf_range(own, other) > hex_range(own->before, other->before);
    case TEST_LAUNCHED:
    case TEST_FIRED:
    case TEST_TURNED:
    case TEST_CLOAKED:
        return enemy_has_done(question, test->kind);
    case TEST_HIT:
        return sf_has_done(ship, TEST_HIT, question->order->given);
    case TEST_KINDS:
        break;
    }
    abort();
}

static bool is_due(const Battle *battle, const Ship *ship, Order *order)
{
    if (!sf_in_play(ship) || battle->impulse < order->first || battle->impulse > order->last)
        return false;
    Arc arc = 0;
    FOR_EACH_WEAPON (weapon, order->weapons & ship->intact)
        arc |= ship->design->weapons[weapon].arc;
    order->aim = sf_find_target(battle, ship, order->target, arc);
    Question question = {battle, ship, order, sf_counter_of(battle, order->aim)};
    if (order->target.kind != TARGET_NONE && !question.counter)
        return false;
    FOR_EACH (const Test, test, order->tests)
        if (!passes(&question, test))
            return false;
    return true;
}

void sf_mark_due(Battle *battle, Verbs verbs)
{
    FOR_EACH (Ship, ship, battle->ships)
        FOR_EACH (Order, order, ship->secrets.plot)
            order->is_due = (verbs & VERB_BIT(order->verb)) && is_due(battle, ship, order);
}
