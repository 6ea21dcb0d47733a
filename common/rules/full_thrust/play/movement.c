#include "rules/full_thrust/play/movement.h"

#include <math.h>
#include <stdlib.h>

const char *const FT_MANOEUVRE_NAMES[] = {"MD", "TP", "TS", "PP", "PS", "PR", NULL};

int ft_turn_limit(const Ship *ship)
{
    int thrust = ft_thrust(ship);
    return ship->design.advanced_drive || thrust == 1 ? thrust : thrust / 2;
}

bool ft_move_uses_thrust(const Move *move)
{
    return move->turn || move->acceleration || move->face || move->roll || move->manoeuvre_count;
}

static bool spin_allowed(const Ship *ship, const Move *move, Error *error)
{
    if (move->face > 12)
        return fail(error, "a course is from 1 to 12");
    if (ship->speed > 0)
        return fail(error, "%s is at speed %d, and only a ship at rest may spin", ship->name,
                    ship->speed);
    if (move->turn || move->acceleration || move->roll)
        return fail(error, "a ship that spins may use no other thrust that turn");
    return ft_thrust(ship) > 0 || fail(error, "%s has no working drive to spin with", ship->name);
}

// One pool of thrust pays for everything, and a rotation costs 1 however far it goes.
static bool add_vector_cost(const Move *move, int *spent, Error *error)
{
    int pushes = 0;
    for (const Manoeuvre *each = move->manoeuvres; each < move->manoeuvres + move->manoeuvre_count;
         each++) {
        bool rotates = each->kind == TURN_PORT || each->kind == TURN_STARBOARD;
        if (each->amount < 1 || (rotates && each->amount > 11))
            return fail(error, "%s%d is no manoeuvre", FT_MANOEUVRE_NAMES[each->kind],
                        each->amount);
        pushes += each->kind >= PUSH_PORT ? each->amount : 0;
        *spent += rotates ? 1 : each->amount;
    }
    return pushes <= 1 || fail(error, "thrusters give one push a turn, of 1 mu");
}

int ft_thrust_spent(const Move *move)
{
    int spent = abs(move->turn) + abs(move->acceleration) + move->roll;
    add_vector_cost(move, &spent, &(Error){0});
    return spent;
}

bool ft_move_allowed(const Ship *ship, const Move *move, Error *error)
{
    if (!ft_move_uses_thrust(move))
        return true;
    if (ship->design.installation)
        return fail(error, "%s is an installation: its thrust only keeps station", ship->name);
    if (!ft_in_control(ship))
        return fail(error, "%s has lost its bridge, and holds its course and speed", ship->name);
    if (move->face)
        return spin_allowed(ship, move, error);
    int thrust = ft_thrust(ship);
    int spent = abs(move->turn) + abs(move->acceleration) + move->roll;
    if (move->turn && abs(move->turn) + move->roll > ft_turn_limit(ship))
        return fail(error, "with thrust %d, %s may turn at most %d%s, not %d", thrust, ship->name,
                    larger(0, ft_turn_limit(ship) - move->roll), move->roll ? " as it rolls" : "",
                    abs(move->turn));
    if (!add_vector_cost(move, &spent, error))
        return false;
    if (spent > thrust)
        return fail(error, "that needs thrust %d, and %s has %d", spent, ship->name, thrust);
    if (ship->speed + move->acceleration < 0)
        return fail(error, "%s is at speed %d, and cannot go astern", ship->name, ship->speed);
    return true;
}

static void move_cinematic(Position *position, const Move *move)
{
    // The smaller half of the turn comes at the start, and the rest halfway.
    int first = clock_turn(position->facing, move->turn / 2);
    position->facing = move->face ? move->face : clock_turn(position->facing, move->turn);
    position->speed += move->acceleration;
    int leg = position->speed * MU / 2;
    position->halfway = point_toward(position->at, first, leg);
    position->at = point_after_legs(position->at, first, position->facing, leg);
}

static void move_vector(Position *position, const Move *move)
{
    static const int DIRECTIONS[] = {
        [BURN_MAIN] = 0, [PUSH_PORT] = -3, [PUSH_STARBOARD] = 3, [PUSH_ASTERN] = 6};
    Point shift = position->drift;
    for (const Manoeuvre *each = move->manoeuvres; each < move->manoeuvres + move->manoeuvre_count;
         each++) {
        if (each->kind == TURN_PORT || each->kind == TURN_STARBOARD)
            position->facing = clock_turn(position->facing,
                                          each->kind == TURN_PORT ? -each->amount : each->amount);
        else
            shift = point_toward(shift, clock_turn(position->facing, DIRECTIONS[each->kind]),
                                 each->amount * MU);
    }
    position->halfway = (Point){position->at.x + shift.x / 2, position->at.y + shift.y / 2};
    position->at = (Point){position->at.x + shift.x, position->at.y + shift.y};
    if (shift.x == position->drift.x && shift.y == position->drift.y)
        return;
    position->speed = (distance_between((Point){0}, shift) + MU / 2) / MU;
    position->drift = point_along((Point){0}, shift, position->speed * MU);
}

Position ft_position(const Ship *ship)
{
    return (Position){ship->at, ship->facing, ship->speed, ship->drift, ship->inverted, ship->at};
}

Position ft_move_from(const Battle *battle, Position from, const Move *move)
{
    from.inverted ^= move->roll;
    (battle->settings.vector ? move_vector : move_cinematic)(&from, move);
    return from;
}

Position ft_move_end(const Battle *battle, const Ship *ship, const Move *move)
{
    return ft_move_from(battle, ft_position(ship), move);
}

Position ft_straight_on(const Battle *battle, const Ship *ship)
{
    static const Move HOLD;
    return ft_move_end(battle, ship, &HOLD);
}

const char *ft_move_text(Arena *arena, const Move *move)
{
    Text text = {arena};
    if (move->face)
        text_add(&text, "face %d", move->face);
    if (move->turn)
        text_add(&text, "%c%d", move->turn < 0 ? 'P' : 'S', abs(move->turn));
    if (move->acceleration)
        text_add(&text, "%+d", move->acceleration);
    for (int i = 0; i < move->manoeuvre_count; i++)
        text_add(&text, "%s%s%d", i ? " " : "", FT_MANOEUVRE_NAMES[move->manoeuvres[i].kind],
                 move->manoeuvres[i].amount);
    if (move->roll)
        text_add(&text, "%sroll", text.size ? " " : "");
    return text.size ? text_string(&text) : "hold";
}

// Only for showing: no result depends on it.
double ft_course_in_degrees(const Battle *battle, Position position)
{
    if (!battle->settings.vector || position.speed == 0)
        return position.facing % 12 * 30;
    double degrees = atan2(position.drift.x, position.drift.y) * 45 / atan(1);
    return round(100 * (degrees < 0 ? degrees + 360 : degrees)) / 100;
}

const char *ft_heading_text(Arena *arena, const Battle *battle, Position position)
{
    if (!battle->settings.vector)
        return text_format(arena, "course %d, speed %d", position.facing, position.speed);
    return text_format(arena, "facing %d, drifting %s a turn (speed %d)", position.facing,
                       point_rounded_text(arena, position.drift), position.speed);
}
