#include "rules/full_thrust/victory.h"

static SeatSet sides_present(const Battle *battle)
{
    SeatSet sides = 0;
    FOR_EACH (const Ship, ship, battle->ships)
        if (ship->status == SHIP_ACTIVE)
            sides |= seat_bit(battle->seats.items[ship->seat].side);
    return sides;
}

static bool several(SeatSet seats)
{
    return seats & (seats - 1);
}

bool ft_contested(const Battle *battle)
{
    return several(sides_present(battle));
}

static bool is_reusable_weapon(const System *system)
{
    return (ft_is_gun(system) || ft_is_launcher(system) || system->kind == SYSTEM_TRANSMITTER) &&
           !ft_is_one_shot(system);
}

static bool is_fire_control(const System *system)
{
    return system->kind == SYSTEM_FIRE_CONTROL;
}

// A freighter that never had a gun is not crippled for the lack of one.
static bool lost_all(const Ship *ship, bool (*counts)(const System *))
{
    bool had_any = false;
    FOR_EACH (const System, system, ship->design.systems) {
        if (counts(system) && ft_system_works(system))
            return false;
        had_any |= counts(system);
    }
    return had_any;
}

static int percent_scored(const Ship *ship)
{
    if (ship->status != SHIP_ACTIVE)
        return 100;
    int damage = ship->design.hull - ship->hull;
    bool adrift = ft_first_system(ship, SYSTEM_DRIVE) && ft_thrust(ship) == 0;
    if (ft_rows_finished(&ship->design, damage) >= 2 || adrift ||
        lost_all(ship, is_reusable_weapon) || lost_all(ship, is_fire_control))
        return 50;
    return damage > 0 ? 25 : 0;
}

int ft_score(const Battle *battle, int side)
{
    int score = 0;
    FOR_EACH (const Ship, ship, battle->ships)
        if (ft_hostile(battle, side, ship->seat))
            score += ft_points(&ship->design) * percent_scored(ship) / 100;
    return score;
}

static bool won_by_holding_the_table(const Battle *battle)
{
    return sides_present(battle) && !ft_contested(battle);
}

static int winning_side(const Battle *battle)
{
    // A side that is gone cannot win on points while others remain.
    SeatSet candidates = sides_present(battle) ? sides_present(battle) : EVERY_SEAT;
    int winner = NONE;
    int best = -1;
    for (int side = 0; side < battle->seats.count; side++) {
        if (battle->seats.items[side].side != side || !(candidates & seat_bit(side)))
            continue;
        int score = ft_score(battle, side);
        if (score >= best)
            winner = score > best ? side : NONE;
        best = larger(best, score);
    }
    return winner;
}

SeatSet ft_winners(const Battle *battle)
{
    int side = winning_side(battle);
    SeatSet winners = 0;
    FOR_EACH (const Seat, seat, battle->seats)
        if (seat->side == side)
            winners |= seat_bit(INDEX_IN(battle->seats, seat));
    return winners;
}

const char *ft_result_text(Arena *arena, const Battle *battle)
{
    int side = winning_side(battle);
    if (side == NONE)
        return "The battle is a draw on points.";
    return text_format(arena, "Victory goes to %s, %s.", battle->seats.items[side].team,
                       won_by_holding_the_table(battle) ? "the last side on the table"
                                                        : "on points");
}
