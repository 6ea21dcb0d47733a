// Dice as the rules see them. Where they come from is the caller's business.
#pragma once

#include "base/text.h"

typedef struct Dice Dice;

struct Dice {
    // A number from 0 to sides - 1, for die number `thrown`.
    int (*draw)(Dice *dice, int sides);
    // The work of dice_branch.
    Dice *(*branch)(Arena *arena, Dice *dice, const char *key);
    // How many the game has thrown, counting the one being drawn.
    int thrown;
    // Set for dice_listed, whose faces stand only for d6s: dice_lot then picks the first candidate.
    bool lots_go_first;
};

// One d6.
int dice_roll(Dice *dice);

// Draws lots: picks one of `candidates`, counting from 0.
int dice_lot(Dice *dice, int candidates);

// A separate stream of dice, such as one battle's, numbered on from `thrown`. Neither its faces nor
// its numbers give away what was thrown in another. Each key may be used only once in a game.
Dice *dice_branch(Arena *arena, Dice *dice, const char *key, int thrown);

// Practice dice, for what-ifs, tests and a bot's choices. A real game's come from
// seal/basics/dice.h.
Dice *dice_seeded(Arena *arena, uint64_t seed);
Dice *dice_listed(Arena *arena, Numbers faces);
