// What the bot builds: scouts while there are systems to take, and otherwise a mix of warships.
#include "rules/campaign/bot/bot_local.h"

#include "rules/campaign/report/ship_names.h"

enum {
    SCOUTS = 2, // Kept on any map, with one more for every so many systems.
    STARS_A_SCOUT = 20,
    LEAST_PACE = 65 // A percentage of the most points a week that a base could turn into ships.
};

typedef struct {
    Staff *staff;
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

static int cost_of(const Staff *staff, int plan)
{
    return ft_whole_cost(&staff->power->plans.items[plan].design);
}

static void count_ship(Budget *budget, int plan)
{
    budget->spent[plan] += cost_of(budget->staff, plan);
    budget->scouts += cost_of(budget->staff, plan) <= budget->staff->scout_price;
}

static bool wants_scout(const Budget *budget)
{
    const Staff *staff = budget->staff;
    switch (staff->opening) {
    case OPENING_SWARM:
    case OPENING_LAND_GRAB:
    case OPENING_EVADE:
        return true;
    case OPENING_RUSH:
    case OPENING_TURTLE:
        return false;
    default:
        return staff->unclaimed > 0 && staff->scout_price > 0 &&
               budget->scouts < SCOUTS + staff->war->stars.count / STARS_A_SCOUT;
    }
}

static bool is_within_means(const Budget *budget, int number)
{
    const Staff *staff = budget->staff;
    const Plan *plan = &staff->power->plans.items[number];
    return war_is_warship(plan) && cost_of(staff, number) <= budget->treasury + budget->coming &&
           plan->design.craft.count < budget->room &&
           war_build_weeks(staff->war, &plan->design) <= larger(1, staff_weeks_left(staff) - 1);
}

static int cost_a_week(const Staff *staff, int plan)
{
    return cost_of(staff, plan) /
           war_build_weeks(staff->war, &staff->power->plans.items[plan].design);
}

// The more, the sooner it is built. What it has least of comes first.
static int appeal(const Budget *budget, int plan)
{
    int cost = cost_of(budget->staff, plan);
    if (wants_scout(budget))
        return -cost;
    return budget->staff->opening == OPENING_TURTLE ? cost : cost / 2 - budget->spent[plan];
}

static int choose_plan(const Budget *budget)
{
    const Staff *staff = budget->staff;
    // A base's time is as scarce as points, and is not spent on much less than it could build.
    int least_pace = 0;
    for (int plan = 0; plan < staff->power->plans.count; plan++)
        if (is_within_means(budget, plan) && !wants_scout(budget))
            least_pace = larger(least_pace, cost_a_week(staff, plan) * LEAST_PACE / 100);
    int best = NONE;
    for (int plan = 0; plan < staff->power->plans.count; plan++)
        if (is_within_means(budget, plan) && cost_a_week(staff, plan) >= least_pace &&
            (best == NONE || appeal(budget, plan) > appeal(budget, best)))
            best = plan;
    return best;
}

static bool is_outmatched(const Staff *staff, int star)
{
    int guard = 0;
    FOR_EACH (const Piece, piece, staff->pieces)
        guard += piece->next == star && piece->delay <= 1 ? piece->strength : 0;
    return larger(staff->menaces[star].present, staff->menaces[star].nearby / 2) > guard;
}

// A lost ship's name is rested, so that reports of the two cannot be confused.
static bool is_free(const Staff *staff, const char *name, Texts taken)
{
    FOR_EACH (const Loss, loss, staff->power->losses)
        if (text_equal(loss->name, name))
            return false;
    return texts_find(taken, name) == NONE &&
           !war_name_holder(staff->war, staff->power, name, NAME_OF_BOTH, text_lower);
}

static const char *christen(Budget *budget, const Design *design)
{
    enum { STARTS = 1000 };
    Staff *staff = budget->staff;
    int start = dice_lot(staff->bot_dice, STARTS);
    const char *name = war_ship_name(staff->arena, design, start, 0);
    for (int tries = 1; !is_free(staff, name, budget->names); tries++)
        name = war_ship_name(staff->arena, design, start, tries);
    *APPEND(staff->arena, budget->names) = name;
    return name;
}

static void lay_down(Budget *budget, int star)
{
    Staff *staff = budget->staff;
    int plan = choose_plan(budget);
    if (plan == NONE || cost_of(staff, plan) > budget->treasury)
        return;
    const Design *design = &staff->power->plans.items[plan].design;
    text_add(&staff->orders, "%s: build %s as %s\n", war_star_name(staff->war, star), design->name,
             christen(budget, design));
    budget->treasury -= cost_of(staff, plan);
    budget->room -= 1 + design->craft.count;
    count_ship(budget, plan);
}

// A small fleet needs a ship this week more than a better one next week.
static int income_worth_awaiting(const Staff *staff)
{
    enum { WEEKS_OF_FLEET = 5, WEEKS_TO_USE_IT = 4 };
    const Power *power = staff->power;
    bool can_wait = war_fleet_points(power) / WEEKS_OF_FLEET > power->income &&
                    staff_weeks_left(staff) > WEEKS_TO_USE_IT;
    return can_wait ? power->income : 0;
}

void war_order_builds(Staff *staff)
{
    const War *war = staff->war;
    const Power *power = staff->power;
    Budget budget = {staff,
                     power->treasury,
                     war_most_hulls(war) - war_hulls(power),
                     0,
                     income_worth_awaiting(staff),
                     arena_allocate(staff->arena, (size_t)power->plans.count, sizeof(int))};
    FOR_EACH (const Piece, piece, staff->pieces)
        count_ship(&budget, piece->vessel->design);
    FOR_EACH (const Build, build, power->builds)
        count_ship(&budget, build->design);
    // A base that it has taken is nearer the fighting than its home.
    for (int at_home = 0; at_home <= 1; at_home++)
        for (int star = 0; star < war->stars.count; star++)
            if (at_home == (war->stars.items[star].first_owner == staff->seat) &&
                war_has_idle_base(war, staff->seat, star) && !is_outmatched(staff, star))
                lay_down(&budget, star);
}
