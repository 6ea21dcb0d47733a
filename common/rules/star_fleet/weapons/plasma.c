// Arming and holding plasma torpedoes (FP1.2, FP1.9).
#include "rules/star_fleet/weapons/plasma.h"

bool sf_is_larger_plasma(WeaponType type, WeaponType other)
{
    return SF_WEAPONS[type]->plasma.size > SF_WEAPONS[other]->plasma.size;
}

WeaponTypes sf_plasma_types(int revision)
{
    WeaponTypes all = sf_weapon_types(revision);
    WeaponTypes sorted = {0};
    FOR_EACH (const WeaponType, type, all) {
        if (!sf_is_plasma(*type))
            continue;
        int slot = sorted.count++;
        for (; slot > 0 && sf_is_larger_plasma(*type, sorted.items[slot - 1]); slot--)
            sorted.items[slot] = sorted.items[slot - 1];
        sorted.items[slot] = *type;
    }
    return sorted;
}

static bool is_light(WeaponType type)
{
    return SF_WEAPONS[type]->plasma.is_light;
}

static Payment hold(WeaponType tube, Charge charge, const Arming *asked, WeaponType type)
{
    if (asked->delays || asked->load != LOAD_STANDARD || type != charge.type)
        return sf_refuse_payment(charge, "is fully armed, and can only be held or dropped (FP1.2)");
    return (Payment){charge,
                     is_light(tube) || !sf_can_hold(type) ? 0 : SF_WEAPONS[type]->holding_cost};
}

static const char *load_fault(Load load)
{
    if (load == LOAD_SHOTGUN)
        return "takes a shotgun load only at the third payment of a type R, S or G (FP7.0)";
    if (load == LOAD_ENVELOPING)
        return "takes an enveloping load only at the third payment of a type R, S or G (FP5.0)";
    return "is a plasma tube, and takes no such load (FP1.2)";
}

Payment sf_pay_plasma(WeaponType tube, Charge charge, const Arming *asked)
{
    WeaponType begun = charge.turns > 0 ? charge.type : tube;
    WeaponType type = asked->type == NONE ? begun : (WeaponType)asked->type;
    if (asked->load == LOAD_OVERLOAD)
        return sf_refuse_payment(charge, "is a plasma tube, and plasma has no overload (FP90.34)");
    if (asked->load == LOAD_PROXIMITY)
        return sf_refuse_payment(charge,
                                 "is a plasma tube, and only a photon has a proximity fuse (E4.3)");
    if (sf_is_larger_plasma(type, tube))
        return sf_refuse_payment(charge, "cannot arm a larger torpedo than its own type (FP1.2)");
    if (sf_is_armed(&charge))
        return hold(tube, charge, asked, type);
    if (charge.turns > 0 && is_light(type) != is_light(begun))
        return sf_refuse_payment(charge,
                                 "has been paid for as another type, since a type F is armed "
                                 "differently from the start; drop it first (FP1.2)");
    bool is_last = charge.turns == sf_arming_turns(type) - 1;
    if (asked->delays && !is_last)
        return sf_refuse_payment(charge,
                                 "can be delayed only in place of its third payment (FP1.2)");
    if (asked->load != LOAD_STANDARD && (!is_last || !sf_takes_load(type, asked->load)))
        return sf_refuse_payment(charge, load_fault(asked->load));
    charge.type = type;
    charge.load = asked->load;
    charge.turns += !asked->delays;
    int points = sf_arming_cost(type, charge.turns) * (asked->load == LOAD_STANDARD ? 1 : 2);
    charge.paid = is_last ? points : 0;
    return (Payment){charge, points};
}

// A delayed torpedo is finished, or a new one made larger, up to what the tube allows (FP1.96).
bool sf_arm_plasma_from_reserve(int revision, WeaponType tube, int points, Charge *charge)
{
    if (charge->paid == 0 || charge->load != LOAD_STANDARD)
        return false;
    WeaponTypes types = sf_plasma_types(revision);
    FOR_EACH (const WeaponType, type, types) {
        int turns = sf_arming_turns(*type);
        if (sf_is_larger_plasma(*type, tube) || is_light(*type) != is_light(charge->type) ||
            charge->paid + points < sf_arming_cost(*type, turns) ||
            (sf_is_armed(charge) && !sf_is_larger_plasma(*type, charge->type)))
            continue;
        charge->must_fire |= !sf_is_armed(charge);
        charge->type = *type;
        charge->turns = turns;
        charge->paid += points;
        return true;
    }
    return false;
}
