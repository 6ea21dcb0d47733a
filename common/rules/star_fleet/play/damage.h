// From a hit to the boxes that it destroys. Damage is gathered into volleys, one for each shield
// that is hit, and all are then applied together.
#pragma once

#include "rules/star_fleet/play/resolver.h"

// Adds to the volley on a shield. With NONE for the shield, the damage envelops the ship, and is a
// volley of its own.
void sf_add_damage(Resolver *resolver, const Ship *ship, int shield, int bearing, int damage);

// Adds to the volley on whichever shield faces a counter. Returns that shield.
int sf_add_damage_from(Resolver *resolver, const Ship *ship, const Counter *source, int damage);

// Adds the damage that a ship's own weapon does to it, on the shield that faces its target.
void sf_feed_back(Resolver *resolver, const Ship *ship, const Counter *target, int damage);

// Divides an enveloping torpedo's damage among shields of those strengths.
void sf_spread_enveloping(const int shields[SHIELDS], int damage, int shares[SHIELDS]);

// Applies every volley, and then every explosion that follows from them.
void sf_apply_volleys(Resolver *resolver);

// Rolls one volley's internal damage on the damage allocation chart. `bearings` are the directions
// that it came from, since only a phaser that bears that way can be hit.
void sf_allocate_damage(Resolver *resolver, Ship *ship, int points, Arc bearings);
