// Full Thrust, with the Matter Transmitter. turn.c is the place to start reading.
#pragma once

#include "rules/ruleset.h"

extern const Ruleset FULL_THRUST;
