// The end of a week: who holds what, what it pays, and who has won.
#include "rules/campaign/play/play.h"

// The seat that controls a star: the strongest there, if only its side has armed ships. Otherwise
// NONE.
static int controller_of(const War *war, int star)
{
    int controller = NONE;
    int most = 0;
    for (int seat = 0; seat < war->powers.count; seat++) {
        int points = war_armed_points(&war->powers.items[seat], star);
        if (points > 0 && controller != NONE && !war_allied(war, seat, controller))
            return NONE;
        controller = points > most ? seat : controller;
        most = larger(most, points);
    }
    return controller;
}

void war_capture(Arena *arena, War *war, int star)
{
    int owner = war->stars.items[star].owner;
    int controller = controller_of(war, star);
    if (controller == NONE || (owner != NONE && !war_hostile(war, controller, owner)))
        return;
    war->stars.items[star].owner = controller;
    war_record(arena, &war->powers.items[controller], WAR_EVENT_TAKE, star, NULL)->seat = owner;
    if (owner == NONE)
        return;
    Power *loser = &war->powers.items[owner];
    war_record(arena, loser, WAR_EVENT_FALL, star, NULL)->seat = controller;
    for (int i = 0; i < loser->builds.count; i++) {
        if (loser->builds.items[i].star == star) {
            war_record(arena, loser, WAR_EVENT_WORK_LOST, star, loser->builds.items[i].name);
            REMOVE(loser->builds, i--);
        }
    }
}

void war_collect(Arena *arena, War *war, int seat, Numbers owners)
{
    Power *power = &war->powers.items[seat];
    power->income = 0;
    for (int star = 0; star < war->stars.count; star++) {
        if (war->stars.items[star].owner != seat || owners.items[star] != seat)
            continue;
        if (war_is_blockaded(war, seat, star))
            war_record(arena, power, WAR_EVENT_BLOCKADE, star, NULL);
        else
            power->income += war->stars.items[star].income;
    }
    power->treasury = smaller(MOST_TREASURY, power->treasury + power->income);
    war_record(arena, power, WAR_EVENT_INCOME, NONE, NULL)->count = power->income;
    int upkeep = smaller(power->treasury,
                         (int)((int64_t)war_fleet_points(power) * war->economy.upkeep / 100));
    power->treasury -= upkeep;
    if (upkeep > 0)
        war_record(arena, power, WAR_EVENT_UPKEEP, NONE, NULL)->count = upkeep;
}

void war_eliminate(War *war)
{
    SeatSet alive = 0;
    FOR_EACH (const Star, star, war->stars)
        alive |= star->base ? seat_bit(star->owner) : 0;
    for (int seat = 0; seat < war->powers.count; seat++)
        if (war->powers.items[seat].forces.count == 0 && !(alive & seat_bit(seat)))
            war->out |= seat_bit(seat);
    FOR_EACH (Star, star, war->stars)
        if (war->out & seat_bit(star->owner))
            star->owner = NONE;
}

typedef struct {
    int sides_left;
    int leader; // A side, or NONE if the best are level.
    int income; // The best.
    bool level_on_income;
} Standings;

static Standings standings(const War *war)
{
    int64_t incomes[MOST_SEATS] = {0};
    int64_t points[MOST_SEATS] = {0};
    SeatSet left = 0;
    FOR_EACH (const Power, power, war->powers) {
        if (war->out & seat_bit(INDEX_IN(war->powers, power)))
            continue;
        left |= seat_bit(power->side);
        incomes[power->side] += power->income;
        points[power->side] += war_fleet_points(power);
    }
    Standings result = {.leader = NONE};
    int best = NONE;
    for (int side = 0; side < war->powers.count; side++) {
        if (!(left & seat_bit(side)))
            continue;
        result.sides_left++;
        int64_t richer = best == NONE ? 1 : incomes[side] - incomes[best];
        int64_t ahead = richer ? richer : points[side] - points[best];
        result.level_on_income = richer == 0 || (richer < 0 && result.level_on_income);
        result.leader = ahead > 0 ? side : ahead == 0 ? NONE : result.leader;
        best = ahead > 0 ? side : best;
    }
    result.income = best == NONE ? 0 : (int)incomes[best];
    return result;
}

bool war_is_decided(const War *war)
{
    Standings now = standings(war);
    return now.sides_left < 2 || war->week == war->last_week ||
           (war->winning_income && now.income >= war->winning_income);
}

SeatSet war_winners(const War *war)
{
    int leader = standings(war).leader;
    SeatSet winners = 0;
    FOR_EACH (const Power, power, war->powers)
        if (power->side == leader)
            winners |= seat_bit(INDEX_IN(war->powers, power));
    return winners;
}

const char *war_result_text(Arena *arena, const War *war)
{
    Standings last = standings(war);
    if (last.leader == NONE)
        return last.sides_left ? "The war is a draw, on income and on ships."
                               : "The war is a draw: no side is left.";
    const char *team = war->powers.items[last.leader].team;
    if (last.sides_left == 1)
        return text_format(arena, "Victory goes to %s, the last side left.", team);
    return text_format(arena, "Victory goes to %s, with an income of %d%s.", team, last.income,
                       last.level_on_income ? " and the stronger fleet" : "");
}

Numbers war_owners(Arena *arena, const War *war)
{
    Numbers owners = {0};
    FOR_EACH (const Star, star, war->stars)
        *APPEND(arena, owners) = star->owner;
    return owners;
}

void war_reset_week(Arena *arena, War *war, int seat)
{
    Power *power = &war->powers.items[seat];
    war_end_retreats(arena, war, seat);
    FOR_EACH (Force, force, power->forces)
        force->has_moved = false;
    power->truces &= power->offers & power->offered;
}
