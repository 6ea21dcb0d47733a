// Moving ships, and changing how they move.
#pragma once

#include "rules/star_fleet/play/resolver.h"

// Where a manoeuvre takes a counter.
Position sf_position_after(Position from, Manoeuvre manoeuvre);

// True if the ship's turn mode, or its last sideslip, allows that with its next hex.
bool sf_may_manoeuvre(const Ship *ship, Manoeuvre manoeuvre);

// The way to steer toward a hex or away from it, short of running into a fixed edge.
Manoeuvre sf_steer(const Battle *battle, const Ship *ship, Hex other, bool away);

// Sets a speed, and announces it.
void sf_set_speed(Resolver *resolver, Ship *ship, int speed);

// The steps of an impulse, by their numbers in the sequence of play.
void sf_move_ships(Resolver *resolver);       // 6A2
void sf_float_map(Resolver *resolver);        // After 6A3
void sf_announce_changes(Resolver *resolver); // 6A4: of speed, and of erratic manoeuvres
void sf_call_stops(Resolver *resolver);       // 6B11
void sf_switch_erratic(Resolver *resolver);   // 6E

// At the turn's end, takes off a floating map each ship that was ordered to disengage and is far
// enough away or going fast enough.
void sf_disengage_ships(Resolver *resolver);
