#pragma once

#include "rules/star_fleet/state/battle.h"

// The same battle, with a plain guess in place of each secret that the viewer lacks.
State *sf_guess_battle(Arena *arena, const Facts *facts);
