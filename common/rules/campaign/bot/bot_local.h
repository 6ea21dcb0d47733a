// What the parts of the bot share. It remembers nothing, and plans each week afresh.
#pragma once

#include "rules/campaign/state/war.h"

typedef enum {
    OPENING_RUSH,      // Everything goes for the nearest enemy base.
    OPENING_TURTLE,    // For half the war it stays near home, and builds the largest ships.
    OPENING_LAND_GRAB, // For a third of the war it builds scouts, and every ship sails alone.
    OPENING_SWARM,     // It builds nothing but the cheapest ship.
    OPENING_EVADE,     // It takes what is unguarded, and always withdraws.
    OPENING_NONE
} Opening;

// One ship, and what is to be done with it.
typedef struct {
    const Force *force;
    const Vessel *vessel;
    int star, delay; // Where it is or is bound, and the weeks until it can take an order there.
    int strength;    // In points, as it stands.
    bool is_scout;
    bool is_free; // Nothing settles where it must go.
    int next;     // Where this week's orders send it.
} BotShip;

// The enemy's strength at or near one system, in points.
typedef struct {
    int present; // Thought to be in the system.
    int roving;  // The part of that which may move.
    int nearby;  // Thought to be a week away.
} EnemyEstimate;

// One strength of enemy that the week may bring to a system, and how likely it is.
typedef struct {
    int chance; // In thousandths.
    int enemy;
} Chance;

// What a system offers. Worths are in points.
typedef struct {
    int worth; // The worth of holding it at the end of the week.
    int lure;  // The worth of being there, for what can be reached next.
    LIST(Chance) chances;
} Prospect;

typedef struct {
    int escort, cruiser, capital;
} Prices;

typedef struct {
    Arena *arena;
    const War *war;
    int seat;
    const Power *power;
    Dice *bot_dice;
    Opening opening;
    Text orders;

    Prices usual;           // What an enemy ship of each size is taken to be worth.
    int scout_price;        // No dearer ship is a scout. 0 if the seat can build no escort.
    EnemyEstimate *enemies; // One for each star.
    Prospect *prospects;    // The same.
    LIST(BotShip) ships;
    int unclaimed; // Unguarded systems for which no ship could be spared.
} Bot;

static inline int bot_weeks_left(const Bot *bot)
{
    return bot->war->last_week - bot->war->week + 1;
}

static inline bool bot_owns(const Bot *bot, int star)
{
    return war_allied(bot->war, bot->seat, bot->war->stars.items[star].owner);
}

static inline bool bot_is_enemy(const Bot *bot, int seat_or_none)
{
    return seat_or_none != NONE && !(bot->war->out & seat_bit(seat_or_none)) &&
           war_hostile(bot->war, bot->seat, seat_or_none);
}

// estimates.c
// Whether the seat may build the design, and it could go and take a system.
bool war_is_warship(const Blueprint *blueprint);
// Sets the usual prices, the estimates of the enemy, and the list of the bot's own ships.
void war_estimate(Bot *bot);

// prospects.c
void war_weigh_prospects(Bot *bot);
// What the week should gain or lose there, with ships of that strength in the system.
int war_expected_gain(const Bot *bot, int star, int strength);
// The same for a system that cannot be reached until a later week.
int war_distant_gain(const Bot *bot, int star, int strength);

// moves.c: gives each ship its next stop.
void war_plan_moves(Bot *bot);

// forces.c: regrouping, moves and stances.
void war_order_forces(Bot *bot);

// yards.c
bool war_has_idle_base(const War *war, int seat, int star);
void war_order_builds(Bot *bot);

// truces.c
void war_answer_truces(Bot *bot);

// battles.c: orders for each battle in which the seat is due. With `may_leave`, beaten ships try to
// get away.
const char *war_battle_orders(Arena *arena, const WarFacts *facts, Dice *bot_dice, bool may_leave);
