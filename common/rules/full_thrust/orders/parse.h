// Reading orders from text. The same parser checks what a player types and reads sealed parts, so
// what it accepts is fixed by the rules revision.
#pragma once

#include "rules/full_thrust/state/orders.h"

// Where some order text comes from.
typedef enum {
    // As a player wrote them. A plot may hold lines for later windows.
    SOURCE_TYPED,
    // Typed for a window in which the seat is not asked, so range and arcs are not checked.
    SOURCE_TYPED_UNASKED,
    // From a sealed part: only what belongs to this window counts.
    SOURCE_PART,
    SOURCE_LOAD_PART
} Source;

// Adds one seat's good lines to `orders`, and a fault for each bad one.
void ft_read_orders(Arena *arena, const Battle *battle, int seat, OrderLines lines, Source source,
                    Fold *fold, Orders *orders);

// Reads what follows "NAME: design" in a line that brings a design of a player's own.
bool ft_take_design(Arena *arena, Words *words, const char *name, int revision, Design *design,
                    Error *error);
