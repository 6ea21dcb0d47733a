// Orders as data. One parser serves checking and resolving alike.
#pragma once

#include "rules/full_thrust/movement.h"
#include "rules/order_text.h"

// The part of a plot that says what lies under each counter.
#define LOAD_PART "load"

enum { MOST_TARGETS = 4, NEAREST = -2 };

typedef enum {
    ORDER_MOVE,
    ORDER_LAUNCH,
    ORDER_TRANSMIT,
    ORDER_LOAD,
    ORDER_AIM, // A counter's target, named by the ship and mount that sent it.
    ORDER_DEFEND,
    ORDER_HOLD_DEFENCE,
    ORDER_FIRE,
    ORDER_HOLD_FIRE,
    ORDER_REPAIR
} OrderKind;

typedef struct {
    int ship;   // Or NEAREST.
    int system; // For a needle beam; else NONE.
} Target;

// In order of preference.
typedef LIST(Target) Targets;

// A plot may name a marker that does not exist yet.
typedef struct {
    bool is_counter;
    int number;
} MarkerName;

typedef struct {
    OrderKind kind;
    int line;
    Numbers mounts; // The systems that it uses. For `fire all`, none.
    Move move;
    Point point;
    bool extended;
    Load load;
    Targets targets;
    MarkerName threat;
    int parties;
} Order;

typedef LIST(Order) ShipOrders;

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

// The good lines of one seat's text, or of several seats' together.
typedef struct {
    ShipOrders *ships; // One list for each ship in the battle.
    LIST(CounterOrder) counters;
    LIST(StandingOrder) standing;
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

// A seat's active ships: those told to fire in the order of their lines, then the rest.
Numbers ft_ships_as_listed(Arena *arena, const Battle *battle, const Orders *orders, int seat);

const Marker *ft_find_marker(const Battle *battle, MarkerName name);

// The text of one part, which reads back as the same orders.
const char *ft_write_part(Arena *arena, const Battle *battle, const Orders *orders, int seat,
                          const char *part);

// The whole set for a person to read, with loads in place and where each move ends.
const char *ft_restate(Arena *arena, const Battle *battle, const Orders *orders, int seat);

PartShapes ft_part_shapes(Arena *arena, const Battle *battle);
Checked ft_check(Arena *arena, const Facts *facts, Typed typed);
