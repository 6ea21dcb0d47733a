// Cinematic movement.
#pragma once

#include "rules/full_thrust/battle.h"

// Zeroed, it is straight on.
typedef struct {
    int turn; // Points to starboard; negative to port.
    int acceleration;
    int face; // The course that a ship at rest spins to, or 0.
} Move;

typedef struct {
    Point at;
    int course, speed;
} Position;

int ft_turn_limit(const Ship *ship);
bool ft_move_allowed(const Ship *ship, Move move, Error *error);
Position ft_move_end(const Ship *ship, Move move);

// "P2+4", "hold", "face 7".
const char *ft_move_text(Arena *arena, Move move);
