// The exact odds of a shot by any weapon.
#pragma once

#include "rules/chances.h"
#include "rules/star_fleet/weapons/shot.h"

// The chance of each amount of damage, for a shot that has yet to be rolled.
Chances sf_shot_chances(Arena *arena, PlasmaOptions options, const Shot *shot);
