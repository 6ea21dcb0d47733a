// Shared by the bot's own files, and by nothing else.
#pragma once

#include "rules/star_fleet/play/targeting.h"

// The bot's work on one ship's orders. Each ship considers only its nearest enemy.
typedef struct {
    Arena *arena;
    const Battle *battle;
    Dice *bot_dice;
    const Ship *ship;
    const Ship *enemy; // NULL if only torpedoes are left.
    Orders orders;     // Those chosen so far.
} Captain;

// Choose the orders for the energy window, and for a plot or a break.
void sf_bot_allocate(Captain *captain);
void sf_bot_plot(Captain *captain);

// The weapons of one of its own ships that can be used in this turn.
WeaponSet sf_ready_weapons(const Battle *battle, const Ship *ship);

// True if an enemy's tube has had time to be armed since it was last seen to be used.
bool sf_may_be_armed(const Battle *battle, const Ship *ship, int tube);

// The bot counts damage in hundredths of a point.
enum { HUNDREDTHS = 100 };

// The best time to use a weapon along a course.
typedef struct {
    int worth; // The damage to expect.
    int range;
    Verb verb; // To launch or to fire.
} Opportunity;

// How one course is likely to turn out.
typedef struct {
    Opportunity tubes[MOST_TUBES];
    Opportunity phasers;
    int attack;        // The most that the ship's weapons could do at one time.
    int threat;        // The same for the enemy's.
    int torpedo_harm;  // The damage to expect from torpedoes in flight.
    int struck_shield; // The shield that the first of them strikes, or NONE.
    int impulses_to_strike;
    bool meets_edge;
    int last_range; // To the enemy, when the forecast ends.
} Forecast;

// Plays out courses in a duel between the captain's ship, as ship 0, and its enemy, as ship 1.
typedef struct Forecaster Forecaster;

Forecaster *sf_new_forecaster(const Captain *captain);
Forecast sf_forecast(Forecaster *forecaster, Order course);

// A cache of the estimates below, for one such duel.
typedef struct Estimates Estimates;

Estimates *sf_new_estimates(Arena *arena);

// The damage to expect if ship `firer` of the duel uses a weapon now.
int sf_estimate_fire(Estimates *estimates, const Battle *duel, int firer, int weapon);
int sf_estimate_launch(Estimates *estimates, const Battle *duel, int firer, int tube);

// The strength that a ship's phasers are likely to take off a torpedo, in whole points.
int sf_phaser_defence(const Battle *battle, const Ship *ship);
