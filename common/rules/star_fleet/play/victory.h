// Victory points and levels (S2.0).
#pragma once

#include "rules/star_fleet/state/battle.h"

// The victory points of the seat's whole side.
int sf_score(const Battle *battle, int seat);
int sf_score_percent(const Battle *battle, int seat); // Against the best of the other sides.

// True if only one side is left on the map, and no torpedo is still in flight.
bool sf_is_decided(const Battle *battle);

SeatSet sf_winners(const Battle *battle);
const char *sf_result_text(Arena *arena, const Battle *battle);
