// The exact odds of the fight aboard a ship.
#pragma once

#include "rules/chances.h"

// `attackers` is the factors that get aboard.
double ft_capture_chance(Arena *arena, Chances attackers, int defenders);
