// A seat's orders: the week's, and those for its battles.
#pragma once

#include "rules/campaign/state/war.h"
#include "rules/order_text.h"

// Orders are never saved in this form, so this enum may change.
typedef enum {
    // These are carried out first, in the order written.
    WEEK_ORDER_DESIGN,
    WEEK_ORDER_DETACH,
    WEEK_ORDER_JOIN,
    WEEK_ORDER_BUILD,
    WEEK_ORDER_CANCEL,
    WEEK_ORDER_SCUTTLE,
    WEEK_ORDER_GIVE,
    // From here on, a later order replaces an earlier one for the same subject.
    WEEK_ORDER_TRUCE,
    WEEK_ORDER_ROUTE,
    WEEK_ORDER_STANCE,
    WEEK_ORDER_AUTO,
    WEEK_ORDER_REPAIR
} WeekOrderKind;

// One order, as it was understood.
typedef struct {
    int line;
    WeekOrderKind kind;
    const char *subject; // The force, ship, star, design or seat that it is for.
    const char *text;    // A line that reads back as the same order; NULL if it was at fault.
    const char *comment; // What it costs or where it leads. May be NULL.
} WeekOrder;

typedef LIST(WeekOrder) WeekOrders;

// True if the two orders are of one kind, and for one subject.
bool war_same_subject(const WeekOrder *one, const WeekOrder *other);

// What a seat's orders for the week come to. Checking and resolving both work from this.
typedef struct {
    Power power; // Once they are carried out, but before anything moves.
    int gifts[MOST_SEATS];
    SeatSet wars_declared;
    WeekOrders orders;  // In the order in which they were carried out.
    WeekOrders refused; // What the bad lines were about, so far as that was clear.
    Remarks faults, warnings;
} OrderResult;

// Carries the orders out on a copy of the seat's Power. It reads only that and what is public, so
// it gives the same result on facts as on the state.
OrderResult war_apply_orders(Arena *arena, const War *war, int seat, Typed typed);

// A force's standing orders, as they would be typed after its name.
const char *war_route_text(Arena *arena, const War *war, const Force *force);
const char *war_stance_text(Arena *arena, const Force *force);

typedef struct {
    int star, week;
} Stop;

typedef LIST(Stop) Stops;

// Where the force will be and when, if nothing stops it.
Stops war_timetable(Arena *arena, const War *war, const Force *force);
// "Tarn in week 3, Mire in week 5"; empty if it is going nowhere.
const char *war_timetable_text(Arena *arena, const War *war, const Force *force);

// The lines of some typed text that are for one battle, without their `Tarn/`. The rest are blank,
// so that lines keep their numbers. Those that can be for no battle go to `faults`.
const char *war_battle_text(Arena *arena, const WarFacts *facts, const WarBattle *battle,
                            const char *text, Fold *fold, Remarks *faults);
// Puts `Tarn/` before each order. Sealed parts always have it.
const char *war_label_lines(Arena *arena, const char *star, const char *text);
// How many battles the viewer is fighting now.
int war_live_battle_count(const WarFacts *facts);

// The parts that every envelope for the open window must carry.
PartShapes war_part_shapes(Arena *arena, const War *war);

// The Ruleset's `check`.
Checked war_check(Arena *arena, const WarFacts *facts, Typed typed);
