// When the battle is over, and who won.
#pragma once

#include "rules/full_thrust/state/battle.h"

bool ft_faces_enemy(const Battle *battle, int seat);

// Whether anything is left to play for.
bool ft_undecided(const Battle *battle);

int ft_score(const Battle *battle, int side);

// None in a draw.
SeatSet ft_winners(const Battle *battle);
const char *ft_result_text(Arena *arena, const Battle *battle);
