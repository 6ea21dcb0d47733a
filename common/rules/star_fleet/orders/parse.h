// Reading a seat's orders.
#pragma once

#include "rules/order_text.h"
#include "rules/star_fleet/state/battle.h"

typedef struct {
    Orders orders; // Those of the good lines.
    Remarks faults, warnings;
} ParsedOrders;

// Both checking and play read orders through this, so what it accepts is part of a revision.
ParsedOrders sf_read_orders(Arena *arena, const Battle *battle, int seat, OrderLines lines,
                            Fold *fold);

// Records a fault, and takes back that line's orders and warnings.
void sf_reject_line(Arena *arena, ParsedOrders *parsed, int line, const char *fault);

// The same for several lines. Returns true if there were any.
bool sf_reject_lines(Arena *arena, ParsedOrders *parsed, Remarks faults);
