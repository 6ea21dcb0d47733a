// Orders as data. One parser serves checking and resolving alike.
#pragma once

#include "rules/full_thrust/play/movement.h"
#include "rules/order_text.h"

// The part of a plot that says what lies under each counter.
#define LOAD_PART "load"

enum { MOST_TARGETS = 4, NEAREST = -2 };

// Ships, shared evenly among the seats.
enum { MOST_MUSTERED = 500 };

enum { FASTEST_MUSTER = 12 };

static inline int ft_fastest_muster(const Design *design)
{
    return design->installation ? 0 : FASTEST_MUSTER;
}

typedef enum {
    // For ships, in the plot.
    ORDER_MOVE,
    ORDER_RAM,
    ORDER_BOARD,
    ORDER_FTL,
    ORDER_ABORT_FTL,
    ORDER_SURRENDER,
    ORDER_LAUNCH,
    ORDER_LAUNCH_FIGHTERS,
    ORDER_LAY,
    ORDER_SWEEP,
    ORDER_TRANSMIT, // A counter. Its load is an order of its own, and so is its target.
    ORDER_SEND,     // In the open.
    ORDER_RECEIVE,
    ORDER_SMITE,
    ORDER_LOAD,
    // For groups, in the plot.
    ORDER_FLY,
    ORDER_MISSION,
    // In the allocate window.
    ORDER_AIM,
    ORDER_SECONDARY_MOVE,
    ORDER_ATTACK, // With no targets, it holds back.
    // In the defend window.
    ORDER_DEFEND,
    ORDER_HOLD_DEFENCE,
    // In the fire window.
    ORDER_FIRE,
    ORDER_HOLD_FIRE,
    ORDER_REPAIR,
    ORDER_ABANDON
} OrderKind;

typedef struct {
    int ship;   // Or NEAREST; or NONE if it is a group.
    int system; // For a needle beam; else NONE.
    int group;  // Or NONE.
} Target;

#define SHIP_TARGET(number) ((Target){number, NONE, NONE})

// In order of preference.
typedef LIST(Target) Targets;

// T1, M1 or a group. A plot may name a marker that does not exist yet.
typedef struct {
    bool is_counter;
    int number; // 0 for a group.
    int group;
} ThreatName;

// The far end of an open transmission. With neither a ship nor a site, it is the order's point.
typedef struct {
    int ship, site;
} Locus;

typedef struct {
    OrderKind kind;
    int line;
    bool general;   // It came from `all` or `Ark/*`, and gives way to one that names the unit.
    Numbers mounts; // The systems that it uses. For `fire all`, none.
    Move move;
    Point point;
    int distance; // Along its path, to where a ship lays a mine.
    bool extended;
    Load load;
    Locus locus;
    Mission mission;
    Targets targets;
    ThreatName threat;
    int parties;
} Order;

typedef LIST(Order) UnitOrders;

typedef struct {
    int line, seat;
    int number;
    Targets targets;
} CounterOrder;

typedef struct {
    int line, seat;
    Window window;
    bool automatic;
} StandingOrder;

// A line of the muster: a design of the seat's own, or with a name, a ship to place.
typedef struct {
    int line, seat;
    Ship ship;
    int course;
} MusterOrder;

// The good lines of one seat's text, or of several seats' together.
typedef struct {
    UnitOrders *ships, *groups; // A list for each.
    int group_count;            // A group may come into being after the orders are read.
    LIST(CounterOrder) counters;
    LIST(StandingOrder) standing;
    LIST(MusterOrder) muster;
    Remarks faults;
} Orders;

typedef enum {
    // As a player wrote them. A plot may hold lines for later windows.
    SOURCE_TYPED,
    // Typed for a window in which the seat is not asked, so reach is not held against them.
    SOURCE_TYPED_UNASKED,
    // From a part: only what belongs to this window counts.
    SOURCE_PART,
    SOURCE_LOAD_PART
} Source;

Orders ft_no_orders(Arena *arena, const Battle *battle);

// Adds one seat's orders.
void ft_read_orders(Arena *arena, const Battle *battle, int seat, OrderLines lines, Source source,
                    Fold *fold, Orders *orders);

// The window in which an order takes effect.
Window ft_order_window(OrderKind kind);

// The ship's first order of that kind for that mount, or for any mount with NONE. May be NULL.
const Order *ft_find_order(const Orders *orders, int ship, OrderKind kind, int mount);

const Order *ft_find_group_order(const Orders *orders, int group, OrderKind kind);
bool ft_uses_transmitter(OrderKind kind);

// The ship's movement order, or straight on.
const Move *ft_planned_move(const Orders *orders, int ship);

// Whether a transmitter is ordered to move the group this turn.
bool ft_group_is_transmitted(const Battle *battle, const Orders *orders, int group);

// A seat's active ships: those told to fire in the order of their lines, then the rest.
Numbers ft_ships_as_listed(Arena *arena, const Battle *battle, const Orders *orders, int seat);

const Marker *ft_find_marker(const Battle *battle, ThreatName name);

// The text of one part, which reads back as the same orders.
const char *ft_write_part(Arena *arena, const Battle *battle, const Orders *orders, int seat,
                          const char *part);

// The whole set for a person to read, with loads in place and where each move ends.
const char *ft_restate(Arena *arena, const Battle *battle, const Orders *orders, int seat);

// One order, with a counter's load in place. `ship` is a group's carrier, and NULL for a counter.
const char *ft_order_line(Arena *arena, const Battle *battle, const Orders *orders,
                          const char *unit, const Ship *ship, const Order *order);

// The muster line that brings a design of one's own; NULL if it has craft, or a name that no order
// could hold.
const char *ft_design_order(Arena *arena, const Design *design);
// Reads the rest of that line, after "design".
bool ft_take_design(Arena *arena, Words *words, const char *name, Design *design, Error *error);

PartShapes ft_part_shapes(Arena *arena, const Battle *battle);
// What is legal, but probably unmeant.
Remarks ft_warnings(Arena *arena, const Battle *battle, const Orders *orders, int seat,
                    Parts parts);

Checked ft_check(Arena *arena, const Facts *facts, Typed typed);
