// Working out which ship an order is for. The battle games share this, so that they forgive the
// same slips and explain them in the same words.
#pragma once

#include "rules/names.h"
#include "rules/order_text.h"

// The ships of a battle, as one seat may name them.
typedef struct {
    Names ships, own_ships;
    Texts rivals; // For each ship, the name of its seat if that is another; or else NULL.
} Roster;

// Adds the next ship. Ships are numbered from 0, in the order in which they are added. `is_own` is
// true if the seat may address this one.
void roster_add(Arena *arena, Roster *roster, const char *ship, const char *rival, bool is_own,
                Fold *fold);

// Finds the seat's own ship that `unit` names.
bool roster_address(Arena *arena, const Roster *roster, Words unit, int *ship, Error *error);

// Says what is wrong with an order that has no "NAME:" before it, and returns false. `bare_orders`
// are the first words of orders that need none.
bool roster_refuse_unaddressed(Arena *arena, const Roster *roster, Words order, Texts bare_orders,
                               Error *error);

// What a ruleset's parser does with each line. `parser` is passed back to it.
typedef struct {
    void *parser;
    bool (*is_for_several)(const OrderLine *line);
    // `order` is empty for a heading, of which only the name is checked.
    bool (*read_order)(void *parser, const OrderLine *line, Words order);
    // Takes back what the line has added so far.
    void (*reject_line)(void *parser, int line);
} LineReader;

// Reads every order. One bad order rejects its whole line. Lines for several units go last, to
// fill in around those that name one.
void address_lines(OrderLines lines, LineReader reader);
