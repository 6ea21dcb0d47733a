// The sequence of play: who is asked, and what happens when they have answered.
#pragma once

#include "rules/star_fleet/state/battle.h"

Wait sf_wait(Arena *arena, const State *state);
void sf_step(Arena *arena, State *state, const Step *step);
