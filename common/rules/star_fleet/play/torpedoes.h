// Plasma torpedoes as seeking weapons.
#pragma once

#include "rules/star_fleet/play/resolver.h"

enum { TORPEDO_ECCM = 3, LAUNCH_REACH = 35, DOOMED_TUBE_IMPULSES = 8 };

// What stands in the way of launching at a ship now, whatever is in the tube.
Reason sf_launch_obstacle(const Battle *battle, const Ship *ship, int tube, Target target);

// Whether the tube was destroyed too long before that time, or in an earlier turn (FP1.7).
bool sf_is_past_launching(const Ship *ship, int tube, int time);

// Whether the ship has fired a plasma shotgun in this impulse.
bool sf_has_just_fired_shotgun(const Battle *battle, const Ship *ship);

// A torpedo as it would leave the tube, with no number yet.
Torpedo sf_new_torpedo(const Battle *battle, const Ship *ship, int tube, Target target);

// One impulse of flight toward a hex. Returns whether that went on its one sharp turn.
bool sf_fly(const Resolver *resolver, Torpedo *torpedo, Hex goal);

// By the table, the distance flown and the phaser damage taken. It reads secrets.
int sf_strength_of(const Torpedo *torpedo);

// The shield that it strikes, once it shares its target's hex.
int sf_struck_shield(const Ship *ship, const Torpedo *torpedo);

void sf_launch_torpedoes(Resolver *resolver); // 6B6
void sf_move_torpedoes(Resolver *resolver);   // 6A2
void sf_strike(Resolver *resolver);           // 6A3

// Removes those with no strength left, and those whose target has gone.
void sf_remove_spent_torpedoes(Resolver *resolver);
