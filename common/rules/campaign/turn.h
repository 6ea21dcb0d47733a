// The sequence of a week, which is a campaign's turn: what the war waits for, and what happens when
// that comes.
#pragma once

#include "rules/campaign/state/war.h"

// The Ruleset's `wait`, `step` and `known_window`.
Wait war_wait(Arena *arena, const War *war);
void war_step(Arena *arena, War *war, const Step *step);
Wait war_known_window(Arena *arena, const WarFacts *facts);
