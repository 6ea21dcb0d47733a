#include "rules/full_thrust/play/victory.h"

static SeatSet seats_present(const Battle *battle)
{
    SeatSet seats = 0;
    FOR_EACH (const Ship, ship, battle->ships)
        if (ship->status == SHIP_ACTIVE || ship->status == SHIP_AWAITED)
            seats |= seat_bit(ship->captor == NONE ? ship->seat : ship->captor);
    return seats;
}

static SeatSet sides_present(const Battle *battle)
{
    SeatSet seats = seats_present(battle);
    SeatSet sides = 0;
    FOR_EACH (const Seat, seat, battle->seats)
        if (seats & seat_bit(INDEX_IN(battle->seats, seat)))
            sides |= seat_bit(seat->side);
    return sides;
}

bool ft_faces_enemy(const Battle *battle, int seat)
{
    SeatSet present = seats_present(battle);
    for (int other = 0; other < battle->seats.count; other++)
        if (present & seat_bit(other) && ft_hostile(battle, seat, other))
            return true;
    return false;
}

static bool several(SeatSet seats)
{
    return seats & (seats - 1);
}

// A side that is left alone plays on if it can still take ground or lift cargo.
bool ft_undecided(const Battle *battle)
{
    SeatSet present = seats_present(battle);
    for (int seat = 0; seat < battle->seats.count; seat++)
        if (present & seat_bit(seat) && ft_faces_enemy(battle, seat))
            return true;
    return present && battle->settings.scored & (SCORE_SITES | SCORE_CARGO);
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

static int percent_scored(const Battle *battle, const Ship *ship)
{
    if (ft_is_gone(ship) || ft_hostile(battle, ship->seat, ship->first_seat))
        return 100;
    int damage = ship->design.hull - ship->hull;
    bool adrift = ft_first_system(ship, SYSTEM_DRIVE) && ft_thrust(ship) == 0;
    if (ft_rows_finished(&ship->design, damage) >= 2 || adrift ||
        lost_all(ship, is_reusable_weapon) || lost_all(ship, is_fire_control))
        return 50;
    return damage > 0 ? 25 : 0;
}

static int fighter_points_lost(const Battle *battle, const Ship *ship)
{
    bool gone = ft_is_gone(ship) || ft_hostile(battle, ship->seat, ship->first_seat);
    int points = 0;
    FOR_EACH (const System, bay, ship->design.systems) {
        if (!bay->fighters)
            continue;
        int left = gone ? 0 : bay->stock;
        FOR_EACH (const Group, group, battle->groups)
            if (group->ship == INDEX_IN(battle->ships, ship) &&
                group->bay == INDEX_IN(ship->design.systems, bay) &&
                !ft_hostile(battle, group->seat, ship->first_seat))
                left += group->count;
        points += ft_fighter_points(bay->fighters) * larger(0, GROUP_SIZE - left) / GROUP_SIZE;
    }
    return points;
}

// What the side's ships have taken aboard, and still have or have carried away.
static int64_t cargo_brought_out(const Battle *battle, int side)
{
    int64_t cargo = 0;
    FOR_EACH (const Ship, ship, battle->ships)
        if (!ft_hostile(battle, side, ship->seat) && ship->status != SHIP_HULK)
            cargo += ship->cargo;
    FOR_EACH (const Seat, seat, battle->seats)
        if (seat->side == side)
            cargo -= seat->cargo_at_start;
    return cargo > 0 ? cargo : 0;
}

int ft_score(const Battle *battle, int side)
{
    int scored = battle->settings.scored ? battle->settings.scored : SCORE_SHIPS;
    int64_t score = 0;
    FOR_EACH (const Ship, ship, battle->ships)
        if (scored & SCORE_SHIPS && ft_hostile(battle, side, ship->first_seat))
            score += (int64_t)ft_points(&ship->design) * percent_scored(battle, ship) / 100 +
                     fighter_points_lost(battle, ship);
    FOR_EACH (const Site, site, battle->sites)
        if (scored & SCORE_SITES && ft_holds_site(battle, side, site))
            score += site->points;
    if (scored & SCORE_CARGO)
        score += cargo_brought_out(battle, side) * battle->settings.cargo_points;
    return score < INT32_MAX ? (int)score : INT32_MAX;
}

static bool won_by_holding_the_table(const Battle *battle)
{
    return !battle->settings.scored && sides_present(battle) && !several(sides_present(battle));
}

static int winning_side(const Battle *battle)
{
    // Unless the scenario is won on points, a side that is gone cannot win while others remain.
    SeatSet candidates =
        !battle->settings.scored && sides_present(battle) ? sides_present(battle) : EVERY_SEAT;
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
