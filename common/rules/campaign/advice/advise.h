// Answers to the page's questions, so that the page need know no rules. Each question is an object
// whose `ask` is one of those in advise.c. Questions about a battle's table go to Full Thrust, with
// that battle's facts.
#pragma once

#include "rules/campaign/state/war.h"

// The Ruleset's `advise`.
bool war_advise(Arena *arena, const WarFacts *facts, Typed typed, const Field *question,
                Value *answer);
