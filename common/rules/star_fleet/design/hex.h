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

// A bit for each bearing.
typedef int Arc;

// From one bearing clockwise to another, both included. Counted back from the bow, they are
// negative.
#define ARC(from, to)                                                                              \
    ((Arc)(((((int64_t)2 << ((to) - (from))) - 1) << ((from) + BEARINGS) % BEARINGS) % ALL_ROUND))

enum { ALL_ROUND = (1 << BEARINGS) - 1, ARC_FA = ARC(-4, 4), ARC_FX = ARC(-8, 8) };

bool hex_on_map(Hex hex);

// `turns` are clockwise, and may be negative.
int facing_turn(int facing, int turns);

// A hex bears straight ahead of itself.
int hex_bearing(Position from, Hex to);
bool arc_holds(Arc arc, int bearing);

// The shield, counted from 0, that a bearing falls on. On a spine it is the clockwise one.
int bearing_shield(int bearing);
bool bearing_is_spine(int bearing);

// How much of a hex the line between two others takes in: 2 if it passes through, 1 if it runs
// along a side, else 0.
int hex_halves_on_line(Hex hex, Hex from, Hex to);

// "2215/A".
const char *position_text(Arena *arena, Position position);
