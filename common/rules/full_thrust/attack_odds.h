// The exact odds of a beam volley, a salvo, a bolt and a boarding.
#pragma once

#include "rules/odds.h"

extern const OddsQuestion FT_ODDS[];
