// The sequence of a turn: who is asked, and what happens when they have answered.
#pragma once

#include "rules/full_thrust/battle.h"

struct State {
    Battle battle;

    // None of the rest is shown to anyone.
    SeatSet plotted;                // Whose plots, and so whose later parts, came this turn.
    bool closed;                    // The window has closed, and later parts are called for.
    SeatSet answered;               // Who sent orders for the window that closed.
    const char *orders[MOST_SEATS]; // Theirs, held until those parts come.
};

// Whether the window holds any choice for the seat, whatever its standing orders.
bool ft_has_choice(Arena *arena, const Battle *battle, int seat);
bool ft_is_due(Arena *arena, const Battle *battle, int seat);

Wait ft_wait(Arena *arena, const State *state);
void ft_step(Arena *arena, State *state, const Step *step);
