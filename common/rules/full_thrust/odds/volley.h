// The exact odds of whatever mix of guns one ship fires at another.
#pragma once

#include "rules/chances.h"
#include "rules/full_thrust/state/battle.h"

typedef struct {
    double damage; // On average.
    Chances hull;  // Boxes lost, up to all that the target has.
} VolleyOdds;

// `guns` are numbers among the ship's systems.
VolleyOdds ft_volley_odds(Arena *arena, const Ship *ship, Numbers guns, const Ship *target);
