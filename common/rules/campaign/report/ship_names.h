// Names for new ships: birds for escorts, weather for cruisers, and virtues for capitals.
#pragma once

#include "rules/campaign/state/war.h"

// A name for a ship of the design. For any one `start`, each number of `tries` gives another name;
// once the list runs out, names are numbered.
const char *war_ship_name(Arena *arena, const ShipClass *design, int start, int tries);
