// The odds of one die of any gun, found by running the gun's own `fire` on every way that the dice
// can fall.
#pragma once

#include "rules/full_thrust/design/system_queries.h"

// One way that a die may fall, with any further dice that it earns.
typedef struct {
    double chance;
    int blunt, penetrating; // As in an Attack.
    int systems_destroyed;
} DieOutcome;

typedef LIST(DieOutcome) DieOutcomes;

// The chances add up to 1. After `most_trials`, further re-rolls are taken to be 1s; the shortest
// runs of dice are tried first, so only the least likely are cut short.
DieOutcomes ft_die_outcomes(Arena *arena, const System *gun, int needed, int screen,
                            int most_trials);
