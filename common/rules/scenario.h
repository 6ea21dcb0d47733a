// Reading the part of a scenario that every ruleset shares, and starting its game.
#pragma once

#include "rules/order_text.h"

// The most that the rules can handle. A host may set a lower limit.
enum { MOST_SHIPS = 5000 };

typedef struct {
    const Value *source;
    const Value *options; // Override the scenario's own. May be NULL.
    const Ruleset *rules; // NULL for the newest revision of those that the scenario names.
    Fold *fold;
    int most_seats, most_ships; // 0 for as many as the rules can bear.
} Setup;

// Reads a scenario into `scenario`, and returns the state that its game begins in; or NULL.
State *scenario_start(Arena *arena, const Setup *setup, Scenario *scenario, Error *error);

// Which of the choices of one of the ruleset's options was settled on. An option that came after
// the game's revision reads as its first choice, which must therefore be the old behaviour.
int scenario_option(const Scenario *scenario, const char *name);

// A seat's number from its name as someone typed it.
bool seat_named(Arena *arena, Texts seats, const char *typed, Fold *fold, int *seat, Error *error);

// Each reads one line of printable text.
const char *field_title(const Field *field);
const char *field_line(const Field *field, size_t longest);

// Reads a name that orders can use. It must differ from those in `keys`, and is added to them.
const char *field_name(const Field *field, Fold *fold, Texts *keys);

// Checks a name that an order gives to something new, as field_name does. NULL if it fails.
const char *new_name(Arena *arena, const char *typed, Fold *fold, Error *error);

// The name before the line's colon, which keeps its capitals and accents as they were typed.
const char *line_new_name(Arena *arena, const OrderLine *line, Fold *fold, Error *error);
