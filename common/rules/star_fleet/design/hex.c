// Bearings, arcs and lines of fire on the hex map.
#include "rules/star_fleet/design/hex.h"

#include <stdlib.h>

bool hex_on_map(Hex hex)
{
    return hex.column >= 1 && hex.column <= MAP_COLUMNS && hex.row >= 1 && hex.row <= MAP_ROWS;
}

int facing_turn(int facing, int turns)
{
    return ((facing + turns) % FACINGS + FACINGS) % FACINGS;
}

int hex_bearing(Position from, Hex to)
{
    HexOffset seen = hex_offset(from.hex, to);
    // Turns the map until the hex lies from dead ahead to just short of the next direction.
    for (int turns = 0; turns < FACINGS; turns++) {
        if (seen.x >= 0 && seen.y > seen.x) {
            int within = seen.x == 0 ? 0 : 2 + (seen.y < 3 * seen.x) - (seen.y > 3 * seen.x);
            return facing_turn(turns, -from.facing) * BEARINGS_A_FACING + within;
        }
        seen = (HexOffset){(seen.x - seen.y) / 2, (3 * seen.x + seen.y) / 2};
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
    HexOffset line = hex_offset(from, to);
    HexOffset centre = hex_offset(from, hex);
    int aside = 3 * abs(line.x * centre.y - line.y * centre.x);
    int reach = larger(2 * abs(line.y), 3 * abs(line.x) + abs(line.y));
    if (aside < reach || hex_equal(from, to))
        return 2;
    return aside == reach && bearing_is_spine(hex_bearing((Position){from}, to));
}

const char *position_text(Arena *arena, Position position)
{
    return text_format(arena, "%s/%c", hex_text(arena, position.hex), 'A' + position.facing);
}
