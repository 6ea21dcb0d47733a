// The layout that every ruleset's orders share: `NAME: order; order  # comment`.
#pragma once

#include "rules/ruleset.h"
#include "rules/words.h"

typedef struct {
    int number;
    const char *typed;
    const char *comment; // From its #; NULL if there is none.
    bool has_unit;       // On the line itself, or from a `NAME:` heading above it.
    bool under_heading;
    Words unit;
    LIST(Words) orders;
} OrderLine;

typedef LIST(OrderLine) OrderLines;

// Splits text at any kind of line end.
Texts lines_of(Arena *arena, const char *text);

// Splits orders into lines, each with its unit and its orders. Blank lines are left out.
OrderLines order_lines(Arena *arena, const char *text, Fold *fold);

// The comments and the bad lines, as they were typed.
const char *order_notes(Arena *arena, OrderLines lines, Remarks faults);

// Adds a remark in the order of the lines. Those about no one line come last.
void remarks_add(Arena *arena, Remarks *remarks, int line, const char *pattern, ...)
    PRINTF_LIKE(4, 5);

// The remarks as texts, each after a quotation of the line that it is about. This is for a reader
// who no longer has the orders to hand.
Texts remarks_quoting(Arena *arena, Remarks remarks, const char *text);

// The result of a check when the viewer can give no orders at all.
Checked checked_refusal(Arena *arena, const char *why);

// Empties each part that is too long for its shape, and adds a fault for it.
void checked_limit_parts(Arena *arena, Checked *checked, PartShapes shapes);
