// Where the bot's ships go. The unfit go home; the rest are moved about on paper, singly and in
// groups, for as long as that raises what the week is expected to gain.
#include "rules/campaign/bot/bot_local.h"

#include <limits.h>

// Percentages.
enum {
    FIT_TO_STAY_OUT = 50,
    FIT_TO_LEAVE_BASE = 70,
    LURE_IN_COMPANY =
        70 // For each ship after the first, since they cannot all take the same system.
};

enum { MOST_PASSES = 4 };

// The ships that are to be at one system: either this week, or later.
typedef struct {
    int strength, ships;
} Muster;

typedef struct {
    Staff *staff;
    Muster *now, *later; // For each star.
    int *journeys;       // For each star: the weeks until the last who have set out for it arrive.
} Plot;

static int weeks_to(const Staff *staff, const Piece *piece, int star)
{
    if (piece->star == star)
        return larger(1, piece->delay + piece->force->retreating);
    return piece->delay + war_leg_weeks(staff->war, piece->star, star);
}

// A stop on the way that loses no time, and so keeps the ship in hand and shows it something.
static int next_stop(const Staff *staff, int from, int goal)
{
    const War *war = staff->war;
    int weeks = war_leg_weeks(war, from, goal);
    int best = goal;
    for (int star = 0; star < war->stars.count; star++) {
        int first = war_leg_weeks(war, from, star);
        if (first + war_leg_weeks(war, star, goal) <= weeks &&
            first < war_leg_weeks(war, from, best) && staff->menaces[star].present == 0)
            best = star;
    }
    return best;
}

static void send(const Staff *staff, Piece *piece, int goal)
{
    piece->is_free = false;
    piece->next = goal == piece->star ? goal : next_stop(staff, piece->star, goal);
}

static int nearest_base(const Staff *staff, const Piece *piece, bool of_enemy)
{
    int nearest = NONE;
    int least = INT_MAX;
    for (int star = 0; star < staff->war->stars.count; star++) {
        int weeks = weeks_to(staff, piece, star) - (piece->star == star);
        bool suits = of_enemy ? staff_is_enemy(staff, staff->war->stars.items[star].owner)
                              : staff_owns(staff, star) && staff->menaces[star].present == 0;
        if (staff->war->stars.items[star].base && suits && weeks < least) {
            nearest = star;
            least = weeks;
        }
    }
    return nearest;
}

// A ship that is at a base already stays for less than would bring it back.
static void send_home_if_unfit(const Staff *staff, Piece *piece)
{
    Ship fresh = {.design = *war_design(staff->power, piece->vessel)};
    fresh.hull = fresh.design.hull;
    fresh.armour = fresh.design.armour;
    int fitness = 100 * piece->strength / larger(1, war_ship_strength(&fresh));
    bool is_armed = war_is_armed(staff->power, piece->vessel);
    int base = nearest_base(staff, piece, false);
    if (!war_can_jump(staff->power, piece->vessel) || (base == NONE && !is_armed))
        send(staff, piece, piece->star);
    else if (base != NONE &&
             (!is_armed || (fitness < (base == piece->star ? FIT_TO_LEAVE_BASE : FIT_TO_STAY_OUT) &&
                            weeks_to(staff, piece, base) + 2 < staff_weeks_left(staff))))
        send(staff, piece, base);
}

static int worth_of_star(const Plot *plot, int star)
{
    const Staff *staff = plot->staff;
    Muster now = plot->now[star];
    int lure = now.ships ? 100 + (now.ships - 1) * LURE_IN_COMPANY : 0;
    int worth = war_expected_gain(staff, star, now.strength) +
                (int)((int64_t)staff->prospects[star].lure * lure / 100);
    return now.ships ? worth
                     : worth + war_distant_gain(staff, star, plot->later[star].strength) /
                                   larger(1, plot->journeys[star] - 1);
}

// Counts the piece in at its next stop, or with -1 out again. Returns the change in worth.
static int count_piece(Plot *plot, const Piece *piece, int sign)
{
    int star = piece->next;
    int weeks = weeks_to(plot->staff, piece, star);
    int before = worth_of_star(plot, star);
    Muster *muster = weeks == 1 ? &plot->now[star] : &plot->later[star];
    muster->strength += sign * piece->strength;
    muster->ships += sign;
    if (weeks > 1 && sign > 0 && muster->ships == 1)
        plot->journeys[star] = weeks;
    return worth_of_star(plot, star) - before;
}

static int move_piece(Plot *plot, Piece *piece, int star)
{
    int gain = count_piece(plot, piece, -1);
    piece->next = star;
    return gain + count_piece(plot, piece, 1);
}

static bool may_go(const Plot *plot, const Piece *piece, int star, int weeks)
{
    return piece->is_free && piece->next != star && weeks_to(plot->staff, piece, star) == weeks &&
           weeks <= staff_weeks_left(plot->staff) &&
           (weeks == 1 || plot->later[star].ships == 0 || plot->journeys[star] == weeks);
}

static bool move_singly(Plot *plot, Piece *piece)
{
    int start = piece->next;
    int best = start;
    int best_gain = 0;
    for (int star = 0; star < plot->staff->war->stars.count; star++) {
        if (!may_go(plot, piece, star, weeks_to(plot->staff, piece, star)))
            continue;
        int gain = move_piece(plot, piece, star);
        move_piece(plot, piece, start);
        if (gain > best_gain) {
            best = star;
            best_gain = gain;
        }
    }
    if (best != start)
        move_piece(plot, piece, best);
    return best != start;
}

// What no one ship dares, several may. The strongest are added first, and as many kept as is best.
static bool move_together(Plot *plot, int star, int weeks)
{
    struct {
        Piece *piece;
        int start;
    } moved[MOST_HULLS];
    int count = 0;
    int gain = 0;
    int best_count = 0;
    int best_gain = 0;
    while (count < MOST_HULLS) {
        Piece *strongest = NULL;
        FOR_EACH (Piece, piece, plot->staff->pieces)
            if ((!strongest || piece->strength > strongest->strength) &&
                may_go(plot, piece, star, weeks))
                strongest = piece;
        if (!strongest)
            break;
        moved[count].piece = strongest;
        moved[count++].start = strongest->next;
        gain += move_piece(plot, strongest, star);
        if (gain > best_gain) {
            best_count = count;
            best_gain = gain;
        }
    }
    while (count-- > best_count)
        move_piece(plot, moved[count].piece, moved[count].start);
    return best_count > 0;
}

static bool improve(Plot *plot)
{
    enum { LONGEST_JOINT_LEG = 3 };
    const Staff *staff = plot->staff;
    bool improved = false;
    FOR_EACH (Piece, piece, staff->pieces)
        improved |= move_singly(plot, piece);
    // The first system tried has the pick of the ships, and should not always be the same one.
    int first = dice_lot(staff->bot_dice, staff->war->stars.count);
    for (int i = 0; i < staff->war->stars.count; i++) {
        int star = (first + i) % staff->war->stars.count;
        int longest = staff->menaces[star].present ? LONGEST_JOINT_LEG : 1;
        for (int weeks = 1; weeks <= longest; weeks++)
            improved |= move_together(plot, star, weeks);
    }
    return improved;
}

void war_plan_moves(Staff *staff)
{
    size_t stars = (size_t)staff->war->stars.count;
    Plot plot = {staff, arena_allocate(staff->arena, stars, sizeof(Muster)),
                 arena_allocate(staff->arena, stars, sizeof(Muster)),
                 arena_allocate(staff->arena, stars, sizeof(int))};
    FOR_EACH (Piece, piece, staff->pieces) {
        if (piece->is_free)
            send_home_if_unfit(staff, piece);
        int quarry = staff->opening == OPENING_RUSH ? nearest_base(staff, piece, true) : NONE;
        if (piece->is_free && quarry != NONE)
            send(staff, piece, quarry);
        count_piece(&plot, piece, 1);
    }
    for (int pass = 0; pass < MOST_PASSES && improve(&plot);)
        pass++;
    for (int star = 0; star < staff->war->stars.count; star++)
        staff->unclaimed += staff->prospects[star].worth > 0 && !staff_owns(staff, star) &&
                            staff->menaces[star].present + staff->menaces[star].nearby == 0 &&
                            plot.now[star].ships + plot.later[star].ships == 0;
}
