// Where a movement order takes a ship, in cinematic and in vector movement.
#pragma once

#include "rules/full_thrust/state/battle.h"

typedef enum {
    BURN_MAIN,
    TURN_PORT,
    TURN_STARBOARD,
    PUSH_PORT,
    PUSH_STARBOARD,
    PUSH_ASTERN
} ManoeuvreKind;

extern const char *const FT_MANOEUVRE_NAMES[]; // "MD", "TP"...

typedef struct {
    ManoeuvreKind kind;
    int amount;
} Manoeuvre;

enum { MOST_MANOEUVRES = 8 };

// Zeroed, it is straight on.
typedef struct {
    int turn; // Points to starboard; negative to port.
    int acceleration;
    int face; // The course that a ship at rest spins to, or 0.
    bool roll;
    int manoeuvre_count; // In vector movement, these take the place of the first three.
    Manoeuvre manoeuvres[MOST_MANOEUVRES];
} Move;

typedef LIST(Move) Moves;

typedef struct {
    Point at;
    int facing, speed;
    Point drift;
    bool inverted;
    Point halfway; // The corner of the path that led here.
} Position;

int ft_turn_limit(const Ship *ship);
bool ft_move_uses_thrust(const Move *move);
int ft_thrust_spent(const Move *move);
bool ft_move_allowed(const Ship *ship, const Move *move, Error *error);

Position ft_position(const Ship *ship);
Position ft_move_from(const Battle *battle, Position from, const Move *move);
Position ft_move_end(const Battle *battle, const Ship *ship, const Move *move);
Position ft_straight_on(const Battle *battle, const Ship *ship);

// "P2+4", "TP3 MD6", "hold", "face 7".
const char *ft_move_text(Arena *arena, const Move *move);

// "course 3, speed 6", or with its facing and its course in degrees.
const char *ft_heading_text(Arena *arena, const Battle *battle, Position position);
double ft_course_in_degrees(const Battle *battle, Position position);
