// The sequence of play: who is asked, and what happens when they have answered.
#pragma once

#include "rules/star_fleet/state/battle.h"

// Ruleset.wait and Ruleset.step.
Wait sf_wait(Arena *arena, const Battle *battle);
void sf_step(Arena *arena, Battle *battle, const Step *step);
