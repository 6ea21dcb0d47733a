// The rules of direct-fire plasma: what is forbidden, the hit tables, and the damage.
#include "rules/star_fleet/weapons/direct_plasma.h"

#include "rules/star_fleet/weapons/plasma.h"
#include "rules/star_fleet/weapons/rolls.h"

const char *sf_direct_fire_ban(PlasmaOptions options, WeaponType type, Load load)
{
    if (options.direct == DIRECT_OFF)
        return "plasma is not fired directly in this game: the option plasma-direct is off, which "
               "leaves out FP90.0";
    bool fp90 = options.direct == DIRECT_FP90;
    if (load == LOAD_PSEUDO)
        return fp90 ? "a pseudo-plasma torpedo cannot be fired directly (FP90.21)"
                    : "a pseudo-plasma torpedo cannot be fired as a bolt (FP8.0)";
    if (load == LOAD_OVERLOAD)
        return fp90 ? "a plasma torpedo cannot be overloaded (FP90.34)"
                    : "a plasma bolt cannot be overloaded (FP8.0)";
    if (fp90 && load == LOAD_ENVELOPING)
        return "an enveloping torpedo cannot be fired directly (FP90.22)";
    if (fp90 && load == LOAD_SHOTGUN)
        return "a plasma shotgun cannot be fired directly (FP90.24)";
    return fp90 && SF_WEAPONS[type]->plasma.is_light
               ? "a type-F torpedo cannot be fired directly (FP90.23)"
               : NULL;
}

int sf_direct_plasma_needs(PlasmaOptions options, int effective_range)
{
    return options.direct == DIRECT_FP90 ? 5 - COLUMN(effective_range, 5, 10, 15, 20, 31)
                                         : 4 - COLUMN(effective_range, 5, 10, 20, 30);
}

// Under FP8.0 a swivel tube bolts only through the middle 120 degrees of its 180.
Arc sf_direct_plasma_arc(PlasmaOptions options, Arc arc)
{
    if (options.direct != DIRECT_FP8)
        return arc;
    switch (arc) {
    case ARC(-6, 6):
        return ARC_FA;
    case ARC(-10, 2):
        return ARC(-8, 0);
    case ARC(-2, 10):
        return ARC(0, 8);
    default:
        return arc;
    }
}

// FP90.4. ECM does not spoil the aim, but weakens a hit as it would a seeking torpedo's. A hit does
// half the warhead, and the fraction is dropped once, at the end.
static void roll_fp90(PlasmaOptions options, int needed, Shot *shot, Dice *dice)
{
    if (!options.cloak_replaces_ecm)
        shot->shift = sf_shift(shot->ecm - shot->eccm);
    if (!sf_roll_to_hit(shot, needed, 0, dice))
        return;
    sf_roll_ecm_share(shot, dice);
    sf_roll_cloak_share(shot, dice);
    shot->damage = shot->strength * shot->ecm_share * shot->cloak_share / (2 * BOTH_SHARES_WHOLE);
}

// FP8.0. A bolt is rolled like a heavy weapon that does half the warhead.
static void roll_bolt(int needed, Shot *shot, Dice *dice)
{
    if (!sf_roll_to_hit(shot, needed, shot->shift, dice))
        return;
    sf_roll_cloak_share(shot, dice);
    shot->damage = sf_rounded_share(shot, shot->strength / 2);
}

void sf_roll_direct_plasma(PlasmaOptions options, Shot *shot, Dice *dice)
{
    int needed = sf_direct_plasma_needs(options, shot->effective);
    shot->strength = sf_warhead(shot->type, shot->range);
    if (options.direct == DIRECT_FP90)
        roll_fp90(options, needed, shot, dice);
    else
        roll_bolt(needed, shot, dice);
}

int sf_direct_plasma_feedback(PlasmaOptions options, const Shot *shot)
{
    return shot->range == 0 && options.direct != DIRECT_FP90 ? shot->strength / 4 : 0;
}
