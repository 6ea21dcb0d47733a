// Taking damage, threshold checks, and repairs.
#pragma once

#include "rules/full_thrust/play/resolver.h"
#include "rules/full_thrust/state/orders.h"

enum { MOST_PARTIES = 3 }; // Repair parties at work on one system.

// Everything that one attack does to one ship. It brings one threshold check at most.
typedef struct Attack {
    int ship;
    int blunt;       // Damage that armour takes first.
    int penetrating; // Damage that goes straight to the hull.
    Numbers needled; // Systems that are destroyed outright, as by a needle beam.
} Attack;

typedef LIST(Attack) Attacks;

// The list's attack on that ship, which is added if there is none yet.
Attack *ft_attack_on(Arena *arena, Attacks *attacks, int ship);

// Adds damage of which armour takes half, rounded up.
void ft_add_by_half_rule(Attack *attack, int damage);

void ft_apply_attacks(Resolver *resolver, Attacks attacks);

// Applies damage from one source at once.
void ft_damage_ship(Resolver *resolver, Attack attack);

// Takes a ship out of the battle, and the craft in its hangars with it.
void ft_remove_ship(Resolver *resolver, int ship, ShipStatus status);
void ft_surrender(Resolver *resolver, int ship);

// Changes the owner of a ship and of all that is in its bays.
void ft_hand_over(Battle *battle, int ship, int seat);

// The end of the turn: repair.c.
bool ft_can_repair(const Ship *ship);
// The damaged system that matters most of those not yet tried, or NONE.
int ft_most_urgent_repair(const Ship *ship, const bool *tried);
void ft_repair_ships(Resolver *resolver, const Orders *orders);
// After repairs, works out what each failed core system does to its ship.
void ft_check_core_systems(Resolver *resolver, const Orders *orders);
