#include "base/geometry.h"

#include <stdlib.h>

enum { ONE = 1000000 };

static int64_t sine(int direction)
{
    static const int SINES[12] = {0, 500000,  866025,  ONE,  866025,  500000,
                                  0, -500000, -866025, -ONE, -866025, -500000};
    return SINES[direction % 12];
}

static int64_t cosine(int direction)
{
    return sine(direction + 3);
}

// Halves round away from zero, so that mirrored moves end at mirrored points.
static int divide_rounding(int64_t number, int divisor)
{
    return (int)((number + (number < 0 ? -divisor : divisor) / 2) / divisor);
}

int clock_turn(int direction, int points)
{
    return ((direction - 1 + points) % 12 + 12) % 12 + 1;
}

Point point_after_legs(Point from, int first_direction, int second_direction, int leg)
{
    int64_t east = sine(first_direction) + sine(second_direction);
    int64_t north = cosine(first_direction) + cosine(second_direction);
    return (Point){from.x + divide_rounding(leg * east, ONE),
                   from.y + divide_rounding(leg * north, ONE)};
}

Point point_toward(Point from, int direction, int length)
{
    return (Point){from.x + divide_rounding(length * sine(direction), ONE),
                   from.y + divide_rounding(length * cosine(direction), ONE)};
}

int point_offset_right(Point from, int direction, Point point)
{
    return divide_rounding(
        (point.x - from.x) * cosine(direction) - (point.y - from.y) * sine(direction), ONE);
}

int64_t distance_squared(Point a, Point b)
{
    int64_t x = a.x - b.x;
    int64_t y = a.y - b.y;
    return x * x + y * y;
}

int distance_between(Point a, Point b)
{
    int64_t square = distance_squared(a, b);
    // Newton's method, down from a guess that cannot be too small.
    int64_t root = (int64_t)abs(a.x - b.x) + abs(a.y - b.y);
    while (root * root > square)
        root = (root + square / root) / 2;
    return (int)root;
}

const char *length_text(Arena *arena, int length)
{
    const char *sign = length < 0 ? "-" : "";
    int fraction = abs(length) % MU;
    int digits = 3;
    if (fraction == 0)
        return text_format(arena, "%s%d", sign, abs(length) / MU);
    for (; fraction % 10 == 0; fraction /= 10)
        digits--;
    return text_format(arena, "%s%d.%0*d", sign, abs(length) / MU, digits, fraction);
}

const char *point_text(Arena *arena, Point point)
{
    return text_format(arena, "%s,%s", length_text(arena, point.x), length_text(arena, point.y));
}

static int to_a_tenth(int length)
{
    return divide_rounding(length, MU / 10) * (MU / 10);
}

const char *length_rounded_text(Arena *arena, int length)
{
    return length_text(arena, to_a_tenth(length));
}

const char *point_rounded_text(Arena *arena, Point point)
{
    return point_text(arena, (Point){to_a_tenth(point.x), to_a_tenth(point.y)});
}
