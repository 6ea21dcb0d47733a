// A floating map slides under the battle, so that every unit keeps a hex with a number.
#include "rules/star_fleet/play/movement.h"

typedef struct {
    Hex low, high;
} Spread;

static void take_in(Spread *spread, Hex hex)
{
    spread->low = (Hex){smaller(spread->low.column, hex.column), smaller(spread->low.row, hex.row)};
    spread->high =
        (Hex){larger(spread->high.column, hex.column), larger(spread->high.row, hex.row)};
}

// The shift along one axis. Units that fit on the map are centred. Those that do not may run past
// the far edge, but never below 1.
static int shift_for(int low, int high, int size)
{
    enum { ROOM = 10 };
    if (high - low < size - 2)
        return low < 1 || high > size ? (size + 1 - low - high) / 2 : 0;
    return low < 1 || low > 2 * ROOM ? ROOM - low : 0;
}

static void slide(Hex *hex, Hex by)
{
    *hex = (Hex){hex->column + by.column, hex->row + by.row};
}

static void slide_counter(Counter *counter, Hex by)
{
    slide(&counter->at.hex, by);
    slide(&counter->before, by);
    slide(&counter->from, by);
}

void sf_float_map(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    if (!battle->settings.floating)
        return;
    Spread spread = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    FOR_EACH (const Ship, ship, battle->ships) {
        if (sf_in_play(ship))
            take_in(&spread, ship->counter.at.hex);
        if (ship->weasel.is_out)
            take_in(&spread, ship->weasel.counter.at.hex);
    }
    FOR_EACH (const Torpedo, torpedo, battle->torpedoes)
        take_in(&spread, torpedo->counter.at.hex);
    if (spread.low.row > spread.high.row)
        return;
    Hex by = {shift_for(spread.low.column, spread.high.column, MAP_COLUMNS),
              shift_for(spread.low.row, spread.high.row, MAP_ROWS)};
    by.column += by.column % 2 != 0; // Odd and even columns lie differently.
    if (!by.column && !by.row)
        return;
    FOR_EACH (Ship, ship, battle->ships) {
        if (sf_in_play(ship))
            slide_counter(&ship->counter, by);
        if (ship->weasel.is_out)
            slide_counter(&ship->weasel.counter, by);
    }
    FOR_EACH (Torpedo, torpedo, battle->torpedoes)
        slide_counter(&torpedo->counter, by);
    FOR_EACH (Hex, asteroid, battle->asteroids)
        slide(asteroid, by);
    Event *event = sf_record(resolver, EVENT_SHIFT, NULL);
    event->amount = by.column;
    event->other = by.row;
}
