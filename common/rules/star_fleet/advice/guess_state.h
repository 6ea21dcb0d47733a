// A whole battle from one viewer's facts, for the sandbox and for advice.
#pragma once

#include "rules/star_fleet/state/battle.h"

// The same battle, with a plain guess in place of each secret that the viewer lacks.
Battle *sf_guess_battle(Arena *arena, const BattleFacts *facts);
