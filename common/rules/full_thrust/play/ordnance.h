// Salvos and plasma bolts, launched or transmitted: phases 4, 6 and 8.
#pragma once

#include "rules/full_thrust/play/resolver.h"
#include "rules/full_thrust/state/orders.h"
#include "rules/full_thrust/state/state.h"

// How far the mount can place a marker, in mu.
int ft_marker_range(const System *mount, bool extended);

// Each takes what the order needs from the ship's stores, or says why it cannot. Checking runs
// them on a copy of the ship.
bool ft_spend_launch(Ship *ship, int mount, bool extended, int turn, Error *error);
bool ft_spend_load(const Battle *battle, Ship *ship, int mount, Load load, Error *error);

// Whether ft_spend_load would succeed.
bool ft_can_send(const Battle *battle, const Ship *ship, int mount, Load load, Error *error);

// The largest load of a kind that the transmitter could send now. Not for fighters or craft, which
// have a source.
int ft_largest_load(const Battle *battle, const Ship *ship, int mount, LoadKind kind);

// Spends for all of a ship's open orders, which come before any hidden load.
bool ft_spend_open_orders(const Battle *battle, Ship *ship, UnitOrders orders, Error *error);

// Whether a transmitter's class and grade let it move the load, in either direction.
bool ft_can_carry(const Battle *battle, const System *transmitter, Load load, Error *error);

// Takes a load that is known to be legal, or as much of it as is left.
void ft_take_load(const Battle *battle, Ship *ship, Load load);

// Salvos or mines left in working systems of one kind.
int ft_stock_left(const Ship *ship, SystemKind magazine, bool extended);

// The enemy ships that a marker could attack.
Numbers ft_ships_in_reach(Arena *arena, const Battle *battle, const Marker *marker);

// Copies each ship that sends a counter, once its open orders are paid for.
Senders ft_note_senders(Resolver *resolver, const Orders *orders);
// Phase 4: puts salvos, bolts and counters on the table.
void ft_place_markers(Resolver *resolver, const Orders *orders);
// Phase 6: gives each its target.
void ft_allocate_markers(Resolver *resolver, const Orders *orders);
// Phase 7: turns the counters over.
void ft_reveal_loads(Resolver *resolver, const Orders *loads, Senders senders);
// Phase 8: bolts, salvos, fighters and boarders attack.
void ft_ordnance_attacks(Resolver *resolver);
