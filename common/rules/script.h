// Resolving a script of several seats' orders, with no server and nothing sealed.
#pragma once

#include "rules/ruleset.h"

typedef struct {
    Remarks faults, warnings; // By the script's own line numbers.
    Passages earlier_turns;   // The viewer's story of turns before the last one reported.
} ScriptResult;

// Plays until the last window named is behind and someone is due, or to the first bad order.
ScriptResult script_run(Arena *arena, const Scenario *scenario, State *state, const char *text,
                        Dice *dice, int viewer);
