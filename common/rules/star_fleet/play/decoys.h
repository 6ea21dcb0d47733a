// Hiding from the enemy: the cloaking device and the wild weasel.
#pragma once

#include "rules/star_fleet/play/resolver.h"

// Steps 6B2 and 6B3 of the sequence of play: switches and fades cloaks, then rolls to keep or
// regain lock-on.
void sf_run_cloaks(Resolver *resolver);

// Step 6B8.
void sf_launch_weasels(Resolver *resolver);

// Ends each weasel that has finished exploding, or whose ship has voided it by how it moves.
void sf_end_void_weasels(Resolver *resolver);

// These act on the weasel of the ship that is given.
void sf_end_weasel(Resolver *resolver, Ship *ship);
void sf_damage_weasel(Resolver *resolver, Ship *ship, int damage);
