// When the battle is over, and who won.
#pragma once

#include "rules/full_thrust/battle.h"

// Whether two hostile sides still have ships on the table.
bool ft_contested(const Battle *battle);

// What a side has scored for the state of its enemies' ships.
int ft_score(const Battle *battle, int side);

// None in a draw.
SeatSet ft_winners(const Battle *battle);
const char *ft_result_text(Arena *arena, const Battle *battle);
