// What all plasma torpedoes share: their sizes, their warheads and their arming. Direct fire is in
// direct_plasma.h, and launch and flight are in play/torpedoes.h.
#pragma once

#include "rules/star_fleet/weapons/arming.h"

// The types of plasma torpedo that a revision has, largest first.
WeaponTypes sf_plasma_types(int revision);

// True if the first is a larger plasma torpedo than the second.
bool sf_is_larger_plasma(WeaponType type, WeaponType other);

// A plasma torpedo's strength after flying so far.
static inline int sf_warhead(WeaponType type, int hexes)
{
    return SF_WEAPONS[type]->plasma.warhead(hexes);
}

// The plasma cases of sf_pay_tube and sf_arm_from_reserve.
Payment sf_pay_plasma(WeaponType tube, Charge charge, const Arming *asked);
bool sf_arm_plasma_from_reserve(int revision, WeaponType tube, int points, Charge *charge);
