// What each system is worth to the bot this week, and what may be waiting there.
#include "rules/campaign/bot/bot_local.h"

// All are percentages, found by playing the bot against itself and the openings.
enum {
    WEEKS_HELD = 250,    // Hundredths of a week: how long a system tends to pay before it falls.
    WORTH_OF_BASE = 150, // Of a mean system's income.
    WORTH_OF_LAST_BASE = 400,
    WORTH_IF_CONTESTED = 160, // What one side loses, another gains.
    WORTH_OF_SHIPS = 70,      // Of their points.
    WORTH_A_WEEK_LATER = 30,
    CHANCE_OF_STAYING = 35,
    CHANCE_OF_STRANGER = 15 // That a ship which has not been seen comes to an exposed system.
};

enum { CERTAIN = 1000, MOST_CHANCES = 16 };

static bool may_be_taken(const Staff *staff, int star)
{
    int owner = staff->war->stars.items[star].owner;
    return owner == NONE || staff->war->out & seat_bit(owner) || staff_is_enemy(staff, owner);
}

// From the nearest system that the seat began with, or else that an enemy did.
static int weeks_from_home(const Staff *staff, int star, bool of_enemy)
{
    int least = MOST_WEEKS;
    FOR_EACH (const Star, home, staff->war->stars)
        if (of_enemy ? staff_is_enemy(staff, home->first_owner) : home->first_owner == staff->seat)
            least =
                smaller(least, war_leg_weeks(staff->war, INDEX_IN(staff->war->stars, home), star));
    return least;
}

static void set_worths(Staff *staff)
{
    const War *war = staff->war;
    int total = 0;
    int own_bases = 0;
    FOR_EACH (const Star, star, war->stars) {
        total += star->income;
        own_bases += star->base && star->owner == staff->seat;
    }
    int mean = larger(staff->usual.escort / 4, total / war->stars.count);
    for (int number = 0; number < war->stars.count; number++) {
        const Star *star = &war->stars.items[number];
        bool is_last = own_bases == (star->owner == staff->seat);
        int64_t worth = 1 + star->income;
        if (star->base && staff_weeks_left(staff) > 1)
            worth += mean * (is_last ? WORTH_OF_LAST_BASE : WORTH_OF_BASE) / 100;
        worth = worth * WEEKS_HELD / 100 * (star->owner == NONE ? 100 : WORTH_IF_CONTESTED) / 100;
        // In the last week a system taken pays nothing, and only one rival is the poorer.
        if (staff_weeks_left(staff) == 1 && !staff_owns(staff, number))
            worth /= war->powers.count;
        // Whimsy, so that a person cannot learn its every move.
        worth = worth * (85 + dice_lot(staff->bot_dice, 31)) / 100;
        bool is_wanted =
            (staff_owns(staff, number) || may_be_taken(staff, number)) &&
            (staff->opening != OPENING_TURTLE || weeks_from_home(staff, number, false) == 1);
        staff->prospects[number].worth = is_wanted ? (int)worth : 0;
    }
}

// Splits each of a system's chances in two: with this enemy, and without.
static void allow_for(Staff *staff, int star, int percent, int enemy)
{
    Prospect *prospect = &staff->prospects[star];
    int count = prospect->chances.count;
    for (int i = 0; i < count && count < MOST_CHANCES; i++) {
        Chance with = prospect->chances.items[i];
        with = (Chance){with.chance * percent / 100, with.enemy + enemy};
        prospect->chances.items[i].chance -= with.chance;
        *APPEND(staff->arena, prospect->chances) = with;
    }
}

// How likely an enemy is to go there, against other systems: it wants those that it lacks.
static int draw_of(const Staff *staff, int from, int to)
{
    if (from == to || war_leg_weeks(staff->war, from, to) > 1)
        return 0;
    return staff_is_enemy(staff, staff->war->stars.items[to].owner) ? 1 : 4;
}

static void allow_for_rover(Staff *staff, int from)
{
    int roving = staff->menaces[from].roving;
    int total = 0;
    for (int to = 0; to < staff->war->stars.count; to++)
        total += draw_of(staff, from, to);
    allow_for(staff, from, total ? CHANCE_OF_STAYING : 80, roving);
    for (int to = 0; to < staff->war->stars.count; to++)
        if (draw_of(staff, from, to) > 0)
            allow_for(staff, to,
                      (100 - CHANCE_OF_STAYING) * draw_of(staff, from, to) / larger(1, total),
                      roving);
}

static bool is_exposed(const Staff *staff, int star)
{
    bool has_foreign_neighbour = false;
    for (int other = 0; other < staff->war->stars.count; other++)
        has_foreign_neighbour |=
            may_be_taken(staff, other) && war_leg_weeks(staff->war, star, other) == 1;
    return has_foreign_neighbour && weeks_from_home(staff, star, true) <= staff->war->week;
}

static void set_chances(Staff *staff)
{
    int stars = staff->war->stars.count;
    for (int star = 0; star < stars; star++) {
        Menace menace = staff->menaces[star];
        *APPEND(staff->arena, staff->prospects[star].chances) =
            (Chance){CERTAIN, menace.present - menace.roving};
    }
    if (staff->opening == OPENING_LAND_GRAB)
        return;
    for (int star = 0; star < stars; star++)
        if (staff->menaces[star].roving > 0)
            allow_for_rover(staff, star);
    for (int star = 0; star < stars; star++)
        if (is_exposed(staff, star))
            allow_for(staff, star, CHANCE_OF_STRANGER,
                      (2 * staff->usual.escort + staff->usual.cruiser) / 3);
}

// In thousandths. It goes by the cube of the odds: two to one wins eight times in nine.
static int chance_to_win(const Staff *staff, int strength, int enemy)
{
    if (enemy == 0 || staff->opening == OPENING_EVADE)
        return enemy == 0 ? CERTAIN : 0;
    int64_t share = 100 * (int64_t)strength / ((int64_t)strength + enemy);
    int64_t ours = share * share * share;
    int64_t theirs = (100 - share) * (100 - share) * (100 - share);
    return (int)(CERTAIN * ours / (ours + theirs));
}

int war_expected_gain(const Staff *staff, int star, int strength)
{
    const Prospect *prospect = &staff->prospects[star];
    if (strength == 0 && !staff_owns(staff, star))
        return 0;
    // A side that is outmatched may get away.
    int percent_caught = 50 + 50 * (7 - staff->war->economy.pursuit) / 6;
    int64_t gain = 0;
    FOR_EACH (const Chance, chance, prospect->chances) {
        int64_t win = chance_to_win(staff, strength, chance->enemy);
        int64_t ships = (win * chance->enemy - (CERTAIN - win) * strength) * percent_caught / 100;
        gain += chance->chance * (win * prospect->worth + ships * WORTH_OF_SHIPS / 100);
    }
    return (int)(gain / CERTAIN / CERTAIN);
}

int war_distant_gain(const Staff *staff, int star, int strength)
{
    Menace menace = staff->menaces[star];
    if (strength == 0 || (staff_owns(staff, star) && menace.present + menace.nearby == 0))
        return 0;
    int64_t worth = staff->prospects[star].worth / (staff_owns(staff, star) ? 2 : 1);
    return (int)(worth * chance_to_win(staff, strength, menace.present) / CERTAIN *
                 WORTH_A_WEEK_LATER / 100);
}

// What the whole fleet could take draws each ship, so that they gather within reach of it.
static void set_lures(Staff *staff)
{
    const War *war = staff->war;
    int fleet = 0;
    FOR_EACH (const Piece, piece, staff->pieces)
        fleet += war_can_jump(staff->power, piece->vessel) ? piece->strength : 0;
    for (int goal = 0; goal < war->stars.count; goal++) {
        int gain = war_distant_gain(staff, goal, fleet * 2 / 3);
        for (int star = 0; star < war->stars.count; star++) {
            int weeks = war_leg_weeks(war, star, goal);
            if (weeks < staff_weeks_left(staff))
                staff->prospects[star].lure = larger(staff->prospects[star].lure, gain / weeks);
        }
    }
}

void war_weigh_prospects(Staff *staff)
{
    staff->prospects =
        arena_allocate(staff->arena, (size_t)staff->war->stars.count, sizeof(Prospect));
    set_worths(staff);
    set_chances(staff);
    set_lures(staff);
}
