// The odds of an attack, for people and for programs.
#pragma once

#include "rules/odds.h"

const char *odds_text(Arena *arena, const Odds *odds);
Value *odds_json(Arena *arena, const Odds *odds);
