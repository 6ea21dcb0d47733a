// The exact odds of the fight aboard a ship.
#pragma once

#include "rules/chances.h"

// The chance that the ship is taken. `attackers` has the chance of each number of factors getting
// aboard.
double ft_capture_chance(Arena *arena, Chances attackers, int defenders);
