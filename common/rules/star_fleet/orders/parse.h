// Reading a seat's orders, writing them back, and foreseeing what they will do.
#pragma once

#include "rules/order_text.h"
#include "rules/star_fleet/play/resolver.h"

typedef struct {
    Orders orders; // Those of the good lines.
    Remarks faults, warnings;
} ParsedOrders;

// Checking and resolving both read through this.
ParsedOrders sf_read_orders(Arena *arena, const Battle *battle, int seat, OrderLines lines,
                            Fold *fold);

// Records a fault, and takes back that line's orders.
void sf_reject_line(Arena *arena, ParsedOrders *parsed, int line, const char *fault);
bool sf_reject_lines(Arena *arena, ParsedOrders *parsed, Remarks faults); // Whether there were any.

// Puts one seat's orders for a plot or a break into its ships' plots.
void sf_merge_plots(Arena *arena, Battle *battle, int seat, Orders orders);

// A copy in which no order that waits for a test will ever be due.
Battle sf_unconditional_copy(Arena *arena, const Battle *planned);

// What a seat's orders for a plot or a break would make of the battle.
typedef struct {
    Battle planned; // With the orders taken into its plots.
    // At the end of this turn's movement, had each ship only its unconditional orders. Nothing is
    // launched or fired, and the events are the moves.
    Battle preview;
} PlotPreview;

PlotPreview sf_preview_plots(Arena *arena, const Battle *battle, int seat, Orders orders);

// An order as it is typed, less its ship's name.
const char *sf_order_text(Arena *arena, const Battle *battle, const Order *order);
void sf_write_ship(Text *text, const Battle *battle, int ship, Orders orders); // NONE: the seat's.
const char *sf_target_name(Arena *arena, const Battle *battle, Target target);

// The exact form, which is sealed; and the same with each form or path shown in comments.
const char *sf_write_orders(Arena *arena, const Battle *battle, int seat, Orders orders);
const char *sf_receipt(Arena *arena, const Battle *battle, int seat, Orders orders,
                       const PlotPreview *plot_preview);

void sf_add_warnings(Arena *arena, const Battle *battle, int seat, ParsedOrders *parsed,
                     const PlotPreview *plot_preview);

Checked sf_check(Arena *arena, const Facts *facts, Typed typed);

// The first order with one of those verbs that is for that ship, and for any of those weapons if
// some are given. NULL if there is none.
const Order *sf_find_order(Orders orders, int ship, Verbs verbs, WeaponSet weapons);

#define ANY_VERB (~(Verbs)0)
