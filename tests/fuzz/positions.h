// Moments from random games, in every kind of window, at which one seat has orders to give.
#pragma once

#include "random/random_game.h"

enum { MOST_POSITIONS = 64 };

typedef struct {
    int seat;
    int thrown; // How many dice the game has thrown so far.
    Bytes state, facts;
    Parts kept;                   // Every seat's orders, including those for this window.
    const char *typed, *restated; // This seat's orders in the random game.
} Position;

typedef LIST(Position) Positions;

// The positions are the same on every run, so that an input can name one by its index.
Positions positions_of(Arena *arena, const Subject *subject);
