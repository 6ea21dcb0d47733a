// What the arming of every tube has in common. The rest is in plasma.c and each heavy weapon's
// file.
#include "rules/star_fleet/weapons/arming.h"

#include <stdlib.h>

#include "rules/star_fleet/weapons/plasma.h"

static Payment pay_heavy_weapon(WeaponType type, Charge charge, const Arming *asked)
{
    const HeavyRules *heavy = &SF_WEAPONS[type]->heavy;
    if (asked->delays || asked->type != NONE || asked->load == LOAD_ENVELOPING ||
        asked->load == LOAD_SHOTGUN)
        return sf_refuse_payment(charge, "is not a plasma tube (FP1.0)");
    if (!sf_takes_load(type, asked->load) || (asked->overload && !heavy->most_overload))
        return sf_refuse_payment(charge, heavy->load_fault);
    return heavy->pay(charge, asked);
}

Payment sf_pay_tube(WeaponType tube, Charge charge, const Arming *asked_or_null)
{
    static const Arming CARRY_ON = {.type = NONE};
    if (!asked_or_null && charge.turns == 0)
        return (Payment){charge};
    const Arming *asked = asked_or_null ? asked_or_null : &CARRY_ON;
    switch (SF_WEAPONS[tube]->family) {
    case FAMILY_HEAVY:
        return pay_heavy_weapon(tube, charge, asked);
    case FAMILY_PLASMA:
        return sf_pay_plasma(tube, charge, asked);
    case FAMILY_PHASER: // Never in a tube.
        break;
    }
    abort();
}

bool sf_arm_from_reserve(int revision, WeaponType tube, int points, Charge *charge)
{
    switch (SF_WEAPONS[tube]->family) {
    case FAMILY_HEAVY:
        return SF_WEAPONS[tube]->heavy.arm_from_reserve(charge, points);
    case FAMILY_PLASMA:
        return sf_arm_plasma_from_reserve(revision, tube, points, charge);
    case FAMILY_PHASER: // Never in a tube.
        break;
    }
    abort();
}

bool sf_takes_no_reserve(Charge *charge, int points)
{
    (void)charge;
    (void)points;
    return false;
}

bool sf_takes_load(WeaponType type, Load load)
{
    return load == LOAD_STANDARD || (SF_WEAPONS[type]->loads & LOAD_BIT(load));
}

bool sf_can_hold(WeaponType type)
{
    return SF_WEAPONS[type]->holding_cost != CANNOT_BE_HELD;
}

bool sf_is_armed(const Charge *charge)
{
    return charge->turns == sf_arming_turns(charge->type);
}

bool sf_cannot_be_held(const Charge *charge)
{
    return sf_is_armed(charge) && (!sf_can_hold(charge->type) || charge->must_fire ||
                                   charge->load == LOAD_ENVELOPING || charge->load == LOAD_SHOTGUN);
}

void sf_empty_tube(Charge *charge)
{
    *charge = (Charge){charge->type, .pseudo = charge->pseudo};
}
