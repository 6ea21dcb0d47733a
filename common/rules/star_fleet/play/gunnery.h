// Direct fire by phasers, heavy weapons and plasma.
#pragma once

#include "rules/star_fleet/play/resolver.h"

// The first impulse of this turn in which a phaser or a heavy weapon may fire. It may be past 32.
int sf_first_ready_impulse(const Battle *battle, const Ship *ship, int weapon);

// What forbids a shot from where the units now stand, whether or not the weapon is ready.
Reason sf_fire_obstacle(const Battle *battle, const Ship *ship, int weapon, Target target);

// Step 6D of the sequence of play.
void sf_fire_directly(Resolver *resolver);
