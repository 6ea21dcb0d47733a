// Exact probability distributions over whole amounts, such as damage. Nothing here is sampled.
#pragma once

#include "base/arena.h"

// Item n is the chance of exactly n. A zeroed list has no chance of anything.
typedef LIST(double) Chances;

Chances chances_certain(Arena *arena, int amount);

// One d6, whose faces score as listed.
Chances chances_die(Arena *arena, const int scores[6]);

// One such d6, where a 6 earns another die, at most `rerolls` times.
Chances chances_rerolled_die(Arena *arena, const int scores[6], int rerolls);

// The total of independent amounts.
Chances chances_sum(Arena *arena, Chances a, Chances b);
Chances chances_repeat(Arena *arena, Chances each, int times);

// The total of a random number of amounts: as many of `each` as `times` turns out to be.
Chances chances_compound(Arena *arena, Chances each, Chances times);

// What is left of one amount after another is taken from it, and never below 0.
Chances chances_less(Arena *arena, Chances from, Chances taken);

// For building up cases: each adds to the chances already there.
void chances_add(Arena *arena, Chances *chances, int amount, double chance);
void chances_add_case(Arena *arena, Chances *chances, Chances given, double chance);

double chances_of(Chances chances, int amount);
double chances_at_least(Chances chances, int amount);
double chances_mean(Chances chances);
