// Fire arcs and ranges.
#pragma once

#include "base/geometry.h"

// A bit for each arc, clockwise from the bow.
typedef int Arcs;

enum { ARC_COUNT = 6, ARC_FORE = 1 << 0, ARC_AFT = 1 << 3, EVERY_ARC = (1 << ARC_COUNT) - 1 };

enum { ARCS_AHEAD = ARC_FORE | 1 << 1 | 1 << (ARC_COUNT - 1) }; // FP, F and FS.

// Clock courses often put a target exactly on the edge of an arc or a range. A target within this
// distance of the edge counts as inside, so that a player can know beforehand what bears, whatever
// the rounding.
enum { EDGE_TOLERANCE = MU / 100 };

extern const char *const FT_ARC_NAMES[];

int ft_arcs_count(Arcs arcs);
bool ft_arcs_adjacent(Arcs arcs);

// The arcs as they lie on a ship that has rolled.
Arcs ft_arcs_mirrored(Arcs arcs);

// The middle one of three adjacent arcs.
Arcs ft_arcs_middle(Arcs arcs);

// The names of the arcs from port round to starboard, as record sheets list them.
Texts ft_arcs_names(Arena *arena, Arcs arcs);
const char *ft_arcs_text(Arena *arena, Arcs arcs);

// The arcs in which a point lies: two, if it is on the line between them.
Arcs ft_arcs_holding(Point from, int facing, Point point);

// True if the points are no more than `mu` apart, give or take EDGE_TOLERANCE.
bool ft_within(Point a, Point b, int mu);

// Which band of `band_mu` the range is in, counting from 0, and at most `most`.
int ft_band(Point a, Point b, int band_mu, int most);
