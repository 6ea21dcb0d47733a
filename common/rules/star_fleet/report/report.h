// Facts as words and as JSON. None of this is hashed, so all of it is free to improve.
#pragma once

#include "rules/playtest.h"
#include "rules/star_fleet/state/battle.h"

Report sf_report(Arena *arena, const Facts *facts);
Value *sf_view(Arena *arena, const Facts *facts);
void sf_put_position(Arena *arena, Value *object, Position at);
void sf_put_power(Value *object, const char *key, int power);
void sf_put_events(Arena *arena, const Battle *battle, Value *list);
void sf_tally(Arena *arena, const State *state, Tallies *tallies);

Passages sf_narrate(Arena *arena, const Battle *battle);

// Tells a shot with its working, or a run of like shots. Returns how many events that took.
int sf_narrate_shots(Arena *arena, const Battle *battle, const Event *first, Texts *lines);

// Fills in what is wanted, and the orders to start from.
void sf_prompt(Arena *arena, const Facts *facts, Report *report);

Passage sf_ship_record(Arena *arena, const Facts *facts, const Ship *ship);
bool sf_describe_ships(Arena *arena, const Field *file, Passages *sheets, Value *summaries);
void sf_put_design(Arena *arena, const Design *design, Value *object);

// A form as a column of figures; the impulses on which it moves the ship; what is in a tube.
Texts sf_form_lines(Arena *arena, const Ship *ship, const Form *form, const Charge *charges);
Texts sf_impulses_moved(Arena *arena, const Form *form);
const char *sf_charge_text(Arena *arena, const Charge *charge);
