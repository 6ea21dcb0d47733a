// Arming and holding the weapon in a tube: by a payment on each energy form, or from reserve power.
#pragma once

#include "rules/star_fleet/design/weapon_types.h"

// What is in a tube.
struct Charge {
    WeaponType type; // A plasma tube may hold a smaller type than its own.
    Load load;
    int turns;      // Of arming that have been paid. 0 if the tube is empty.
    int overload;   // Points added by `overload N`.
    int paid;       // Points toward a plasma torpedo's last turn of arming, in this turn.
    bool must_fire; // Reserve power finished it, so it cannot be held.
    int pseudo;     // The number of the tube's one pseudo-plasma, once that is launched.
};

// What an `arm` or `delay` order asks of a tube.
struct Arming {
    int type; // A WeaponType, or NONE for whatever the tube has begun or is made for.
    Load load;
    int overload;       // The N of `overload N`, or 0.
    bool says_standard; // The order has the word "standard", which takes off a proximity fuse.
    bool delays;
};

// One turn's payment for one tube.
struct Payment {
    Charge charge; // As the payment leaves it.
    int points;
    int warp_points;   // Those of them that must be warp power.
    const char *fault; // Why it is refused, in words that follow the tube's name; or NULL.
};

// This turn's payment for a tube of that type. If nothing is asked, whatever was begun goes on.
Payment sf_pay_tube(WeaponType tube, Charge charge, const Arming *asked_or_null);

static inline Payment sf_refuse_payment(Charge charge, const char *fault)
{
    return (Payment){charge, .fault = fault};
}

// Spends points of reserve power on the charge in a tube of that type. False if they would do
// nothing.
bool sf_arm_from_reserve(int revision, WeaponType tube, int points, Charge *charge);

// The `arm_from_reserve` of a heavy weapon that cannot be armed that way.
bool sf_takes_no_reserve(Charge *charge, int points);

static inline int sf_arming_turns(WeaponType type)
{
    return SF_WEAPONS[type]->arming.turns;
}

// In points. Turns count from 1.
static inline int sf_arming_cost(WeaponType type, int turn)
{
    return SF_WEAPONS[type]->arming.costs[turn - 1];
}

bool sf_takes_load(WeaponType type, Load load);
bool sf_can_hold(WeaponType type);
bool sf_is_armed(const Charge *charge);

// True if the charge is armed, and is thrown away if it is still in the tube at the turn's end.
bool sf_cannot_be_held(const Charge *charge);

void sf_empty_tube(Charge *charge);
