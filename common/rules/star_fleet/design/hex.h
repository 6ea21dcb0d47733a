// The hex map: positions, bearings and arcs.
#pragma once

#include "base/hexes.h"

enum { MAP_COLUMNS = 42, MAP_ROWS = 30, FACINGS = 6, SHIELDS = 6 };

typedef struct {
    Hex hex;
    int facing; // 0 is A, toward row 01, and the rest run clockwise.
} Position;

// Bearings run clockwise from the bow. An even one is exactly a multiple of 30 degrees, where arcs
// and shields have their edges, and an odd one is all that lies between two of those.
enum { BEARINGS = 24, BEARINGS_A_FACING = BEARINGS / FACINGS };

// A firing arc: a bit for each bearing.
typedef int Arc;

// The arc from one bearing clockwise to another, both included. Bearings to port may be negative.
#define ARC(from, to)                                                                              \
    ((Arc)(((((int64_t)2 << ((to) - (from))) - 1) << ((from) + BEARINGS) % BEARINGS) % ALL_ROUND))

enum { ALL_ROUND = (1 << BEARINGS) - 1, ARC_FA = ARC(-4, 4), ARC_FX = ARC(-8, 8) };

bool hex_on_map(Hex hex);

// The facing after so many 60-degree turns clockwise. `turns` may be negative.
int facing_turn(int facing, int turns);

// The bearing of a hex from a position. The position's own hex counts as dead ahead.
int hex_bearing(Position from, Hex to);
bool arc_holds(Arc arc, int bearing);

// The shield, counted from 0, that a bearing falls on. On a spine, which is the line between two
// shields, it is the clockwise one.
int bearing_shield(int bearing);
bool bearing_is_spine(int bearing);

// How much of a hex the line between two others takes in: 2 if it passes through, 1 if it runs
// along a side, else 0.
int hex_halves_on_line(Hex hex, Hex from, Hex to);

// As in "2215/A".
const char *position_text(Arena *arena, Position position);
