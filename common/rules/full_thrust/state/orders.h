// Orders as data. orders/ reads them from text, and play/ carries them out. They are never saved in
// this form, so these enums may change.
#pragma once

#include "rules/full_thrust/state/battle.h"
#include "rules/order_text.h"

// One step of a move in vector movement.
typedef enum {
    BURN_MAIN,
    TURN_PORT,
    TURN_STARBOARD,
    PUSH_PORT,
    PUSH_STARBOARD,
    PUSH_ASTERN
} ManoeuvreKind;

extern const char *const FT_MANOEUVRE_NAMES[]; // "MD", "TP"...

typedef struct {
    ManoeuvreKind kind;
    int amount;
} Manoeuvre;

enum { MOST_MANOEUVRES = 8 };

// A movement order. A zeroed one holds course and speed.
typedef struct {
    int turn; // Points to starboard; negative to port.
    int acceleration;
    int face; // The course that a ship at rest spins to, or 0.
    bool roll;
    int manoeuvre_count; // In vector movement, these take the place of the first three.
    Manoeuvre manoeuvres[MOST_MANOEUVRES];
} Move;

typedef LIST(Move) Moves;

enum {
    MOST_TARGETS = 4, // In one order.
    NEAREST = -2      // In place of a ship's number: the nearest enemy.
};

// The most ships in a muster, shared evenly among the seats.
enum { MOST_MUSTERED = 500 };

// The highest speed at which a mustered ship may start.
enum { FASTEST_MUSTER = 12 };

static inline int ft_fastest_muster(const Design *design)
{
    return design->installation ? 0 : FASTEST_MUSTER;
}

// Put a new kind in its group: ft_order_window and ft_uses_transmitter go by the order.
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
    ORDER_SEND,     // A transmission whose load is not hidden.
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
    ORDER_ABANDON,
    ORDER_KIND_COUNT
} OrderKind;

typedef struct {
    int ship;   // Or NEAREST; or NONE if it is a group.
    int system; // For a needle beam; else NONE.
    int group;  // Or NONE.
} Target;

#define SHIP_TARGET(number) ((Target){number, NONE, NONE})

// Targets in order of preference.
typedef LIST(Target) Targets;

// A threat as an order names it: T1, M1 or a group. A plot may name a marker that does not exist
// yet.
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

// "T1: attack Brigand"
typedef struct {
    int line, seat;
    int number;
    Targets targets;
} CounterOrder;

// "standing fire auto"
typedef struct {
    int line, seat;
    Window window;
    bool automatic;
} StandingOrder;

// A line of the muster. It places a ship if `ship` has a name, and otherwise brings a design of the
// seat's own.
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

Orders ft_no_orders(Arena *arena, const Battle *battle);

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

// A seat's active ships: those ordered to fire in the order of their lines, then the rest.
Numbers ft_ships_as_listed(Arena *arena, const Battle *battle, const Orders *orders, int seat);

// NULL if no marker has that name.
const Marker *ft_find_marker(const Battle *battle, ThreatName name);
