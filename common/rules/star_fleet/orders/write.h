// Writing orders back as text, in the exact form that is sealed.
#pragma once

#include "rules/star_fleet/state/battle.h"

const char *sf_target_name(Arena *arena, const Battle *battle, Target target);

// One order as it is typed, less its ship's name.
const char *sf_order_text(Arena *arena, const Battle *battle, const Order *order);

// Adds the lines for one ship's orders, or with NONE those for the seat as a whole.
void sf_write_ship(Text *text, const Battle *battle, int ship, Orders orders);

// All of a seat's orders.
const char *sf_write_orders(Arena *arena, const Battle *battle, int seat, Orders orders);
