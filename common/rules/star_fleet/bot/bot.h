// The bot. It sees only its seat's facts, and writes the orders that a player would.
#pragma once

#include "rules/star_fleet/orders/parse.h"

const char *sf_bot(Arena *arena, const Facts *facts, Dice *bot_dice);
const char *sf_plain_bot(Arena *arena, const Facts *facts, Dice *bot_dice);

// The rest is shared by the bot's own files. Each ship thinks only of its nearest enemy.
typedef struct {
    Arena *arena;
    const Battle *battle;
    Dice *bot_dice;
    const Ship *ship;
    const Ship *enemy; // NULL if only torpedoes are left.
    Orders orders;     // For this ship.
} Captain;

void sf_bot_allocate(Captain *captain);
void sf_bot_plot(Captain *captain);

// Those of its own ship that are ready for use in this turn.
WeaponSet sf_ready_weapons(const Battle *battle, const Ship *ship);

// Whether a ship's tube has had time to be armed, for all that an enemy can tell.
bool sf_may_be_armed(const Battle *battle, const Ship *ship, int tube);

// Damage is weighed in hundredths of a point.
enum { HUNDREDTHS = 100 };

// The best moment to use a weapon.
typedef struct {
    int worth;
    int range;
    Verb verb; // To launch or to fire.
} Opportunity;

// How one course is likely to turn out.
typedef struct {
    Opportunity tubes[MOST_TUBES];
    Opportunity phasers;
    int attack;        // The most that its weapons could do at one time.
    int threat;        // The same for the enemy's.
    int torpedo_harm;  // From torpedoes in flight.
    int struck_shield; // By the first of them, or NONE.
    int impulses_to_strike;
    bool meets_edge;
    int last_range;
} Forecast;

typedef struct Forecaster Forecaster;

Forecaster *sf_new_forecaster(const Captain *captain);
Forecast sf_forecast(Forecaster *forecaster, Order course);

// What a weapon is likely to do if it is used now, in a battle of ship 0 against ship 1.
typedef struct Estimates Estimates;

Estimates *sf_new_estimates(Arena *arena);
int sf_estimate_fire(Estimates *estimates, const Battle *duel, int firer, int weapon);
int sf_estimate_launch(Estimates *estimates, const Battle *duel, int firer, int tube);

// What a ship's phasers are likely to take off a torpedo.
int sf_phaser_defence(const Battle *battle, const Ship *ship);
