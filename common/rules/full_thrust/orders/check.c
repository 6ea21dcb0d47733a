#include "rules/full_thrust/orders/check.h"

#include <limits.h>
#include <string.h>

#include "rules/full_thrust/orders/parse.h"
#include "rules/full_thrust/orders/write.h"
#include "rules/full_thrust/play/seats_due.h"

// Room enough for an order's verb, numbers and punctuation, for the id of a system, and for a
// group's number.
enum { WORDS_ROOM = 48, ID_ROOM = 13, GROUP_ROOM = 5 };

// Every plot carries four later parts, mostly padding, so they are cut no larger than need be.
enum { LATER_BLOCK = 128 };

// The most lines that one ship could need in a later part.
static int most_lines(const Ship *ship, Window window, bool loads)
{
    int lines = loads || window == WINDOW_ALLOCATE ? 0 : 1;
    FOR_EACH (const System, system, ship->design.systems) {
        if (loads || window == WINDOW_ALLOCATE)
            lines += system->kind == SYSTEM_TRANSMITTER;
        else
            lines += window == WINDOW_DEFEND ? ft_is_point_defence(system) : ft_is_gun(system);
    }
    return lines;
}

// A later part is sized for the longest orders that any seat could write, so that its size gives
// nothing away.
static PartShape later_shape(const Battle *battle, const char *name, Window window)
{
    bool loads = text_equal(name, LOAD_PART);
    int longest_name = (int)strlen("nearest");
    FOR_EACH (const Ship, ship, battle->ships)
        longest_name =
            larger(longest_name, (int)strlen(ship->name) + (battle->groups.count ? GROUP_ROOM : 0));
    int line = longest_name + WORDS_ROOM + ID_ROOM;
    if (!loads && window != WINDOW_DEFEND)
        line += MOST_TARGETS * (longest_name + (int)strlen(", else "));
    int lines[MOST_SEATS] = {0};
    int most = 0;
    FOR_EACH (const Ship, ship, battle->ships)
        if (ship->status == SHIP_ACTIVE)
            most = larger(most, lines[ship->seat] += most_lines(ship, window, loads));
    FOR_EACH (const Group, group, battle->groups)
        if (!loads && window != WINDOW_FIRE)
            most = larger(most, ++lines[group->seat]);
    int blocks = (int)((int64_t)most * line / LATER_BLOCK) + 1;
    return (PartShape){name,
                       {battle->turn, (int)window},
                       smaller(blocks, LARGEST_PART / LATER_BLOCK) * LATER_BLOCK};
}

PartShapes ft_part_shapes(Arena *arena, const Battle *battle)
{
    PartShapes shapes = {0};
    *APPEND(arena, shapes) = (PartShape){OPEN_PART, {battle->turn, (int)battle->window}};
    if (battle->window != WINDOW_PLOT)
        return shapes;
    *APPEND(arena, shapes) = later_shape(battle, LOAD_PART, WINDOW_DEFEND);
    for (int window = WINDOW_ALLOCATE; window < WINDOW_COUNT; window++)
        *APPEND(arena, shapes) = later_shape(battle, FT_WINDOW_NAMES[window], window);
    return shapes;
}

// Adds the orders that were sent before. They are read second, so that each earlier line which the
// new text contradicts fails and is dropped.
static void keep_earlier(Arena *arena, const BattleFacts *facts, Typed typed, Orders *orders)
{
    OrderLines lines = order_lines(arena, typed.earlier, typed.fold);
    FOR_EACH (OrderLine, line, lines)
        line->number += INT_MIN; // Sorts before every line of the new text.
    Orders newer = *orders;
    memset(&orders->faults, 0, sizeof orders->faults);
    memset(&orders->standing, 0, sizeof orders->standing);
    ft_read_orders(arena, &facts->battle, facts->viewer, lines, SOURCE_TYPED, typed.fold, orders);
    orders->faults = newer.faults;
    FOR_EACH (const StandingOrder, order, newer.standing)
        *APPEND(arena, orders->standing) = *order;
}

static bool fields_no_fleet(const Battle *battle, const Orders *orders, int seat)
{
    bool could = false;
    bool does = false;
    FOR_EACH (const Design, design, battle->designs)
        could |= ft_whole_cost(design) <= battle->seats.items[seat].budget;
    FOR_EACH (const MusterOrder, order, orders->muster)
        does |= order->ship.name != NULL;
    FOR_EACH (const Ship, ship, battle->ships)
        does |= ship->seat == seat;
    return could && !does;
}

Checked ft_check(Arena *arena, const BattleFacts *facts, Typed typed)
{
    const Battle *battle = &facts->battle;
    int seat = facts->viewer;
    if (seat == SPECTATOR || battle->over)
        return checked_refusal(arena,
                               battle->over ? "the battle is over" : "a spectator gives no orders");
    bool due = ft_seats_due(arena, battle) & seat_bit(seat);
    OrderLines lines = order_lines(arena, typed.text, typed.fold);
    Orders orders = ft_no_orders(arena, battle);
    ft_read_orders(arena, battle, seat, lines, due ? SOURCE_TYPED : SOURCE_TYPED_UNASKED,
                   typed.fold, &orders);
    if (typed.earlier)
        keep_earlier(arena, facts, typed, &orders);
    if (due && battle->window == WINDOW_MUSTER && fields_no_fleet(battle, &orders, seat))
        remarks_add(arena, &orders.faults, 0,
                    "place at least one ship, or the battle is lost before it begins");
    Checked checked = {.faults = orders.faults};
    checked.notes = order_notes(arena, lines, orders.faults);
    checked.restated = ft_restate(arena, battle, &orders, seat);

    PartShapes shapes = ft_part_shapes(arena, battle);
    FOR_EACH (const PartShape, shape, shapes)
        *APPEND(arena, checked.parts) =
            (Part){seat, shape->name, ft_write_part(arena, battle, &orders, seat, shape->name)};
    checked_limit_parts(arena, &checked, shapes);

    if (due)
        checked.warnings = ft_warnings(arena, battle, &orders, seat, checked.parts);
    return checked;
}
