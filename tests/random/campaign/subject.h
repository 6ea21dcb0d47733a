// Random campaigns.
#pragma once

#include "random/random_game.h"
#include "rules/campaign/state/war.h"

// Braces mark a blank to be filled at random. Ends with NULL.
extern const char *const WEEK_FORMS[];

const Value *random_war(Arena *arena, Dice *dice);
const char *random_war_orders(Arena *arena, const Facts *facts, Dice *dice, Numbers *forms);
