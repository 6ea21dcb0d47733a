// The steps that the roll of a shot is made of. Each fills in its part of the shot's working.
#pragma once

#include "rules/star_fleet/weapons/shot.h"

// The product of two whole shares.
enum { BOTH_SHARES_WHOLE = WHOLE_SHARE * WHOLE_SHARE };

// Rolls one die, and adds `shift` to it. Returns true if that is `needed` or less.
static inline bool sf_roll_to_hit(Shot *shot, int needed, int shift, Dice *dice)
{
    shot->needed = needed;
    shot->hit_die = dice_roll(dice);
    return shot->hit = shot->hit_die + shift <= needed;
}

// ECM weakens a plasma torpedo's hit, where it would spoil another weapon's aim.
static inline void sf_roll_ecm_share(Shot *shot, Dice *dice)
{
    if (shot->shift == 0)
        return;
    shot->ecm_die = dice_roll(dice);
    shot->ecm_share = sf_proximity_share(shot->ecm_die + shot->shift);
}

static inline void sf_roll_cloak_share(Shot *shot, Dice *dice)
{
    if (!shot->cloak)
        return;
    shot->cloak_die = dice_roll(dice);
    shot->cloak_share = sf_cloak_share(shot->cloak_die + shot->cloak - FULL_CLOAK_PENALTY);
}

// What both shares leave of some damage, with a half rounded up.
static inline int sf_rounded_share(const Shot *shot, int damage)
{
    return (damage * shot->ecm_share * shot->cloak_share + BOTH_SHARES_WHOLE / 2) /
           BOTH_SHARES_WHOLE;
}
