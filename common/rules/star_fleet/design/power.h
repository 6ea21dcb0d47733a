// The unit in which power is counted.
#pragma once

#include "base/text.h"

// "Power" is counted in twelfths of a point, so that every movement cost comes out whole. Amounts
// that are called "points" are whole points.
enum { POINT = 12 };

// Power as a number of points: "2", "1.5" or "0.67".
const char *sf_power_text(Arena *arena, int power);
