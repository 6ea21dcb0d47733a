// Random Full Thrust battles.
#pragma once

#include "random/random_game.h"
#include "rules/full_thrust/state/battle.h"

// Braces mark a blank to be filled at random.
typedef struct {
    Window window;
    const char *text;
} OrderForm;

extern const OrderForm ORDER_FORMS[]; // Ends with a NULL text.

void random_design(Arena *arena, Dice *dice, Value *designs, const char *name);
const Value *random_scenario(Arena *arena, Dice *dice);
const char *random_orders(Arena *arena, const Facts *facts, Dice *dice, Numbers *forms);
