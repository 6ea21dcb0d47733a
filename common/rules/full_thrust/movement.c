#include "rules/full_thrust/movement.h"

#include <stdlib.h>

int ft_turn_limit(const Ship *ship)
{
    int thrust = ft_thrust(ship);
    return ship->design.advanced_drive || thrust == 1 ? thrust : thrust / 2;
}

static bool spin_allowed(const Ship *ship, Move move, Error *error)
{
    if (move.face > 12)
        return fail(error, "a course is from 1 to 12");
    if (ship->speed > 0)
        return fail(error, "%s is at speed %d, and only a ship at rest may spin", ship->name,
                    ship->speed);
    if (move.turn || move.acceleration)
        return fail(error, "a ship that spins may use no other thrust that turn");
    return ft_thrust(ship) > 0 || fail(error, "%s has no working drive to spin with", ship->name);
}

bool ft_move_allowed(const Ship *ship, Move move, Error *error)
{
    int thrust = ft_thrust(ship);
    int spent = abs(move.turn) + abs(move.acceleration);
    if (ship->design.installation && (spent || move.face))
        return fail(error, "%s is an installation: its thrust only keeps station", ship->name);
    if (move.face)
        return spin_allowed(ship, move, error);
    if (abs(move.turn) > ft_turn_limit(ship))
        return fail(error, "with thrust %d, %s may turn at most %d, not %d", thrust, ship->name,
                    ft_turn_limit(ship), abs(move.turn));
    if (spent > thrust)
        return fail(error, "that needs thrust %d, and %s has %d", spent, ship->name, thrust);
    if (ship->speed + move.acceleration < 0)
        return fail(error, "%s is at speed %d, and cannot go astern", ship->name, ship->speed);
    return true;
}

Position ft_move_end(const Ship *ship, Move move)
{
    if (move.face)
        return (Position){ship->at, move.face, 0};
    int speed = ship->speed + move.acceleration;
    // The smaller half of the turn comes at the start, and the rest halfway.
    int first = clock_turn(ship->course, move.turn / 2);
    int second = clock_turn(ship->course, move.turn);
    return (Position){point_after_legs(ship->at, first, second, speed * MU / 2), second, speed};
}

const char *ft_move_text(Arena *arena, Move move)
{
    Text text = {arena};
    if (move.face)
        text_add(&text, "face %d", move.face);
    if (move.turn)
        text_add(&text, "%c%d", move.turn < 0 ? 'P' : 'S', abs(move.turn));
    if (move.acceleration)
        text_add(&text, "%+d", move.acceleration);
    return text.size ? text_string(&text) : "hold";
}
