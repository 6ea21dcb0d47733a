// The question that `sealed odds plasma` asks: the odds of a plasma torpedo fired directly.
#pragma once

#include "rules/odds.h"

extern const OddsQuestion SF_ODDS[]; // Ends with a NULL name.
