// Direct fire, and reserve power.
#pragma once

#include "rules/star_fleet/play/resolver.h"

// The first impulse of this turn in which a phaser, photon or disruptor may fire. It may be
// past 32.
int sf_first_ready_impulse(const Battle *battle, const Ship *ship, int weapon);

// What stands in the way of a shot as things lie, whatever the state of the weapon.
Reason sf_fire_obstacle(const Battle *battle, const Ship *ship, int weapon, Target target);

// 6D.
void sf_fire_directly(Resolver *resolver);

// What reserve power would make of a weapon's charge. False if it would do nothing.
bool sf_arm_from_reserve(const Ship *ship, int tube, int points, Charge *charge);

// Reserve power is spent just before it could matter: for shields, ahead of both kinds of attack.
typedef enum { BEFORE_STRIKES, BEFORE_LAUNCHES, BEFORE_FIRE } ReserveStep;

void sf_spend_reserves(Resolver *resolver, ReserveStep step);
