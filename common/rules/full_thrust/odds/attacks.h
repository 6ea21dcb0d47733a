// The questions of `sealed odds`: the exact odds of a beam volley, a salvo, a bolt and a boarding.
#pragma once

#include "rules/odds.h"

extern const OddsQuestion FT_ODDS[];

// What point defence does: the missiles or boarders that it kills, and what it takes off a bolt.
Chances ft_missile_kills(Arena *arena, int pds, int beams);
Chances ft_bolt_hits(Arena *arena, int dice);
