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

static bool may_be_taken(const Bot *bot, int star)
{
    int owner = bot->war->stars.items[star].owner;
    return owner == NONE || bot->war->out & seat_bit(owner) || bot_is_enemy(bot, owner);
}

// Weeks to the star from the nearest system that the seat began with, or else that an enemy did.
static int weeks_from_home(const Bot *bot, int star, bool of_enemy)
{
    int least = MOST_WEEKS;
    FOR_EACH (const Star, home, bot->war->stars)
        if (of_enemy ? bot_is_enemy(bot, home->first_owner) : home->first_owner == bot->seat)
            least = smaller(least, war_leg_weeks(bot->war, INDEX_IN(bot->war->stars, home), star));
    return least;
}

static void set_worths(Bot *bot)
{
    const War *war = bot->war;
    int total = 0;
    int own_bases = 0;
    FOR_EACH (const Star, star, war->stars) {
        total += star->income;
        own_bases += star->base && star->owner == bot->seat;
    }
    int mean = larger(bot->usual.escort / 4, total / war->stars.count);
    for (int number = 0; number < war->stars.count; number++) {
        const Star *star = &war->stars.items[number];
        bool is_last = own_bases == (star->owner == bot->seat);
        int64_t worth = 1 + star->income;
        if (star->base && bot_weeks_left(bot) > 1)
            worth += mean * (is_last ? WORTH_OF_LAST_BASE : WORTH_OF_BASE) / 100;
        worth = worth * WEEKS_HELD / 100 * (star->owner == NONE ? 100 : WORTH_IF_CONTESTED) / 100;
        // In the last week a system taken pays nothing, and only one rival is the poorer.
        if (bot_weeks_left(bot) == 1 && !bot_owns(bot, number))
            worth /= war->powers.count;
        // Noise, so that a person cannot learn its every move.
        worth = worth * (85 + dice_lot(bot->bot_dice, 31)) / 100;
        bool is_wanted =
            (bot_owns(bot, number) || may_be_taken(bot, number)) &&
            (bot->opening != OPENING_TURTLE || weeks_from_home(bot, number, false) == 1);
        bot->prospects[number].worth = is_wanted ? (int)worth : 0;
    }
}

// Splits each of a system's chances in two: with this enemy, and without.
static void allow_for(Bot *bot, int star, int percent, int enemy)
{
    Prospect *prospect = &bot->prospects[star];
    int count = prospect->chances.count;
    for (int i = 0; i < count && count < MOST_CHANCES; i++) {
        Chance with = prospect->chances.items[i];
        with = (Chance){with.chance * percent / 100, with.enemy + enemy};
        prospect->chances.items[i].chance -= with.chance;
        *APPEND(bot->arena, prospect->chances) = with;
    }
}

// How likely an enemy is to go there, against other systems: it wants those that it lacks.
static int draw_of(const Bot *bot, int from, int to)
{
    if (from == to || war_leg_weeks(bot->war, from, to) > 1)
        return 0;
    return bot_is_enemy(bot, bot->war->stars.items[to].owner) ? 1 : 4;
}

static void allow_for_rover(Bot *bot, int from)
{
    int roving = bot->enemies[from].roving;
    int total = 0;
    for (int to = 0; to < bot->war->stars.count; to++)
        total += draw_of(bot, from, to);
    allow_for(bot, from, total ? CHANCE_OF_STAYING : 80, roving);
    for (int to = 0; to < bot->war->stars.count; to++)
        if (draw_of(bot, from, to) > 0)
            allow_for(bot, to,
                      (100 - CHANCE_OF_STAYING) * draw_of(bot, from, to) / larger(1, total),
                      roving);
}

static bool is_exposed(const Bot *bot, int star)
{
    bool has_foreign_neighbour = false;
    for (int other = 0; other < bot->war->stars.count; other++)
        has_foreign_neighbour |=
            may_be_taken(bot, other) && war_leg_weeks(bot->war, star, other) == 1;
    return has_foreign_neighbour && weeks_from_home(bot, star, true) <= bot->war->week;
}

static void set_chances(Bot *bot)
{
    int stars = bot->war->stars.count;
    for (int star = 0; star < stars; star++) {
        EnemyEstimate estimate = bot->enemies[star];
        *APPEND(bot->arena, bot->prospects[star].chances) =
            (Chance){CERTAIN, estimate.present - estimate.roving};
    }
    if (bot->opening == OPENING_LAND_GRAB)
        return;
    for (int star = 0; star < stars; star++)
        if (bot->enemies[star].roving > 0)
            allow_for_rover(bot, star);
    for (int star = 0; star < stars; star++)
        if (is_exposed(bot, star))
            allow_for(bot, star, CHANCE_OF_STRANGER,
                      (2 * bot->usual.escort + bot->usual.cruiser) / 3);
}

// The chance is in thousandths, and goes by the cube of the odds: two to one wins eight times in
// nine.
static int chance_to_win(const Bot *bot, int strength, int enemy)
{
    if (enemy == 0 || bot->opening == OPENING_EVADE)
        return enemy == 0 ? CERTAIN : 0;
    int64_t share = 100 * (int64_t)strength / ((int64_t)strength + enemy);
    int64_t ours = share * share * share;
    int64_t theirs = (100 - share) * (100 - share) * (100 - share);
    return (int)(CERTAIN * ours / (ours + theirs));
}

int war_expected_gain(const Bot *bot, int star, int strength)
{
    const Prospect *prospect = &bot->prospects[star];
    if (strength == 0 && !bot_owns(bot, star))
        return 0;
    // A side that is outmatched may get away.
    int percent_caught = 50 + 50 * (7 - bot->war->economy.pursuit) / 6;
    int64_t gain = 0;
    FOR_EACH (const Chance, chance, prospect->chances) {
        int64_t win = chance_to_win(bot, strength, chance->enemy);
        int64_t ships = (win * chance->enemy - (CERTAIN - win) * strength) * percent_caught / 100;
        gain += chance->chance * (win * prospect->worth + ships * WORTH_OF_SHIPS / 100);
    }
    return (int)(gain / CERTAIN / CERTAIN);
}

int war_distant_gain(const Bot *bot, int star, int strength)
{
    EnemyEstimate estimate = bot->enemies[star];
    if (strength == 0 || (bot_owns(bot, star) && estimate.present + estimate.nearby == 0))
        return 0;
    int64_t worth = bot->prospects[star].worth / (bot_owns(bot, star) ? 2 : 1);
    return (int)(worth * chance_to_win(bot, strength, estimate.present) / CERTAIN *
                 WORTH_A_WEEK_LATER / 100);
}

// What the whole fleet could take draws each ship, so that they gather within reach of it.
static void set_lures(Bot *bot)
{
    const War *war = bot->war;
    int fleet = 0;
    FOR_EACH (const BotShip, ship, bot->ships)
        fleet += ft_abilities(ship->vessel->record).can_jump ? ship->strength : 0;
    for (int goal = 0; goal < war->stars.count; goal++) {
        int gain = war_distant_gain(bot, goal, fleet * 2 / 3);
        for (int star = 0; star < war->stars.count; star++) {
            int weeks = war_leg_weeks(war, star, goal);
            if (weeks < bot_weeks_left(bot))
                bot->prospects[star].lure = larger(bot->prospects[star].lure, gain / weeks);
        }
    }
}

void war_weigh_prospects(Bot *bot)
{
    bot->prospects = arena_allocate(bot->arena, (size_t)bot->war->stars.count, sizeof(Prospect));
    set_worths(bot);
    set_chances(bot);
    set_lures(bot);
}
