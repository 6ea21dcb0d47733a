// Games that bots play out with no server, and what they add up to.
#pragma once

#include "rules/ruleset.h"

enum { TALLIED_RANGES = 40 };

// What one seat has done with one kind of weapon.
typedef struct {
    int seat;
    const char *weapon; // A literal.
    int64_t damage;
    int64_t uses[TALLIED_RANGES]; // By range, where the rules count them. The last takes the rest.
} Tally;

typedef LIST(Tally) Tallies;

// Finds a tally, and adds an empty one if need be. Tallies are kept by seat, then by the weapon's
// name.
Tally *tally_for(Arena *arena, Tallies *tallies, int seat, const char *weapon);

// What a ruleset supplies for playtests.
typedef struct PlaytestRules {
    // A bot that just closes and fires, to measure the real one against.
    BotFunction *plain_bot;
    // The real bot, held to one of these plans, to try them against each other. Both may be NULL.
    const char *const *openings; // Ends with NULL.
    const char *(*opening_bot)(Arena *arena, const Facts *facts, Dice *bot_dice, int opening);
    // Each adds the turn that has just ended: its damage, and what each seat did in it, such as
    // ships built. Call them once as each turn ends. Either may be NULL.
    void (*tally)(Arena *arena, const State *state, Tallies *tallies);
    void (*count_deeds)(Arena *arena, const State *state, Tallies *counts);
} PlaytestRules;

// What a run of games is to play. It is only ever read, so threads may share it.
typedef struct {
    const Ruleset *rules;
    Bytes start; // The saved state that every game begins from.
    uint64_t seed;
    SeatSet baseline;                 // Seats that the plain bot plays.
    const char *openings[MOST_SEATS]; // One of the ruleset's for each seat, or NULL.
} Playtest;

// What the games add up to. It holds only whole numbers, so games may be added in any order.
typedef struct {
    int games, draws;
    int wins[MOST_SEATS]; // Every seat of a winning team wins.
    int64_t turns;
    Tallies damage; // By seat, then by the weapon's name.
    Tallies deeds;  // As `damage`, with a count of deeds in place of the damage.
} PlaytestTotals;

// Plays one game, which depends on nothing but the playtest and its number, into the totals.
void playtest_game(Arena *arena, const Playtest *playtest, int number, PlaytestTotals *totals);
void playtest_add(Arena *arena, PlaytestTotals *totals, const PlaytestTotals *more);

// One of a playtest's games, to be played a step at a time.
typedef struct {
    Arena *arena;
    const Playtest *playtest;
    State *state;
    Wait wait;
    Dice *dice, *secret_dice, *bot_dice;
    Parts kept;
} BotGame;

BotGame bot_game_begin(Arena *arena, const Playtest *playtest, int number);

// Plays one step, and returns the parts that the rules were given.
Parts bot_game_step(BotGame *game);
