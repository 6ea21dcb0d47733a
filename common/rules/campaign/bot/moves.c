// Where the bot's ships go. The unfit go home; the rest are moved about on paper, singly and in
// groups, for as long as that raises what the week is expected to gain.
#include "rules/campaign/bot/bot_local.h"

#include <limits.h>

// Percentages.
enum {
    FIT_TO_STAY_OUT = 50, // Of a ship's strength when new.
    FIT_TO_LEAVE_BASE = 70,
    // Of a system's lure, for each ship after the first, since they cannot all take the same
    // system.
    LURE_IN_COMPANY = 70
};

enum { MOST_PASSES = 4 };

// The ships that are to be at one system: either this week, or later.
typedef struct {
    int strength, ships;
} Gathering;

typedef struct {
    Bot *bot;
    Gathering *now, *later; // For each star.
    int *journeys; // For each star: the weeks until the last who have set out for it arrive.
} MovePlan;

static int weeks_to(const Bot *bot, const BotShip *ship, int star)
{
    if (ship->star == star)
        return larger(1, ship->delay + ship->force->retreating);
    return ship->delay + war_leg_weeks(bot->war, ship->star, star);
}

// A stop on the way that loses no time, and so keeps the ship in hand and shows it something.
static int next_stop(const Bot *bot, int from, int goal)
{
    const War *war = bot->war;
    int weeks = war_leg_weeks(war, from, goal);
    int best = goal;
    for (int star = 0; star < war->stars.count; star++) {
        int first = war_leg_weeks(war, from, star);
        if (first + war_leg_weeks(war, star, goal) <= weeks &&
            first < war_leg_weeks(war, from, best) && bot->enemies[star].present == 0)
            best = star;
    }
    return best;
}

static void send(const Bot *bot, BotShip *ship, int goal)
{
    ship->is_free = false;
    ship->next = goal == ship->star ? goal : next_stop(bot, ship->star, goal);
}

static int nearest_base(const Bot *bot, const BotShip *ship, bool of_enemy)
{
    int nearest = NONE;
    int least = INT_MAX;
    for (int star = 0; star < bot->war->stars.count; star++) {
        int weeks = weeks_to(bot, ship, star) - (ship->star == star);
        bool suits = of_enemy ? bot_is_enemy(bot, bot->war->stars.items[star].owner)
                              : bot_owns(bot, star) && bot->enemies[star].present == 0;
        if (bot->war->stars.items[star].base && suits && weeks < least) {
            nearest = star;
            least = weeks;
        }
    }
    return nearest;
}

// Sends a damaged or unarmed ship to a base. One that is there already stays until it is well
// repaired.
static void send_home_if_unfit(const Bot *bot, BotShip *ship)
{
    const ShipRecord *fresh = ft_new_record(bot->arena, war_design(bot->power, ship->vessel));
    int fitness = 100 * ship->strength / larger(1, ft_strength(bot->arena, fresh));
    bool is_armed = ft_abilities(ship->vessel->record).is_armed;
    int base = nearest_base(bot, ship, false);
    if (!ft_abilities(ship->vessel->record).can_jump || (base == NONE && !is_armed))
        send(bot, ship, ship->star);
    else if (base != NONE &&
             (!is_armed || (fitness < (base == ship->star ? FIT_TO_LEAVE_BASE : FIT_TO_STAY_OUT) &&
                            weeks_to(bot, ship, base) + 2 < bot_weeks_left(bot))))
        send(bot, ship, base);
}

static int worth_of_star(const MovePlan *move_plan, int star)
{
    const Bot *bot = move_plan->bot;
    Gathering now = move_plan->now[star];
    int lure = now.ships ? 100 + (now.ships - 1) * LURE_IN_COMPANY : 0;
    int worth = war_expected_gain(bot, star, now.strength) +
                (int)((int64_t)bot->prospects[star].lure * lure / 100);
    return now.ships ? worth
                     : worth + war_distant_gain(bot, star, move_plan->later[star].strength) /
                                   larger(1, move_plan->journeys[star] - 1);
}

// Counts the ship in at its next stop, or with -1 out again. Returns the change in worth.
static int count_ship(MovePlan *move_plan, const BotShip *ship, int sign)
{
    int star = ship->next;
    int weeks = weeks_to(move_plan->bot, ship, star);
    int before = worth_of_star(move_plan, star);
    Gathering *gathering = weeks == 1 ? &move_plan->now[star] : &move_plan->later[star];
    gathering->strength += sign * ship->strength;
    gathering->ships += sign;
    if (weeks > 1 && sign > 0 && gathering->ships == 1)
        move_plan->journeys[star] = weeks;
    return worth_of_star(move_plan, star) - before;
}

static int move_ship(MovePlan *move_plan, BotShip *ship, int star)
{
    int gain = count_ship(move_plan, ship, -1);
    ship->next = star;
    return gain + count_ship(move_plan, ship, 1);
}

static bool may_go(const MovePlan *move_plan, const BotShip *ship, int star, int weeks)
{
    return ship->is_free && ship->next != star && weeks_to(move_plan->bot, ship, star) == weeks &&
           weeks <= bot_weeks_left(move_plan->bot) &&
           (weeks == 1 || move_plan->later[star].ships == 0 || move_plan->journeys[star] == weeks);
}

static bool move_singly(MovePlan *move_plan, BotShip *ship)
{
    int start = ship->next;
    int best = start;
    int best_gain = 0;
    for (int star = 0; star < move_plan->bot->war->stars.count; star++) {
        if (!may_go(move_plan, ship, star, weeks_to(move_plan->bot, ship, star)))
            continue;
        int gain = move_ship(move_plan, ship, star);
        move_ship(move_plan, ship, start);
        if (gain > best_gain) {
            best = star;
            best_gain = gain;
        }
    }
    if (best != start)
        move_ship(move_plan, ship, best);
    return best != start;
}

// Tries sending several ships to a system that is too strong for any one of them. The strongest are
// added first, and as many kept as is best.
static bool move_together(MovePlan *move_plan, int star, int weeks)
{
    struct {
        BotShip *ship;
        int start;
    } moved[MOST_HULLS];
    int count = 0;
    int gain = 0;
    int best_count = 0;
    int best_gain = 0;
    while (count < MOST_HULLS) {
        BotShip *strongest = NULL;
        FOR_EACH (BotShip, ship, move_plan->bot->ships)
            if ((!strongest || ship->strength > strongest->strength) &&
                may_go(move_plan, ship, star, weeks))
                strongest = ship;
        if (!strongest)
            break;
        moved[count].ship = strongest;
        moved[count++].start = strongest->next;
        gain += move_ship(move_plan, strongest, star);
        if (gain > best_gain) {
            best_count = count;
            best_gain = gain;
        }
    }
    while (count-- > best_count)
        move_ship(move_plan, moved[count].ship, moved[count].start);
    return best_count > 0;
}

static bool improve(MovePlan *move_plan)
{
    enum { LONGEST_JOINT_LEG = 3 };
    const Bot *bot = move_plan->bot;
    bool improved = false;
    FOR_EACH (BotShip, ship, bot->ships)
        improved |= move_singly(move_plan, ship);
    // The first system tried has the pick of the ships, and should not always be the same one.
    int first = dice_lot(bot->bot_dice, bot->war->stars.count);
    for (int i = 0; i < bot->war->stars.count; i++) {
        int star = (first + i) % bot->war->stars.count;
        int longest = bot->enemies[star].present ? LONGEST_JOINT_LEG : 1;
        for (int weeks = 1; weeks <= longest; weeks++)
            improved |= move_together(move_plan, star, weeks);
    }
    return improved;
}

void war_plan_moves(Bot *bot)
{
    size_t stars = (size_t)bot->war->stars.count;
    MovePlan move_plan = {bot, arena_allocate(bot->arena, stars, sizeof(Gathering)),
                          arena_allocate(bot->arena, stars, sizeof(Gathering)),
                          arena_allocate(bot->arena, stars, sizeof(int))};
    FOR_EACH (BotShip, ship, bot->ships) {
        if (ship->is_free)
            send_home_if_unfit(bot, ship);
        int quarry = bot->opening == OPENING_RUSH ? nearest_base(bot, ship, true) : NONE;
        if (ship->is_free && quarry != NONE)
            send(bot, ship, quarry);
        count_ship(&move_plan, ship, 1);
    }
    for (int pass = 0; pass < MOST_PASSES && improve(&move_plan);)
        pass++;
    for (int star = 0; star < bot->war->stars.count; star++)
        bot->unclaimed += bot->prospects[star].worth > 0 && !bot_owns(bot, star) &&
                          bot->enemies[star].present + bot->enemies[star].nearby == 0 &&
                          move_plan.now[star].ships + move_plan.later[star].ships == 0;
}
