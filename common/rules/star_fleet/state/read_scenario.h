// Setting up a battle from a scenario and its options.
#pragma once

#include "rules/star_fleet/state/battle.h"

extern const Option SF_OPTIONS[]; // Ends with a NULL name.

// Places in SF_OPTIONS.
enum { OPTION_PLASMA_DIRECT, OPTION_CLOAK_AND_ECM };

// False if the scenario is at fault; its source's Error says why.
bool sf_read_battle(const Scenario *scenario, Battle *battle);
