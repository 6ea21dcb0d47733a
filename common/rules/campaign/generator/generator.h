// Making up a campaign: a map that is the same for every seat, and a scenario around it.
#pragma once

#include "rules/campaign/state/war.h"
#include "rules/generator.h"

// Hexes a week in a generated campaign. It is the default speed.
enum { GENERATED_SPEED = 6 };

enum { MOST_STARS_A_SEAT = 8 };

typedef LIST(Star) Stars;

// Stars with no names, the seats' homes first and in order. None if no such map was found.
Stars war_lay_out_stars(Arena *arena, Dice *dice, int seats, int stars_a_seat);

// The Generator's `generate`.
const Value *war_generate(Arena *arena, const ScenarioWanted *wanted, Error *error);
