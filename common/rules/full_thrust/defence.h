// Phase 7: point defence, assigned blind and rolled against the truth.
#pragma once

#include "rules/full_thrust/orders.h"
#include "rules/full_thrust/resolver.h"

typedef struct {
    int ship, mount, marker;
} Defence;

typedef LIST(Defence) Defences;

// A hidden load threatens every ship near it, since it might be plasma.
bool ft_threatens(const Battle *battle, const Marker *marker, const Ship *ship);

// Whether the mount may shoot at the marker, as far as its load is known. `covered` lists the
// friends that the ship's ADFCs have taken on this turn, and grows if this takes on another.
bool ft_can_engage(Arena *arena, const Battle *battle, const Ship *ship, const System *mount,
                   const Marker *marker, Numbers *covered);

bool ft_can_defend(Arena *arena, const Battle *battle, const Ship *ship);

// What the ship does when it is given no order.
Defences ft_default_defences(Arena *arena, const Battle *battle, const Ship *ship);

Defences ft_assign_defences(Resolver *resolver, const Orders *orders);
void ft_roll_defences(Resolver *resolver, Defences defences);
