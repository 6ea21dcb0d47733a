// Doing with a game what the referee, a client or the page would.
#pragma once

#include "rules/ruleset.h"

// Its view and its report, laid out. Returns the report's orders, or empty.
const char *use_show(Arena *arena, const Ruleset *rules, const Facts *facts);

// Saves and loads it, as a server does after each step, and shows it to one viewer.
State *use_keep(Arena *arena, const Ruleset *rules, const State *state, int viewer);

// Plays so many steps or to the end, with a plain bot in each seat that is due.
void use_play(Arena *arena, const Ruleset *rules, State *state, int steps);
