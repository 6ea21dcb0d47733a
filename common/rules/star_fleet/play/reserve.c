// Carrying out `reserve` orders.
#include "rules/star_fleet/play/reserve.h"

static Reason apply(Resolver *resolver, Ship *ship, const Order *order)
{
    Secrets *secrets = &ship->secrets;
    int tube = sf_next_weapon(order->weapons, 0);
    if (order->use == VERB_ARM) {
        if (!(ship->intact & order->weapons))
            return REASON_LOST;
        bool is_used =
            sf_arm_from_reserve(resolver->battle->revision, ship->design->weapons[tube].type,
                                order->amount, &secrets->charges[tube]);
        return is_used ? REASON_NONE : REASON_NOT_READY;
    }
    if (order->use == VERB_REINFORCE) {
        if (ship->shields[order->shield] == 0)
            return REASON_LOST;
        secrets->reinforcement[order->shield] += order->amount;
    } else if (order->use == VERB_GENERAL) {
        secrets->general += order->amount / 2;
    } else {
        if (ship->ecm + ship->eccm + order->amount > sf_rating(ship, TRACK_SENSOR))
            return REASON_NOT_READY;
        *(order->use == VERB_ECM ? &ship->ecm : &ship->eccm) += order->amount;
        sf_announce_ew(resolver, ship);
    }
    return REASON_NONE;
}

static Reason spend(Resolver *resolver, Ship *ship, Order *order)
{
    Reason reason =
        order->amount > ship->secrets.batteries ? REASON_NO_POWER : apply(resolver, ship, order);
    if (reason != REASON_NONE)
        return reason;
    ship->secrets.batteries -= order->amount;
    Event *event = sf_record(resolver, EVENT_RESERVE, ship);
    event->amount = order->amount;
    event->shield = order->shield;
    event->weapon = sf_next_weapon(order->weapons, 0);
    return REASON_NONE;
}

static bool is_step_for(const Order *order, ReserveStep step)
{
    if (order->use == VERB_ECM || order->use == VERB_ECCM)
        return step == BEFORE_FIRE;
    return order->use != VERB_ARM || step != BEFORE_STRIKES;
}

void sf_spend_reserves(Resolver *resolver, ReserveStep step)
{
    Battle *battle = resolver->battle;
    sf_mark_due(battle, VERB_BIT(VERB_RESERVE));
    FOR_EACH (Ship, ship, battle->ships)
        FOR_EACH (Order, order, ship->secrets.plot)
            order->is_due = order->is_due && is_step_for(order, step);
    sf_carry_out_marked(resolver, spend);
}
