// An energy allocation form, as a player reads it.
#pragma once

#include "rules/star_fleet/state/ship.h"

// The form as a column of figures. `charges` are the tubes as the form leaves them.
Texts sf_form_lines(Arena *arena, const Ship *ship, const Form *form, const Charge *charges);

// The number of each impulse on which the form moves the ship.
Texts sf_impulses_moved(Arena *arena, const Form *form);

// What is in a tube, as in "type S, 2 of 3 turns armed".
const char *sf_charge_text(Arena *arena, const Charge *charge);
