// Positions and clock directions in integers, so that every compiler agrees on them.
#pragma once

#include "base/text.h"

// Lengths are in thousandths of a measuring unit.
enum { MU = 1000 };

// x runs toward 3 o'clock and y toward 12.
typedef struct {
    int x, y;
} Point;

// The clock direction, 1 to 12, after turning clockwise by `points`, which may be negative.
int clock_turn(int direction, int points);

// Where a move ends that runs for `leg` in each of two directions. It is rounded only once.
Point point_after_legs(Point from, int first_direction, int second_direction, int leg);
Point point_toward(Point from, int direction, int length);

// One of `count` points evenly spaced round 0,0, counted clockwise from a clock direction.
Point point_on_circle(int radius, int first_direction, int index, int count);

// The clock direction that is nearest to the bearing of one point from another.
int clock_toward(Point from, Point to);

// How far `point` lies to the right of a line through `from`; negative on the left.
int point_offset_right(Point from, int direction, Point point);

int64_t distance_squared(Point a, Point b);
int distance_between(Point a, Point b);

// The point at `length` along the line from `from` toward `to`, which may be beyond it.
Point point_along(Point from, Point to, int length);

// How far along a leg a traveller first comes within `radius` of `centre`; or NONE.
int leg_meets_circle(Point from, Point to, Point centre, int radius);

// A length or a point in its shortest exact form: "8.196", "-3,20.5".
const char *length_text(Arena *arena, int length);
const char *point_text(Arena *arena, Point point);

// A length or a point to a tenth of a unit, for prose.
const char *length_rounded_text(Arena *arena, int length);
const char *point_rounded_text(Arena *arena, Point point);
