// The sequence of a turn: what the battle waits for, and what happens when that comes.
#pragma once

#include "rules/full_thrust/state/state.h"

// The Ruleset's `wait` and `step`.
Wait ft_wait(Arena *arena, const BattleState *state);
void ft_step(Arena *arena, BattleState *state, const Step *step);

// The battle's open window, which follows from public facts alone.
Wait ft_window(Arena *arena, const Battle *battle);
