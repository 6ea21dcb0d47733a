// The windows in which a Full Thrust battle asks for orders, and the parts that orders are sealed
// in.
#pragma once

// A turn has the first four, in this order. The muster comes once, in turn 0. These numbers are the
// ranks of a ledger's windows, and so can never change.
typedef enum { WINDOW_PLOT, WINDOW_ALLOCATE, WINDOW_DEFEND, WINDOW_FIRE, WINDOW_MUSTER } Window;

enum { WINDOW_COUNT = WINDOW_MUSTER }; // In one turn.

// The part of a plot that says what lies under each counter. Early orders for a later window go in
// a part with that window's name.
#define LOAD_PART "load"
