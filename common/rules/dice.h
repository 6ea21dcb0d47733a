// Dice as the rules see them. Where they come from is the caller's business.
#pragma once

#include "base/text.h"

typedef struct Dice Dice;

struct Dice {
    // A number from 0 to sides - 1, for die number `thrown`.
    int (*draw)(Dice *dice, int sides);
    // For dice_branch.
    Dice *(*branch)(Arena *arena, Dice *dice, const char *key);
    // How many the game has thrown, counting the one being drawn.
    int thrown;
    // Listed dice stand only for d6s, so their lots always go to the first candidate.
    bool lots_go_first;
};

int dice_roll(Dice *dice);

// One of `candidates`, counting from 0.
int dice_lot(Dice *dice, int candidates);

// Dice of their own for one matter, numbered on from `thrown`, so that neither their faces nor
// their numbers tell of what was thrown for another. Each key serves once in a game.
Dice *dice_branch(Arena *arena, Dice *dice, const char *key, int thrown);

// Practice dice, for what-ifs, tests and a bot's choices. A real game's come from seal/dice.h.
Dice *dice_seeded(Arena *arena, uint64_t seed);
Dice *dice_listed(Arena *arena, Numbers faces);
