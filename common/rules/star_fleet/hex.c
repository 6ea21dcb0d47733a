#include "rules/star_fleet/hex.h"

#include <stdlib.h>

// A difference between hexes: x in columns to the right, and y in half rows ahead.
typedef struct {
    int x, y;
} Offset;

static const Offset STEPS[FACINGS] = {{0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}};

static int half_rows(Hex hex)
{
    return 2 * hex.row + (hex.column % 2 == 0);
}

static Offset offset_between(Hex from, Hex to)
{
    return (Offset){to.column - from.column, half_rows(from) - half_rows(to)};
}

bool hex_equal(Hex a, Hex b)
{
    return a.column == b.column && a.row == b.row;
}

bool hex_on_map(Hex hex)
{
    return hex.column >= 1 && hex.column <= MAP_COLUMNS && hex.row >= 1 && hex.row <= MAP_ROWS;
}

Hex hex_step(Hex from, int direction)
{
    int column = from.column + STEPS[direction].x;
    return (Hex){column, (half_rows(from) - STEPS[direction].y - (column % 2 == 0)) / 2};
}

int hex_range(Hex a, Hex b)
{
    Offset apart = offset_between(a, b);
    return larger(abs(apart.x), (abs(apart.x) + abs(apart.y)) / 2);
}

int facing_turn(int facing, int turns)
{
    return ((facing + turns) % FACINGS + FACINGS) % FACINGS;
}

int hex_bearing(Position from, Hex to)
{
    Offset seen = offset_between(from.hex, to);
    // Turns the map until the hex lies from dead ahead to just short of the next direction.
    for (int turns = 0; turns < FACINGS; turns++) {
        if (seen.x >= 0 && seen.y > seen.x) {
            int within = seen.x == 0 ? 0 : 2 + (seen.y < 3 * seen.x) - (seen.y > 3 * seen.x);
            return facing_turn(turns, -from.facing) * BEARINGS_A_FACING + within;
        }
        seen = (Offset){(seen.x - seen.y) / 2, (3 * seen.x + seen.y) / 2};
    }
    return 0;
}

bool arc_holds(Arc arc, int bearing)
{
    return arc >> (bearing + BEARINGS) % BEARINGS & 1;
}

int bearing_shield(int bearing)
{
    return (bearing + BEARINGS_A_FACING / 2) / BEARINGS_A_FACING % SHIELDS;
}

bool bearing_is_spine(int bearing)
{
    return bearing % BEARINGS_A_FACING == BEARINGS_A_FACING / 2;
}

int hex_halves_on_line(Hex hex, Hex from, Hex to)
{
    if (hex_range(from, hex) + hex_range(hex, to) != hex_range(from, to))
        return 0;
    // In thirds of a column, a hex has its corners at (2, 0), (1, 1) and their reflections.
    Offset line = offset_between(from, to);
    Offset centre = offset_between(from, hex);
    int aside = 3 * abs(line.x * centre.y - line.y * centre.x);
    int reach = larger(2 * abs(line.y), 3 * abs(line.x) + abs(line.y));
    if (aside < reach || hex_equal(from, to))
        return 2;
    return aside == reach && bearing_is_spine(hex_bearing((Position){from}, to));
}

// Only a floating map runs past column or row 99.
const char *hex_text(Arena *arena, Hex hex)
{
    int digits = 2;
    for (int rest = larger(hex.column, hex.row) / 100; rest > 0; rest /= 10)
        digits++;
    return text_format(arena, "%0*d%0*d", digits, hex.column, digits, hex.row);
}

const char *position_text(Arena *arena, Position position)
{
    return text_format(arena, "%s/%c", hex_text(arena, position.hex), 'A' + position.facing);
}
