// `sealed odds plasma`.
#pragma once

#include "rules/odds.h"

extern const OddsQuestion SF_ODDS[];
