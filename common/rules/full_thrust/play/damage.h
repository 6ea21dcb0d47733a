// Taking damage and mending it.
#pragma once

#include "rules/full_thrust/play/resolver.h"
#include "rules/full_thrust/state/orders.h"

enum { MOST_PARTIES = 3 };

// Everything that one attack does to one ship. It brings one threshold check at most.
typedef struct {
    int ship;
    int blunt;       // Fills armour first.
    int penetrating; // Goes straight to the hull.
    Numbers needled; // Systems that needle beams took.
} Attack;

typedef LIST(Attack) Attacks;

Attack *ft_attack_on(Arena *arena, Attacks *attacks, int ship);

// Armour takes half, rounded up.
void ft_add_by_half_rule(Attack *attack, int damage);

void ft_apply_attacks(Resolver *resolver, Attacks attacks);

// Damage from one source, applied at once. FTL damage is all penetrating.
void ft_damage_ship(Resolver *resolver, Attack attack);

// Takes a ship out of the battle, and the craft in its hangars with it.
void ft_remove_ship(Resolver *resolver, int ship, ShipStatus status);
void ft_surrender(Resolver *resolver, int ship);

// Changes the owner of a ship and of all that is in its bays.
void ft_hand_over(Battle *battle, int ship, int seat);

// At the end of the turn, after repairs.
void ft_tend_core_systems(Resolver *resolver, const Orders *orders);

bool ft_can_repair(const Ship *ship);
// The damaged system that matters most of those not yet tried, or NONE.
int ft_most_urgent_repair(const Ship *ship, const bool *tried);
void ft_repair_ships(Resolver *resolver, const Orders *orders);
