// Driving any ruleset from one wait to the next.
#pragma once

#include "rules/ruleset.h"

typedef LIST(Place) Places;

typedef struct {
    Places skipped; // Windows passed on the way, in which nobody was due.
    Wait wait;
} Progress;

// Plays a step, and carries on with the same dice through any windows in which nobody is due.
Progress play_step(Arena *arena, const Ruleset *rules, State *state, const Step *step);

// Both give NULL if the bytes are damaged.
State *state_load(Arena *arena, const Ruleset *rules, Bytes saved);
const Facts *facts_load(Arena *arena, const Ruleset *rules, Bytes saved);

// What one viewer knows of the state.
const Facts *play_facts(Arena *arena, const Ruleset *rules, const State *state, int viewer);

// True if two windows have the same place, parts and seats due.
bool windows_match(const Wait *a, const Wait *b);

// A seat's part of that name, or NULL.
const Part *parts_find(Parts parts, int seat, const char *name);

// For play without a server. parts_keep stores unsealed parts, each in place of any older one of
// its seat and name. parts_wanted picks those that the next step takes.
void parts_keep(Arena *arena, Parts *kept, Parts parts);
Parts parts_wanted(Arena *arena, Parts kept, const Wait *wait, SeatSet answered);

// Puts checked orders into JSON, as `orders`, `faults` and `warnings`.
void checked_put(Value *object, const Checked *checked);
