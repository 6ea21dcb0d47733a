// Spending the batteries in mid-turn (H7.0).
#include "rules/star_fleet/play/gunnery.h"

// A delayed torpedo is finished, or a new one made larger, up to what the tube allows (FP1.96).
static bool top_up_plasma(WeaponType tube_type, int points, Charge *charge)
{
    if (charge->paid == 0 || charge->load != LOAD_STANDARD)
        return false;
    // A type F is armed differently from the start.
    WeaponType smallest = charge->type == PLASMA_F ? PLASMA_F : PLASMA_G;
    for (WeaponType type = smallest == PLASMA_F ? smallest : tube_type; type <= smallest; type++) {
        if (charge->paid + points >= sf_arming_cost(type, 3) &&
            (!sf_is_armed(charge) || type < charge->type)) {
            charge->must_fire |= !sf_is_armed(charge);
            charge->type = type;
            charge->turns = 3;
            charge->paid += points;
            return true;
        }
    }
    return false;
}

bool sf_arm_from_reserve(const Ship *ship, int tube, int points, Charge *charge)
{
    WeaponType type = ship->design->weapons[tube].type;
    if (sf_is_plasma(type))
        return top_up_plasma(type, points, charge);
    int steps = points / sf_arming_cost(DISRUPTOR, 1);
    if (type != DISRUPTOR || steps == 0 || charge->load == LOAD_OVERLOAD)
        return false;
    charge->load = charge->turns + steps > 1 ? LOAD_OVERLOAD : LOAD_STANDARD;
    charge->turns = 1;
    return true;
}

static Reason apply(Resolver *resolver, Ship *ship, const Order *order)
{
    Secrets *secrets = &ship->secrets;
    int tube = sf_next_weapon(order->weapons, 0);
    if (order->use == VERB_ARM) {
        if (!(ship->intact & order->weapons))
            return REASON_LOST;
        return sf_arm_from_reserve(ship, tube, order->amount, &secrets->charges[tube])
                   ? REASON_NONE
                   : REASON_NOT_READY;
    }
    if (order->use == VERB_REINFORCE) {
        if (ship->shields[order->shield] == 0)
            return REASON_LOST;
        secrets->reinforcement[order->shield] += order->amount;
    } else if (order->use == VERB_GENERAL) {
        secrets->general += order->amount / 2;
    } else {
        if (ship->ecm + ship->eccm + order->amount > sf_rating(ship, BOX_SENSOR))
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
