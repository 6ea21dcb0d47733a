// What a ship may do with its next hex, and how `pursue` and `evade` choose.
#include "rules/star_fleet/play/movement.h"

static int side_of(Manoeuvre manoeuvre)
{
    static const int SIDES[MANOEUVRES] = {
        [TURN_LEFT] = -1, [TURN_RIGHT] = 1, [SLIP_LEFT] = -1, [SLIP_RIGHT] = 1};
    return SIDES[manoeuvre];
}

Position sf_position_after(Position from, Manoeuvre manoeuvre)
{
    int direction = facing_turn(from.facing, side_of(manoeuvre));
    return (Position){hex_step(from.hex, direction),
                      sf_is_slip(manoeuvre) ? from.facing : direction};
}

bool sf_may_manoeuvre(const Ship *ship, Manoeuvre manoeuvre)
{
    if (sf_is_slip(manoeuvre))
        return !ship->slipped;
    return manoeuvre == AHEAD || ship->run >= sf_ship_turn_mode(ship);
}

// Whether a ship that has run so far could go right round to one side and stay on the map.
static bool can_circle(Position at, int run, int mode, Manoeuvre side)
{
    for (int turns = 0; turns < FACINGS; run++) {
        if (!hex_on_map(at.hex))
            return false;
        bool turning = run >= mode;
        at = sf_position_after(at, turning ? side : AHEAD);
        turns += turning;
        run = turning ? 0 : run;
    }
    return true;
}

static bool leaves_room_to_turn(const Ship *ship, Manoeuvre manoeuvre)
{
    Position next = sf_position_after(ship->counter.at, manoeuvre);
    int mode = sf_ship_turn_mode(ship);
    int run = sf_is_turn(manoeuvre) ? 1 : ship->run + 1;
    return can_circle(next, run, mode, TURN_LEFT) || can_circle(next, run, mode, TURN_RIGHT);
}

// A ship turns once the other hex is more than 30 degrees off its bow, or off its stern if it is
// running away.
static Manoeuvre wanted_turn(Position at, Hex other, bool away)
{
    if (hex_equal(at.hex, other))
        return AHEAD;
    int bearing = (hex_bearing(at, other) + away * BEARINGS / 2) % BEARINGS;
    if (arc_holds(ARC(-2, 2), bearing))
        return AHEAD;
    return bearing <= BEARINGS / 2 ? TURN_RIGHT : TURN_LEFT;
}

Manoeuvre sf_steer(const Battle *battle, const Ship *ship, Hex other, bool away)
{
    Position at = ship->counter.at;
    Manoeuvre wanted = wanted_turn(at, other, away);
    if (ship->counter.speed == 0)
        return wanted;
    bool to_right = (hex_bearing(at, other) < BEARINGS / 2) != away;
    const Manoeuvre choices[] = {
        wanted,    AHEAD,     to_right ? TURN_RIGHT : TURN_LEFT, to_right ? TURN_LEFT : TURN_RIGHT,
        SLIP_LEFT, SLIP_RIGHT};
    bool unbounded = battle->settings.floating || ship->secrets.disengaging;
    for (int i = 0; i < COUNT_OF(choices); i++)
        if (sf_may_manoeuvre(ship, choices[i]) &&
            (unbounded || leaves_room_to_turn(ship, choices[i])))
            return choices[i];
    // It is too late to be sure of clearing the edge, so it makes for the middle.
    Manoeuvre inward = wanted_turn(at, (Hex){MAP_COLUMNS / 2, MAP_ROWS / 2}, false);
    return sf_may_manoeuvre(ship, inward) ? inward : AHEAD;
}
