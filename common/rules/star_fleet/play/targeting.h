// How one unit sees another: bearing, facing shield, lock-on, range and electronic warfare.
#pragma once

#include "rules/star_fleet/state/battle.h"

// The bearing of one counter from another's bow.
int sf_bearing(const Counter *from, const Counter *to);

// The shield that a ship shows to a counter.
int sf_facing_shield(const Battle *battle, const Ship *ship, const Counter *other);

int sf_range(const Counter *a, const Counter *b);

Target sf_ship_target(const Battle *battle, const Ship *ship);

// A target's counter. NULL if it is not on the map, or is still only "the nearest".
const Counter *sf_counter_of(const Battle *battle, Target target);
Ship *sf_ship_of(const Battle *battle, Target target); // NULL if it is not a ship.

// The unit that a target stands for now, or TARGET_NONE if there is none. For the nearest torpedo,
// only those in `arc` count.
Target sf_find_target(const Battle *battle, const Ship *ship, Target target, Arc arc);

// What a torpedo is flying at: a ship, or that ship's wild weasel.
Target sf_torpedo_target(const Battle *battle, const Torpedo *torpedo);

bool sf_has_lock_on(const Battle *battle, const Ship *ship, Target target);
int sf_effective_range(const Battle *battle, const Ship *ship, Target target);

// A target's ECM from every source, as seen from a hex.
int sf_ecm_of(const Battle *battle, Target target, Hex from);

// A ship's ECCM, which does nothing while it has a weasel out or is cloaked.
int sf_eccm_of(const Ship *ship);

// The cloak's penalty if hits on the target go through its chart, else 0.
int sf_cloak_chart(const Battle *battle, Target target);

// A shot with one of a ship's weapons, as it is now loaded, ready to roll.
Shot sf_aim(const Battle *battle, const Ship *ship, int weapon, Target target);

// Where a weapon can fire directly.
Arc sf_firing_arc(const Battle *battle, const Weapon *weapon);
