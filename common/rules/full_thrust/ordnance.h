// Salvos and plasma bolts, launched or transmitted: phases 4, 6 and 8.
#pragma once

#include "rules/full_thrust/orders.h"
#include "rules/full_thrust/resolver.h"

// How far the mount can place a marker, in mu.
int ft_marker_range(const System *mount, bool extended);

// Each takes what the order needs from the ship's stores, or says why it cannot. Checking runs
// them on a copy of the ship.
bool ft_spend_launch(Ship *ship, int mount, bool extended, int turn, Error *error);
bool ft_spend_load(const Battle *battle, Ship *ship, int mount, Load load, Error *error);
Ship ft_scratch_ship(Arena *arena, const Ship *ship);

// Salvos left in working magazines of one kind.
int ft_salvos_left(const Ship *ship, SystemKind magazine, bool extended);

// The enemy ships that a marker could attack.
Numbers ft_ships_in_reach(Arena *arena, const Battle *battle, const Marker *marker);

void ft_place_markers(Resolver *resolver, const Orders *orders);
void ft_allocate_markers(Resolver *resolver, const Orders *orders);
void ft_reveal_loads(Resolver *resolver, const Orders *loads);
void ft_ordnance_attacks(Resolver *resolver);
