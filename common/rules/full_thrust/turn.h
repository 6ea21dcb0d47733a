// The sequence of a turn: who is asked, and what happens when they have answered.
#pragma once

#include "rules/full_thrust/play/defence.h"
#include "rules/full_thrust/play/ordnance.h"

struct State {
    Battle battle;

    // None of the rest is shown to anyone.
    SeatSet plotted;                // Whose plots, and so whose later parts, came this turn.
    bool closed;                    // The window has closed, and later parts are called for.
    SeatSet answered;               // Who sent orders for the window that closed.
    const char *orders[MOST_SEATS]; // Theirs, held until those parts come.
    Senders senders;
};

void ft_code_state(Codec *codec, State *state);

// Whether the window holds any choice for the unit.
bool ft_ship_is_asked(Arena *arena, const Battle *battle, Threats threats, const Ship *ship);
bool ft_group_is_asked(Arena *arena, const Battle *battle, Threats threats, const Group *group);

// The seats for which the window holds any choice, and those of them that want to be asked.
SeatSet ft_seats_with_choice(Arena *arena, const Battle *battle);
SeatSet ft_seats_due(Arena *arena, const Battle *battle);

Wait ft_wait(Arena *arena, const State *state);
void ft_step(Arena *arena, State *state, const Step *step);
