// Exercising a game as the referee, a client or the page would, to see whether anything breaks.
#pragma once

#include "rules/ruleset.h"

// Builds the view and the plain report. Returns the report's template of orders, or an empty
// string.
const char *exercise_views(Arena *arena, const Ruleset *rules, const Facts *facts);

// Saves and loads a state, as a server does after each step, and builds one viewer's view of it.
State *exercise_save_and_load(Arena *arena, const Ruleset *rules, const State *state, int viewer);

// Plays so many steps or to the end, with a plain bot in each seat that is due.
void exercise_play(Arena *arena, const Ruleset *rules, State *state, int steps);
