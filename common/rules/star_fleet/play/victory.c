// Scoring the battle, and saying who has won.
#include "rules/star_fleet/play/victory.h"

enum { LAST_EARLY_TURN = 2 };

// What the enemy scores for a ship's state.
static int points_for(const Ship *ship)
{
    int percent = 0;
    if (ship->status == SHIP_DESTROYED)
        percent = 100;
    else if (sf_is_crippled(ship))
        percent = 50;
    else if (ship->status == SHIP_DISENGAGED)
        percent = 25;
    else if (ship->internals > 0)
        percent = 10;
    return (ship->design->bpv * percent + 50) / 100;
}

// The cheaper side scores the difference in BPV, unless it disengages in the first two turns.
static int handicap(const Battle *battle, int side)
{
    int values[MOST_SEATS] = {0};
    int dearest = 0;
    bool stayed = false;
    FOR_EACH (const Ship, ship, battle->ships) {
        int its_side = battle->seats.items[ship->seat].side;
        dearest = larger(dearest, values[its_side] += ship->design->bpv);
        stayed |= its_side == side &&
                  (ship->status != SHIP_DISENGAGED || ship->left_on > LAST_EARLY_TURN);
    }
    return stayed ? dearest - values[side] : 0;
}

int sf_score(const Battle *battle, int seat)
{
    int score = handicap(battle, battle->seats.items[seat].side);
    FOR_EACH (const Ship, ship, battle->ships)
        if (sf_opposed(battle, seat, ship->seat))
            score += ship->extras + points_for(ship);
    return score;
}

static int best_other_score(const Battle *battle, int seat)
{
    int best = 0;
    for (int other = 0; other < battle->seats.count; other++)
        if (sf_opposed(battle, seat, other))
            best = larger(best, sf_score(battle, other));
    return best;
}

int sf_score_percent(const Battle *battle, int seat)
{
    return sf_victory_percent(sf_score(battle, seat), best_other_score(battle, seat));
}

bool sf_is_decided(const Battle *battle)
{
    int seat = NONE;
    FOR_EACH (const Ship, ship, battle->ships) {
        if (!sf_in_play(ship))
            continue;
        if (seat != NONE && sf_opposed(battle, seat, ship->seat))
            return false;
        seat = ship->seat;
    }
    return battle->torpedoes.count == 0;
}

SeatSet sf_winners(const Battle *battle)
{
    SeatSet winners = 0;
    for (int seat = 0; seat < battle->seats.count; seat++)
        if (sf_score_percent(battle, seat) >= LEAST_VICTORY)
            winners |= seat_bit(seat);
    return winners;
}

const char *sf_result_text(Arena *arena, const Battle *battle)
{
    int best = 0;
    for (int seat = 1; seat < battle->seats.count; seat++)
        best = sf_score(battle, seat) > sf_score(battle, best) ? seat : best;
    int percent = sf_score_percent(battle, best);
    const char *points =
        text_format(arena, "%s to %d", text_count(arena, sf_score(battle, best), "point"),
                    best_other_score(battle, best));
    if (percent < LEAST_VICTORY)
        return text_format(arena, "A draw, at %s.", points);
    const char *level = sf_victory_level(percent);
    return text_format(arena, "%s wins %s %s, by %s.", battle->seats.items[best].team,
                       *level == 'a' ? "an" : "a", level, points);
}
