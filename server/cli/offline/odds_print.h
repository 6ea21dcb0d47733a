// The odds of an attack, as text and as JSON.
#pragma once

#include "rules/odds.h"

const char *odds_text(Arena *arena, const Odds *odds);
Value *odds_json(Arena *arena, const Odds *odds);
