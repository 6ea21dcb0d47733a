// Taking damage and mending it.
#pragma once

#include "rules/full_thrust/orders.h"
#include "rules/full_thrust/resolver.h"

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

bool ft_can_repair(const Ship *ship);
void ft_repair_ships(Resolver *resolver, const Orders *orders);
