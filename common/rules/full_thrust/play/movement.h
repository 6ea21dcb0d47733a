// Where a movement order takes a ship, in cinematic and in vector movement.
#pragma once

#include "rules/full_thrust/state/orders.h"

// Where a ship is and how it is moving.
typedef struct {
    Point at;
    int facing, speed;
    Point drift;
    bool inverted;
    Point halfway; // The corner of the path that led here.
} Position;

// The most points that the ship may turn in one move.
int ft_turn_limit(const Ship *ship);
bool ft_move_uses_thrust(const Move *move);
int ft_thrust_spent(const Move *move);
bool ft_move_allowed(const Ship *ship, const Move *move, Error *error);

Position ft_position(const Ship *ship);
// Each gives the position at the end of one move.
Position ft_move_from(const Battle *battle, Position from, const Move *move);
Position ft_move_end(const Battle *battle, const Ship *ship, const Move *move);
Position ft_straight_on(const Battle *battle, const Ship *ship);

// "P2+4", "TP3 MD6", "hold", "face 7".
const char *ft_move_text(Arena *arena, const Move *move);

// "course 3, speed 6", or with its facing and its course in degrees.
const char *ft_heading_text(Arena *arena, const Battle *battle, Position position);
double ft_course_in_degrees(const Battle *battle, Position position);
