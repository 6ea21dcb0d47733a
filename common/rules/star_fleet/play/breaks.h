// Breaks: stopping play in mid-turn for new orders.
#pragma once

#include "rules/star_fleet/play/resolver.h"

// Tests every seat's break conditions. If any is met, it opens the break window and returns true.
bool sf_break(Resolver *resolver);
