// Forces that end their move at one star: what they see, and whether they fight.
#include "rules/campaign/play/play.h"

typedef struct {
    Arena *arena;
    War *war;
    int star;
    Dice *dice;
    SeatSet sides[MOST_SEATS]; // Those present, under the number of their side.
    SeatSet fighting, leaving;
    SeatSet pursuers[MOST_SEATS]; // For each seat, those that gave chase and failed to catch it.
} Meeting;

static bool holds(const StanceCondition *condition, Strength own, Strength enemy)
{
    if (condition->counted == COUNT_OUTNUMBERED)
        return war_ship_count(enemy) > war_ship_count(own);
    int seen[] = {[COUNT_ESCORTS] = enemy.escorts,
                  [COUNT_CRUISERS] = enemy.cruisers,
                  [COUNT_CAPITALS] = enemy.capitals,
                  [COUNT_SHIPS] = war_ship_count(enemy)};
    int excess = seen[condition->counted] - condition->number;
    bool results[] = {[AT_LEAST] = excess >= 0,
                      [AT_MOST] = excess <= 0,
                      [MORE_THAN] = excess > 0,
                      [FEWER_THAN] = excess < 0,
                      [EXACTLY] = excess == 0};
    return results[condition->comparison];
}

static Stance force_stance(const Force *force, Strength own, Strength enemy)
{
    FOR_EACH (const StanceCondition, condition, force->conditions)
        if (holds(condition, own, enemy))
            return condition->stance;
    return force->stance;
}

static Strength side_strength(const Meeting *meeting, SeatSet side)
{
    Strength total = {0};
    FOR_EACH (const Power, power, meeting->war->powers) {
        if (!(side & seat_bit(INDEX_IN(meeting->war->powers, power))))
            continue;
        Strength strength = war_strength(power, meeting->star);
        total.escorts += strength.escorts;
        total.cruisers += strength.cruisers;
        total.capitals += strength.capitals;
    }
    return total;
}

static Stance bolder(Stance one, Stance other)
{
    static const int BOLDNESS[] = {
        [STANCE_WITHDRAW] = 0, [STANCE_STAND_OFF] = 1, [STANCE_FIGHT] = 2};
    return BOLDNESS[other] > BOLDNESS[one] ? other : one;
}

// A side takes the boldest stance of any of its forces there.
static Stance side_stance(const Meeting *meeting, SeatSet side, SeatSet enemies)
{
    Strength own = side_strength(meeting, side);
    Strength enemy = side_strength(meeting, enemies);
    Stance boldest = STANCE_WITHDRAW;
    FOR_EACH (const Power, power, meeting->war->powers)
        FOR_EACH (const Force, force, power->forces)
            if (side & seat_bit(INDEX_IN(meeting->war->powers, power)) &&
                force->star == meeting->star)
                boldest = bolder(boldest, force_stance(force, own, enemy));
    return boldest;
}

static int first_seat(SeatSet seats)
{
    int seat = 0;
    while (!(seats & seat_bit(seat)))
        seat++;
    return seat;
}

static bool are_hostile(const War *war, SeatSet side, SeatSet other_side)
{
    for (int seat = 0; seat < war->powers.count; seat++)
        for (int other = 0; side & seat_bit(seat) && other < war->powers.count; other++)
            if (other_side & seat_bit(other) && war_hostile(war, seat, other))
                return true;
    return false;
}

static void record_for_side(Meeting *meeting, SeatSet side, WarEventKind kind, SeatSet about,
                            int die)
{
    FOR_EACH (Power, power, meeting->war->powers) {
        if (!(side & seat_bit(INDEX_IN(meeting->war->powers, power))))
            continue;
        WarEvent *event = war_record(meeting->arena, power, kind, meeting->star, NULL);
        event->seat = first_seat(about);
        event->die = die;
        event->needed = die ? meeting->war->economy.pursuit : 0;
    }
}

static void give_chase(Meeting *meeting, SeatSet hunters, SeatSet quarry)
{
    int die = dice_roll(meeting->dice);
    record_for_side(meeting, hunters, WAR_EVENT_CHASE, quarry, die);
    record_for_side(meeting, quarry, WAR_EVENT_FLIGHT, hunters, die);
    if (die >= meeting->war->economy.pursuit) {
        meeting->fighting |= hunters | quarry;
        return;
    }
    meeting->leaving |= quarry;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        meeting->pursuers[seat] |= quarry & seat_bit(seat) ? hunters : 0;
}

static void face_off(Meeting *meeting, SeatSet one, SeatSet other)
{
    Stance ours = side_stance(meeting, one, other);
    Stance theirs = side_stance(meeting, other, one);
    if (ours != STANCE_FIGHT && theirs != STANCE_FIGHT) {
        meeting->leaving |=
            (ours == STANCE_WITHDRAW ? one : 0) | (theirs == STANCE_WITHDRAW ? other : 0);
        record_for_side(meeting, one, WAR_EVENT_STAND_OFF, other, 0);
        record_for_side(meeting, other, WAR_EVENT_STAND_OFF, one, 0);
    } else if (ours == STANCE_WITHDRAW) {
        give_chase(meeting, other, one);
    } else if (theirs == STANCE_WITHDRAW) {
        give_chase(meeting, one, other);
    } else {
        meeting->fighting |= one | other;
    }
}

static void make_contact(Meeting *meeting, int seat)
{
    Arena *arena = meeting->arena;
    Power *power = &meeting->war->powers.items[seat];
    war_sight(arena, meeting->war, seat, meeting->star);
    FOR_EACH (const Contact, contact, power->sightings.items[meeting->star].contacts) {
        if (!war_hostile(meeting->war, seat, contact->seat))
            continue;
        WarEvent *event = war_record(arena, power, WAR_EVENT_CONTACT, meeting->star, NULL);
        event->seat = contact->seat;
        event->strength = contact->strength;
    }
    if (!war_enemy_present(meeting->war, seat, meeting->star))
        return;
    FOR_EACH (Force, force, power->forces) {
        if (force->star == meeting->star && force->route.count > 0) {
            force->route.count = 0;
            war_record(arena, power, WAR_EVENT_HALT, meeting->star, force->name);
        }
    }
}

static void withdraw(Meeting *meeting, int seat)
{
    const Power *power = &meeting->war->powers.items[seat];
    for (int force = 0, count = power->forces.count; force < count; force++)
        if (power->forces.items[force].star == meeting->star)
            war_retreat(meeting->arena, meeting->war, seat, force);
}

// A ship that cannot jump cannot flee, and so is caught by whoever gave chase and is still there.
static void catch_stragglers(Meeting *meeting)
{
    SeatSet present = war_present(meeting->war, meeting->star);
    for (int seat = 0; seat < meeting->war->powers.count; seat++)
        if (present & seat_bit(seat) && present & meeting->pursuers[seat] &&
            war_refuge(meeting->war, seat, meeting->star) != NONE)
            meeting->fighting |= seat_bit(seat) | (present & meeting->pursuers[seat]);
}

SeatSet war_meet(Arena *arena, War *war, int star, Dice *dice)
{
    Meeting meeting = {arena, war, star, dice};
    SeatSet present = war_present(war, star);
    for (int seat = 0; seat < war->powers.count; seat++) {
        meeting.sides[war->powers.items[seat].side] |= present & seat_bit(seat);
        if (present & seat_bit(seat) || war->stars.items[star].owner == seat)
            make_contact(&meeting, seat);
    }
    for (int side = 0; side < war->powers.count; side++)
        for (int other = side + 1; meeting.sides[side] && other < war->powers.count; other++)
            if (are_hostile(war, meeting.sides[side], meeting.sides[other]))
                face_off(&meeting, meeting.sides[side], meeting.sides[other]);
    for (int seat = 0; seat < war->powers.count; seat++)
        if (meeting.leaving & ~meeting.fighting & seat_bit(seat))
            withdraw(&meeting, seat);
    SeatSet staying = war_present(war, star);
    for (int seat = 0; seat < war->powers.count; seat++)
        if (present & ~staying & seat_bit(seat))
            record_for_side(&meeting, staying, WAR_EVENT_GONE, seat_bit(seat), 0);
    catch_stragglers(&meeting);
    return are_hostile(war, meeting.fighting, meeting.fighting) ? meeting.fighting : 0;
}
