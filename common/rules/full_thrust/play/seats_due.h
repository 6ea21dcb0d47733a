// Who has a choice to make in the open window, and so must be asked for orders.
#pragma once

#include "rules/full_thrust/play/defence.h"

// True if the window holds any choice for the unit. `threats` matter only in the defend window.
bool ft_ship_is_asked(Arena *arena, const Battle *battle, Threats threats, const Ship *ship);
bool ft_group_is_asked(Arena *arena, const Battle *battle, Threats threats, const Group *group);

// The seats for which the window holds any choice.
SeatSet ft_seats_with_choice(Arena *arena, const Battle *battle);

// Those of them that have no standing order to be passed over.
SeatSet ft_seats_due(Arena *arena, const Battle *battle);
