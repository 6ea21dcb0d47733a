// Star Fleet Battles, with plasma torpedoes that may be fired directly (FP90.0).
#pragma once

#include "rules/ruleset.h"

extern const Ruleset STAR_FLEET;
