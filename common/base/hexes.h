// Flat-topped hexes, with 0101 at the top left and even columns half a hex lower.
#pragma once

#include "base/text.h"

typedef struct {
    int column, row;
} Hex;

typedef LIST(Hex) Hexes;

// A difference between hexes: x in columns to the right, and y in half rows up.
typedef struct {
    int x, y;
} HexOffset;

HexOffset hex_offset(Hex from, Hex to);
bool hex_equal(Hex a, Hex b);
int hex_range(Hex a, Hex b);

// The next hex in a direction. Direction 0 is toward row 01, and the other five run clockwise.
Hex hex_step(Hex from, int direction);

// A hex's number, such as "2215".
const char *hex_text(Arena *arena, Hex hex);
