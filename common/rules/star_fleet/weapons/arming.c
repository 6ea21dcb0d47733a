// Arming and holding heavy weapons, a turn at a time.
#include "rules/star_fleet/play/energy.h"

static Payment refused(Charge charge, const char *fault)
{
    return (Payment){charge, .fault = fault};
}

static Payment hold_plasma(const Weapon *tube, Charge charge, const Order *order, WeaponType type)
{
    if (order->verb == VERB_DELAY || order->load != LOAD_STANDARD || type != charge.type)
        return refused(charge, "is fully armed, and can only be held or dropped (FP1.2)");
    return (Payment){charge, type == PLASMA_S ? 2 : tube->type != PLASMA_F};
}

static Payment pay_plasma(const Weapon *tube, Charge charge, const Order *order)
{
    WeaponType begun = charge.turns > 0 ? charge.type : tube->type;
    WeaponType type = order->type == NONE ? begun : (WeaponType)order->type;
    if (order->load == LOAD_OVERLOAD)
        return refused(charge, "is a plasma tube, and plasma has no overload (FP90.34)");
    if (order->load == LOAD_PROXIMITY)
        return refused(charge, "is a plasma tube, and only a photon has a proximity fuse (E4.3)");
    if (type < tube->type)
        return refused(charge, "cannot arm a larger torpedo than its own type (FP1.2)");
    if (sf_is_armed(&charge))
        return hold_plasma(tube, charge, order, type);
    if (charge.turns > 0 && (type == PLASMA_F) != (begun == PLASMA_F))
        return refused(charge, "has been paid for as another type, since a type F is armed "
                               "differently from the start; drop it first (FP1.2)");
    bool third = charge.turns == 2;
    if (order->verb == VERB_DELAY && !third)
        return refused(charge, "can be delayed only in place of its third payment (FP1.2)");
    if (order->load != LOAD_STANDARD && (!third || type == PLASMA_F))
        return refused(
            charge,
            order->load == LOAD_SHOTGUN
                ? "takes a shotgun load only at the third payment of a type R, S or G (FP7.0)"
                : "takes an enveloping load only at the third payment of a type R, S or G (FP5.0)");
    charge.type = type;
    charge.load = order->load;
    charge.turns += order->verb != VERB_DELAY;
    int points = sf_arming_cost(type, charge.turns) * (order->load == LOAD_STANDARD ? 1 : 2);
    charge.paid = third ? points : 0;
    return (Payment){charge, points};
}

static Payment pay_photon(Charge charge, const Order *order)
{
    int room = MOST_OVERLOAD - charge.overload;
    int added = order->load == LOAD_OVERLOAD ? (order->amount ? order->amount : room) : 0;
    if (added > room)
        return refused(charge, "takes at most 4 points of overload in all (E4.4)");
    if (order->load == LOAD_PROXIMITY && charge.overload > 0)
        return refused(charge, "is overloaded, and cannot take a proximity fuse (E4.3)");
    bool held = sf_is_armed(&charge);
    int warp = added + (held ? 0 : sf_arming_cost(PHOTON, ++charge.turns));
    charge.overload += added;
    if (order->load != LOAD_STANDARD || order->says_standard)
        charge.load = charge.overload > 0 ? LOAD_OVERLOAD : order->load;
    return (Payment){charge, warp + held, warp};
}

Payment sf_pay_tube(const Weapon *tube, Charge charge, const Order *order)
{
    Order unasked = sf_order(VERB_ARM, NONE);
    if (!order && charge.turns == 0)
        return (Payment){charge};

    order = order ? order : &unasked;
    if (sf_is_plasma(tube->type))
        return pay_plasma(tube, charge, order);
    if (order->verb == VERB_DELAY || order->type != NONE || order->load == LOAD_ENVELOPING ||
        order->load == LOAD_SHOTGUN)
        return refused(charge, "is not a plasma tube (FP1.0)");
    if (tube->type == PHOTON)
        return pay_photon(charge, order);
    if (order->load == LOAD_PROXIMITY || order->amount)
        return refused(charge, "is armed either as standard or as an overload (E3.0)");
    charge.turns = 1;
    charge.load = order->load;
    return (Payment){charge, sf_arming_cost(DISRUPTOR, 1) * (order->load == LOAD_OVERLOAD ? 2 : 1)};
}

bool sf_cannot_be_held(const Charge *charge)
{
    return sf_is_armed(charge) &&
           (charge->type == PLASMA_R || charge->type == DISRUPTOR || charge->must_fire ||
            charge->load == LOAD_ENVELOPING || charge->load == LOAD_SHOTGUN);
}
