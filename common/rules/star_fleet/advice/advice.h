// Answers to the page's questions, so that the page need know no rules. An order is offered only if
// the parser has just accepted it. web/src/star_fleet/advice.ts has the shapes of the answers.
#pragma once

#include "rules/star_fleet/state/battle.h"

// Ruleset.advise.
bool sf_advise(Arena *arena, const BattleFacts *facts, Typed typed, const Field *question,
               Value *answer);
