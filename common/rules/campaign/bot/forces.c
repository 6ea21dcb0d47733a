// Turning the bot's plan for each ship into orders for forces.
#include "rules/campaign/bot/bot_local.h"

// The strongest enemy that it will fight, as a percentage of its own strength.
enum { ODDS_FACED = 140, ODDS_FACED_AT_BASE = 200 };

// Ships that will sail as one force.
typedef struct {
    const BotShip *first;
    const char *name;
} Squadron;

typedef LIST(Squadron) Squadrons;

// A force that its owner has left to the bot is never mixed with one that they have not.
static bool sail_together(const BotShip *one, const BotShip *other)
{
    if (one->delay > 0 || other->delay > 0)
        return one->force == other->force;
    return one->star == other->star && one->next == other->next &&
           one->force->automatic == other->force->automatic;
}

static const BotShip *flagship(const Bot *bot, const Force *force)
{
    const BotShip *strongest = NULL;
    FOR_EACH (const BotShip, ship, bot->ships)
        if (ship->force == force && (!strongest || ship->strength > strongest->strength))
            strongest = ship;
    return strongest;
}

// A detachment is called after its first ship, as a new ship's force is.
static const char *name_detachment(Bot *bot, const char *ship, Texts *taken)
{
    const char *name = ship;
    for (int count = 2; texts_find(*taken, name) != NONE ||
                        war_name_holder(bot->war, bot->power, name, NAME_OF_FORCE, text_lower);
         count++)
        name = text_format(bot->arena, "Squadron %d", count);
    *APPEND(bot->arena, *taken) = name;
    return name;
}

static const char *detach(Bot *bot, const BotShip *first, Texts *taken)
{
    Texts ships = {0};
    FOR_EACH (const BotShip, ship, bot->ships)
        if (ship->force == first->force && sail_together(ship, first))
            *APPEND(bot->arena, ships) = ship->vessel->name;
    const char *name = name_detachment(bot, first->vessel->name, taken);
    text_add(&bot->orders, "%s: detach %s as %s\n", first->force->name,
             text_join(bot->arena, ships, " and ", " and "), name);
    return name;
}

// Each force keeps its name for the ships that go with its strongest.
static Squadrons split(Bot *bot)
{
    Squadrons parts = {0};
    Texts taken = {0};
    FOR_EACH (const BotShip, ship, bot->ships) {
        bool is_placed = false;
        FOR_EACH (const Squadron, part, parts)
            is_placed |= part->first->force == ship->force && sail_together(part->first, ship);
        if (is_placed)
            continue;
        const char *name = sail_together(ship, flagship(bot, ship->force))
                               ? ship->force->name
                               : detach(bot, ship, &taken);
        *APPEND(bot->arena, parts) = (Squadron){ship, name};
    }
    return parts;
}

// The older force keeps its name.
static Squadrons merge(Bot *bot, Squadrons parts)
{
    Squadrons squadrons = {0};
    for (int is_new = 0; is_new <= 1; is_new++) {
        FOR_EACH (const Squadron, part, parts) {
            if (is_new == (part->name == part->first->force->name))
                continue;
            const Squadron *host = NULL;
            FOR_EACH (const Squadron, squadron, squadrons)
                host = sail_together(squadron->first, part->first) ? squadron : host;
            if (host)
                text_add(&bot->orders, "%s: join %s\n", part->name, host->name);
            else
                *APPEND(bot->arena, squadrons) = *part;
        }
    }
    return squadrons;
}

static int weeks_to_next(const Bot *bot, const BotShip *ship)
{
    return ship->delay > 0 ? ship->delay : war_leg_weeks(bot->war, ship->star, ship->next);
}

// It fights unless the enemy that it sees is likely to be too strong for all that will be there.
static const char *stance_for(const Bot *bot, const BotShip *first)
{
    if (bot->opening == OPENING_EVADE || bot->opening == OPENING_RUSH)
        return bot->opening == OPENING_RUSH ? "fight" : "withdraw";
    int strength = 0;
    int ships = 0;
    FOR_EACH (const BotShip, ship, bot->ships) {
        if (ship->next == first->next && weeks_to_next(bot, ship) <= weeks_to_next(bot, first)) {
            strength += ship->strength;
            ships += 2 * ship->strength > bot->scout_price;
        }
    }
    const Star *star = &bot->war->stars.items[first->next];
    bool holds_base = star->base && war_allied(bot->war, bot->seat, star->owner);
    int limit = (int)((int64_t)strength * (holds_base ? ODDS_FACED_AT_BASE : ODDS_FACED) / 100);
    Prices usual = bot->usual;
    int most_ships = larger(ships, limit / ((2 * usual.escort + usual.cruiser) / 3));
    // A lone scout is worth more alive.
    if (most_ships == 0 ||
        (ships == 1 && first->is_scout && strength == first->strength && !holds_base))
        return "withdraw";
    return text_format(bot->arena,
                       "fight, withdraw if capitals > %d, withdraw if cruisers > %d, withdraw if "
                       "ships > %d",
                       limit / usual.capital, limit / usual.cruiser, most_ships);
}

void war_order_forces(Bot *bot)
{
    Squadrons squadrons = merge(bot, split(bot));
    FOR_EACH (const Squadron, squadron, squadrons) {
        const BotShip *first = squadron->first;
        if (first->next != first->star)
            text_add(&bot->orders, "%s: move to %s\n", squadron->name,
                     war_star_name(bot->war, first->next));
        else if (first->delay == 0)
            text_add(&bot->orders, "%s: hold\n", squadron->name);
        text_add(&bot->orders, "%s: %s\n", squadron->name, stance_for(bot, first));
    }
}
