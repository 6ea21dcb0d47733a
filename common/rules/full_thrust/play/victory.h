// When the battle is over, and who won.
#pragma once

#include "rules/full_thrust/state/battle.h"

// True if an enemy of the seat has a ship on the table, or yet to arrive.
bool ft_faces_enemy(const Battle *battle, int seat);

// Whether anything is left to play for.
bool ft_undecided(const Battle *battle);

int ft_score(const Battle *battle, int side);

// The seats of the winning side; none in a draw.
SeatSet ft_winners(const Battle *battle);
const char *ft_result_text(Arena *arena, const Battle *battle);
