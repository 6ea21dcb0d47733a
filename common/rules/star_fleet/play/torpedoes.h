// Plasma torpedoes as seeking weapons.
#pragma once

#include "rules/star_fleet/play/resolver.h"

// A torpedo's own ECCM, the longest effective range of a launch, and how long a destroyed tube can
// still launch.
enum { TORPEDO_ECCM = 3, LAUNCH_REACH = 35, DOOMED_TUBE_IMPULSES = 8 };

// What forbids a launch from where the ships now stand, whatever is in the tube.
Reason sf_launch_obstacle(const Battle *battle, const Ship *ship, int tube, Target target);

// True if the tube was destroyed too long before that time to launch what it held (FP1.7).
bool sf_is_past_launching(const Ship *ship, int tube, int time);

// Whether the ship has fired a plasma shotgun in this impulse.
bool sf_has_just_fired_shotgun(const Battle *battle, const Ship *ship);

// A torpedo as it would leave the tube, with no number yet.
Torpedo sf_new_torpedo(const Battle *battle, const Ship *ship, int tube, Target target);

// Flies a torpedo toward a hex for one impulse. Returns true if it made its high-energy turn.
bool sf_fly(const Resolver *resolver, Torpedo *torpedo, Hex goal);

// A torpedo's strength, by its type, the distance flown and the phaser damage taken. The type is a
// secret of its seat.
int sf_strength_of(const Torpedo *torpedo);

// The shield that a torpedo strikes, once it shares its target's hex.
int sf_struck_shield(const Ship *ship, const Torpedo *torpedo);

// The steps of an impulse, by their numbers in the sequence of play.
void sf_launch_torpedoes(Resolver *resolver); // 6B6
void sf_move_torpedoes(Resolver *resolver);   // 6A2
void sf_strike(Resolver *resolver);           // 6A3

// Removes the torpedoes with no strength left, and those whose target has gone.
void sf_remove_spent_torpedoes(Resolver *resolver);
