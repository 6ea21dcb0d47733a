// What the bot builds: scouts while there are systems to take, and otherwise a mix of warships.
#include "rules/campaign/bot/bot_local.h"

#include "rules/campaign/report/ship_names.h"

enum {
    SCOUTS = 2, // Kept on any map, with one more for every so many systems.
    STARS_A_SCOUT = 20,
    LEAST_PACE = 65 // A percentage of the most points a week that a base could turn into ships.
};

typedef struct {
    Bot *bot;
    int treasury, room;
    int scouts;
    int coming; // Income that it is willing to wait for.
    int *spent; // On each plan's ships, afloat and on order.
    Texts names;
} Budget;

bool war_has_idle_base(const War *war, int seat, int star)
{
    FOR_EACH (const Build, build, war->powers.items[seat].builds)
        if (build->star == star)
            return false;
    return war->stars.items[star].base && war->stars.items[star].owner == seat;
}

static int cost_of(const Bot *bot, int blueprint)
{
    return bot->power->blueprints.items[blueprint].design.cost;
}

static void count_ship(Budget *budget, int blueprint)
{
    budget->spent[blueprint] += cost_of(budget->bot, blueprint);
    budget->scouts += cost_of(budget->bot, blueprint) <= budget->bot->scout_price;
}

static bool wants_scout(const Budget *budget)
{
    const Bot *bot = budget->bot;
    switch (bot->opening) {
    case OPENING_SWARM:
    case OPENING_LAND_GRAB:
    case OPENING_EVADE:
        return true;
    case OPENING_RUSH:
    case OPENING_TURTLE:
        return false;
    default:
        return bot->unclaimed > 0 && bot->scout_price > 0 &&
               budget->scouts < SCOUTS + bot->war->stars.count / STARS_A_SCOUT;
    }
}

static bool is_within_means(const Budget *budget, int number)
{
    const Bot *bot = budget->bot;
    const Blueprint *blueprint = &bot->power->blueprints.items[number];
    return war_is_warship(blueprint) && cost_of(bot, number) <= budget->treasury + budget->coming &&
           blueprint->design.craft_count < budget->room &&
           war_build_weeks(bot->war, &blueprint->design) <= larger(1, bot_weeks_left(bot) - 1);
}

static int cost_a_week(const Bot *bot, int blueprint)
{
    return cost_of(bot, blueprint) /
           war_build_weeks(bot->war, &bot->power->blueprints.items[blueprint].design);
}

// The higher, the sooner the design is built. What the seat has least of comes first.
static int appeal(const Budget *budget, int blueprint)
{
    int cost = cost_of(budget->bot, blueprint);
    if (wants_scout(budget))
        return -cost;
    return budget->bot->opening == OPENING_TURTLE ? cost : cost / 2 - budget->spent[blueprint];
}

static int choose_blueprint(const Budget *budget)
{
    const Bot *bot = budget->bot;
    // A base's time is as scarce as points, and is not spent on much less than it could build.
    int least_pace = 0;
    for (int blueprint = 0; blueprint < bot->power->blueprints.count; blueprint++)
        if (is_within_means(budget, blueprint) && !wants_scout(budget))
            least_pace = larger(least_pace, cost_a_week(bot, blueprint) * LEAST_PACE / 100);
    int best = NONE;
    for (int blueprint = 0; blueprint < bot->power->blueprints.count; blueprint++)
        if (is_within_means(budget, blueprint) && cost_a_week(bot, blueprint) >= least_pace &&
            (best == NONE || appeal(budget, blueprint) > appeal(budget, best)))
            best = blueprint;
    return best;
}

static bool is_outmatched(const Bot *bot, int star)
{
    int guard = 0;
    FOR_EACH (const BotShip, ship, bot->ships)
        guard += ship->next == star && ship->delay <= 1 ? ship->strength : 0;
    return larger(bot->enemies[star].present, bot->enemies[star].nearby / 2) > guard;
}

// A lost ship's name is rested, so that reports of the two cannot be confused.
static bool is_free(const Bot *bot, const char *name, Texts taken)
{
    FOR_EACH (const Loss, loss, bot->power->losses)
        if (text_equal(loss->name, name))
            return false;
    return texts_find(taken, name) == NONE &&
           !war_name_holder(bot->war, bot->power, name, NAME_OF_BOTH, text_lower);
}

static const char *name_new_ship(Budget *budget, const ShipClass *design)
{
    enum { STARTS = 1000 };
    Bot *bot = budget->bot;
    int start = dice_lot(bot->bot_dice, STARTS);
    const char *name = war_ship_name(bot->arena, design, start, 0);
    for (int tries = 1; !is_free(bot, name, budget->names); tries++)
        name = war_ship_name(bot->arena, design, start, tries);
    *APPEND(bot->arena, budget->names) = name;
    return name;
}

static void lay_down(Budget *budget, int star)
{
    Bot *bot = budget->bot;
    int blueprint = choose_blueprint(budget);
    if (blueprint == NONE || cost_of(bot, blueprint) > budget->treasury)
        return;
    const ShipClass *design = &bot->power->blueprints.items[blueprint].design;
    text_add(&bot->orders, "%s: build %s as %s\n", war_star_name(bot->war, star), design->name,
             name_new_ship(budget, design));
    budget->treasury -= cost_of(bot, blueprint);
    budget->room -= 1 + design->craft_count;
    count_ship(budget, blueprint);
}

// A small fleet needs a ship this week more than a better one next week.
static int income_worth_awaiting(const Bot *bot)
{
    enum { WEEKS_OF_FLEET = 5, WEEKS_TO_USE_IT = 4 };
    const Power *power = bot->power;
    bool can_wait = war_fleet_points(power) / WEEKS_OF_FLEET > power->income &&
                    bot_weeks_left(bot) > WEEKS_TO_USE_IT;
    return can_wait ? power->income : 0;
}

void war_order_builds(Bot *bot)
{
    const War *war = bot->war;
    const Power *power = bot->power;
    Budget budget = {bot,
                     power->treasury,
                     war_most_hulls(war) - war_hulls(power),
                     0,
                     income_worth_awaiting(bot),
                     arena_allocate(bot->arena, (size_t)power->blueprints.count, sizeof(int))};
    FOR_EACH (const BotShip, ship, bot->ships)
        count_ship(&budget, ship->vessel->design);
    FOR_EACH (const Build, build, power->builds)
        count_ship(&budget, build->design);
    // A base that it has taken is nearer the fighting than its home.
    for (int at_home = 0; at_home <= 1; at_home++)
        for (int star = 0; star < war->stars.count; star++)
            if (at_home == (war->stars.items[star].first_owner == bot->seat) &&
                war_has_idle_base(war, bot->seat, star) && !is_outmatched(bot, star))
                lay_down(&budget, star);
}
