// What a page asks, so that it need know no rules. Each question is an object whose `ask` is one of
// those in advise.c. Questions about a battle's table go to Full Thrust, with that battle's facts.
#pragma once

#include "rules/ruleset.h"

bool war_advise(Arena *arena, const Facts *facts, Typed typed, const Field *question,
                Value *answer);
