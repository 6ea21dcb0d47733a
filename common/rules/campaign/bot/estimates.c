// What the bot makes of its own ships, and of the little that it has seen of the enemy's.
#include "rules/campaign/bot/bot_local.h"

// What a base is taken to have built since it was seen, as a percentage of an escort.
enum { NEW_SHIPS = 150 };

// A cap on the estimate for one system, which keeps sums from overflowing.
enum { MOST_STRENGTH = 1000000 };

bool war_is_warship(const Blueprint *blueprint)
{
    return blueprint->kind != BLUEPRINT_BARRED && ft_is_warship(&blueprint->design);
}

// The enemy is taken to build what this seat could.
static void learn_prices(Bot *bot)
{
    enum { ESCORT, CRUISER, CAPITAL, SIZES };
    static const int OTHERWISE[SIZES] = {100, 250, 450};
    int totals[SIZES] = {0};
    int counts[SIZES] = {0};
    int cheapest = 0;
    FOR_EACH (const Blueprint, blueprint, bot->power->blueprints) {
        if (!war_is_warship(blueprint))
            continue;
        int cost = blueprint->design.cost;
        int size =
            (blueprint->design.mass >= CRUISER_MASS) + (blueprint->design.mass >= CAPITAL_MASS);
        totals[size] += cost;
        counts[size]++;
        cheapest = cheapest ? smaller(cheapest, cost) : cost;
    }
    for (int size = 0; size < SIZES; size++)
        totals[size] = counts[size] ? totals[size] / counts[size] : OTHERWISE[size];
    bot->usual = (Prices){totals[ESCORT], totals[CRUISER], totals[CAPITAL]};
    bot->scout_price = counts[ESCORT] ? cheapest * 3 / 2 : 0;
}

// The seat's exact strength at the star, if last week's battle there showed it; or else NONE.
static int strength_left_by_battle(const Bot *bot, int star, int seat)
{
    FOR_EACH (const WarBattle, battle, bot->war->battles) {
        int side = battle->star == star ? war_battle_seat(battle, seat) : NONE;
        if (side != NONE)
            return larger(1, ft_strength_on_table(battle->state, side));
    }
    return NONE;
}

static int strength_seen(const Bot *bot, int star)
{
    const Sighting *sighting = &bot->power->sightings.items[star];
    int64_t strength = 0;
    FOR_EACH (const Contact, contact, sighting->contacts) {
        if (!bot_is_enemy(bot, contact->seat))
            continue;
        int known = strength_left_by_battle(bot, star, contact->seat);
        strength += known != NONE ? known
                                  : (int64_t)contact->strength.escorts * bot->usual.escort +
                                        (int64_t)contact->strength.cruisers * bot->usual.cruiser +
                                        (int64_t)contact->strength.capitals * bot->usual.capital;
    }
    return strength < MOST_STRENGTH ? (int)strength : MOST_STRENGTH;
}

// An enemy's home is taken to have a guard that stays, unless it was seen to have none.
static int guard_expected(const Bot *bot, int star, int seen)
{
    const Star *home = &bot->war->stars.items[star];
    if (!home->base || home->owner != home->first_owner || !bot_is_enemy(bot, home->owner))
        return 0;
    bool was_seen = bot->power->sightings.items[star].week != NONE;
    return was_seen ? smaller(seen, bot->usual.cruiser) : bot->usual.cruiser;
}

static void estimate_enemies(Bot *bot)
{
    static const int TRUST_BY_AGE[] = {100, 75, 50, 25, 0};
    const War *war = bot->war;
    bot->enemies = arena_allocate(bot->arena, (size_t)war->stars.count, sizeof(EnemyEstimate));
    for (int star = 0; star < war->stars.count; star++) {
        int age = larger(0, war->week - 1 - bot->power->sightings.items[star].week);
        int seen = strength_seen(bot, star);
        int guard = guard_expected(bot, star, seen);
        seen =
            larger(0, seen - guard) * TRUST_BY_AGE[smaller(age, COUNT_OF(TRUST_BY_AGE) - 1)] / 100;
        bot->enemies[star].roving = seen;
        bool builds =
            war->stars.items[star].base && bot_is_enemy(bot, war->stars.items[star].owner);
        bot->enemies[star].present =
            guard + seen + (builds ? bot->usual.escort * NEW_SHIPS / 100 : 0);
        // Two sightings may be of one fleet, so they are not added up.
        for (int other = 0; seen > 0 && other < war->stars.count; other++)
            if (other != star && war_leg_weeks(war, star, other) == 1)
                bot->enemies[other].nearby = larger(bot->enemies[other].nearby, seen);
    }
}

static void list_ships(Bot *bot)
{
    FOR_EACH (const Force, force, bot->power->forces) {
        bool is_away = force->star == NONE;
        FOR_EACH (const Vessel, vessel, force->ships) {
            int star = is_away ? force->to : force->star;
            *APPEND(bot->arena, bot->ships) =
                (BotShip){force,
                          vessel,
                          star,
                          is_away ? larger(1, force->arrives - bot->war->week + 1) : 0,
                          ft_strength(bot->arena, vessel->record),
                          war_design(bot->power, vessel)->cost <= bot->scout_price,
                          !is_away,
                          star};
        }
    }
}

void war_estimate(Bot *bot)
{
    learn_prices(bot);
    estimate_enemies(bot);
    list_ships(bot);
}
