// Random Star Fleet Battles games.
#pragma once

#include "random/random_game.h"
#include "rules/star_fleet/state/battle.h"

// Braces mark a blank to be filled at random.
typedef struct {
    bool is_energy;
    const char *text;
} DuelForm;

extern const DuelForm DUEL_FORMS[]; // Ends with a NULL text.

const Value *random_duel(Arena *arena, Dice *dice);
const char *random_duel_orders(Arena *arena, const Facts *facts, Dice *dice, Numbers *forms);
