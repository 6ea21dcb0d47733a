// Checking a seat's orders, and splitting them into the parts that are sealed.
#include "rules/full_thrust/orders.h"

#include <limits.h>
#include <string.h>

#include "rules/full_thrust/gunnery.h"
#include "rules/full_thrust/turn.h"

// Room enough for an order's verb, numbers and punctuation, and for the id of a system.
enum { WORDS_ROOM = 32, ID_ROOM = 13 };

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

// Sized for the wordiest orders that any seat could write, so the size says nothing of these.
static PartShape later_shape(const Battle *battle, const char *name, Window window)
{
    bool loads = text_equal(name, LOAD_PART);
    int longest_name = (int)strlen("nearest");
    FOR_EACH (const Ship, ship, battle->ships)
        longest_name = larger(longest_name, (int)strlen(ship->name));
    int line = longest_name + WORDS_ROOM + ID_ROOM;
    if (!loads && window != WINDOW_DEFEND)
        line += MOST_TARGETS * (longest_name + (int)strlen(", else "));
    int lines[MOST_SEATS] = {0};
    int most = 0;
    FOR_EACH (const Ship, ship, battle->ships)
        if (ship->status == SHIP_ACTIVE)
            most = larger(most, lines[ship->seat] += most_lines(ship, window, loads));
    int blocks = (int)((int64_t)most * line / PART_BLOCK) + 1;
    return (PartShape){
        name, {battle->turn, (int)window}, smaller(blocks, LARGEST_PART / PART_BLOCK) * PART_BLOCK};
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

typedef struct {
    Arena *arena;
    const Battle *battle;
    const Orders *orders;
    int seat;
    Remarks warnings;
} Review;

#define warn(review, ...) remarks_add((review)->arena, &(review)->warnings, __VA_ARGS__)

static Position planned_end(const Review *review, int ship)
{
    const Order *order = ft_find_order(review->orders, ship, ORDER_MOVE, NONE);
    return ft_move_end(&review->battle->ships.items[ship], order ? order->move : (Move){0});
}

static void review_plasma(Review *review, int ship, const Order *order)
{
    const Battle *battle = review->battle;
    int mount = order->mounts.items[0];
    const Order *load = ft_find_order(review->orders, ship, ORDER_LOAD, mount);
    if (battle->ships.items[ship].design.systems.items[mount].kind != SYSTEM_PLASMA_LAUNCHER &&
        !(load && load->load.kind == LOAD_PLASMA))
        return;
    FOR_EACH (const Ship, own, battle->ships)
        if (own->seat == review->seat && own->status == SHIP_ACTIVE &&
            ft_within(planned_end(review, INDEX_IN(battle->ships, own)).at, order->point,
                      MARKER_REACH))
            warn(review, order->line, "your own %s will end its move inside this burst", own->name);
}

static void review_plot(Review *review, int number)
{
    const Ship *ship = &review->battle->ships.items[number];
    const Order *move = ft_find_order(review->orders, number, ORDER_MOVE, NONE);
    if (!move && !ship->design.installation)
        warn(review, 0, "%s has no movement order, and will go straight on", ship->name);
    if (!ft_on_table(review->battle, planned_end(review, number).at))
        warn(review, move ? move->line : 0, "%s will leave the table, and be out of the battle",
             ship->name);
    FOR_EACH (const Order, order, review->orders->ships[number])
        if (order->kind == ORDER_LAUNCH || order->kind == ORDER_TRANSMIT)
            review_plasma(review, number, order);
}

static bool will_be_automatic(const Review *review, Window window)
{
    bool automatic = review->battle->seats.items[review->seat].automatic[window];
    FOR_EACH (const StandingOrder, order, review->orders->standing)
        if (order->window == window)
            automatic = order->automatic;
    return automatic;
}

static void review_fire(Review *review, int number)
{
    const Ship *ship = &review->battle->ships.items[number];
    const Order *fire = ft_find_order(review->orders, number, ORDER_FIRE, NONE);
    if (!ft_can_fire(review->battle, ship) ||
        ft_find_order(review->orders, number, ORDER_HOLD_FIRE, NONE) ||
        ft_plan_shots(review->arena, review->battle, number, review->orders,
                      will_be_automatic(review, WINDOW_FIRE))
                .count > 0)
        return;
    if (fire)
        warn(review, fire->line, "no gun of %s bears on that target, though one bears on another",
             ship->name);
    else
        warn(review, 0, "%s has a target but no fire order, and will hold fire", ship->name);
}

static void review_early_orders(Review *review, Parts parts)
{
    for (int window = WINDOW_ALLOCATE; window < WINDOW_COUNT; window++) {
        const char *name = FT_WINDOW_NAMES[window];
        FOR_EACH (const Part, part, parts)
            if (text_equal(part->name, name) && *part->text && !will_be_automatic(review, window))
                warn(review, 0,
                     "you will still be asked in the %s window, and that answer replaces your "
                     "early orders for it; add \"standing %s auto\" to let them stand",
                     name, name);
    }
}

// Read second, so that each earlier line which the new text contradicts fails and is dropped.
static void keep_earlier(Arena *arena, const Facts *facts, Typed typed, Orders *orders)
{
    OrderLines lines = order_lines(arena, typed.earlier, typed.fold);
    FOR_EACH (OrderLine, line, lines)
        line->number += INT_MIN; // Above the new text, and not in it.
    Orders newer = *orders;
    memset(&orders->faults, 0, sizeof orders->faults);
    memset(&orders->standing, 0, sizeof orders->standing);
    ft_read_orders(arena, &facts->battle, facts->viewer, lines, SOURCE_TYPED, typed.fold, orders);
    orders->faults = newer.faults;
    FOR_EACH (const StandingOrder, order, newer.standing)
        *APPEND(arena, orders->standing) = *order;
}

Checked ft_check(Arena *arena, const Facts *facts, Typed typed)
{
    const Battle *battle = &facts->battle;
    int seat = facts->viewer;
    Checked checked = {.restated = "", .notes = ""};
    if (seat == SPECTATOR || battle->over) {
        remarks_add(arena, &checked.faults, 0, "%s",
                    battle->over ? "the battle is over" : "a spectator gives no orders");
        return checked;
    }
    bool due = ft_is_due(arena, battle, seat);
    OrderLines lines = order_lines(arena, typed.text, typed.fold);
    Orders orders = ft_no_orders(arena, battle);
    ft_read_orders(arena, battle, seat, lines, due ? SOURCE_TYPED : SOURCE_TYPED_UNASKED,
                   typed.fold, &orders);
    if (typed.earlier)
        keep_earlier(arena, facts, typed, &orders);
    checked.faults = orders.faults;
    checked.notes = order_notes(arena, lines, orders.faults);
    checked.restated = ft_restate(arena, battle, &orders, seat);

    PartShapes shapes = ft_part_shapes(arena, battle);
    FOR_EACH (const PartShape, shape, shapes) {
        const char *part = ft_write_part(arena, battle, &orders, seat, shape->name);
        if (strlen(part) >= (size_t)(shape->size ? shape->size : LARGEST_PART)) {
            remarks_add(arena, &checked.faults, 0,
                        "the %s part of these orders is too long to seal", shape->name);
            part = "";
        }
        *APPEND(arena, checked.parts) = (Part){seat, shape->name, part};
    }

    Review review = {arena, battle, &orders, seat};
    for (int ship = 0; due && ship < battle->ships.count; ship++) {
        if (battle->ships.items[ship].seat != seat ||
            battle->ships.items[ship].status != SHIP_ACTIVE)
            continue;
        if (battle->window == WINDOW_PLOT)
            review_plot(&review, ship);
        if (battle->window == WINDOW_FIRE)
            review_fire(&review, ship);
    }
    review_early_orders(&review, checked.parts);
    checked.warnings = review.warnings;
    return checked;
}
