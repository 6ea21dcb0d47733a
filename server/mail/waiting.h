// What a game waits for, in words for a player who has never heard of keys.
#pragma once

#include "referee/game.h"

// For a window that has closed: whose devices must unlock the orders, and what the seat should do.
const char *waiting_for_unlocking_text(Arena *arena, const Chain *chain, int seat);

// For a seat whose orders are in: who has yet to move, or else who must then unlock the orders. It
// is NULL if the game waits for nobody else.
const char *waiting_after_orders_text(const Game *game, int seat);
