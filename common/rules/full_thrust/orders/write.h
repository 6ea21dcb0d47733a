// Writing orders as text.
#pragma once

#include "rules/full_thrust/state/orders.h"

// The text of one part, which reads back as the same orders.
const char *ft_write_part(Arena *arena, const Battle *battle, const Orders *orders, int seat,
                          const char *part);

// The whole set for a person to read, with loads in place and where each move ends.
const char *ft_restate(Arena *arena, const Battle *battle, const Orders *orders, int seat);

// One order, with a counter's load in place. `ship` is a group's carrier, and NULL for a counter.
const char *ft_order_line(Arena *arena, const Battle *battle, const Orders *orders,
                          const char *unit, const Ship *ship, const Order *order);

// The line that brings a design of a player's own. NULL if the design has craft, or a name that no
// order could hold.
const char *ft_design_order(Arena *arena, const Design *design);
