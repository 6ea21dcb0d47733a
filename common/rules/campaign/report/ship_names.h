// Names for new ships: birds for escorts, weather for cruisers, and virtues for capitals.
#pragma once

#include "rules/campaign/state/war.h"

// From any `start`, every number of `tries` gives another name. Once all are used, they are
// numbered.
const char *war_ship_name(Arena *arena, const Design *design, int start, int tries);
