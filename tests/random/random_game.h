// Whole games from a seed, played by bots and by a monkey at a keyboard. It needs only what the
// rules need, so the same games run under every compiler.
#pragma once

#include "rules/ruleset.h"

enum { MOST_FORMS = 128, MOST_EVENT_KINDS = 96, MOST_LOADS = 16, MOST_WEAPON_KINDS = 96 };

typedef struct {
    bool events[MOST_EVENT_KINDS];
    bool loads[MOST_EVENT_KINDS][MOST_LOADS]; // An event with no load counts as the first.
    bool forms[MOST_FORMS];                   // Those that were legal at least once.
    bool weapons[MOST_WEAPON_KINDS];          // Those that were fired, launched or otherwise used.
} Coverage;

// What random games need to know of one ruleset.
typedef struct {
    const Ruleset *rules;
    const Value *(*scenario)(Arena *arena, Dice *dice);
    // `forms` is given the form of each line.
    const char *(*orders)(Arena *arena, const Facts *facts, Dice *dice, Numbers *forms);
    // Notes what has happened, and returns the first invariant that fails, or NULL.
    const char *(*inspect)(const State *state, Coverage *coverage);
    // Each form of order, kind of event and weapon that the games have not reached.
    Texts (*missed)(Arena *arena, const Coverage *coverage);
} Subject;

extern const Subject RANDOM_BATTLES, RANDOM_DUELS, RANDOM_WARS;

// By the ruleset's name; NULL if random games do not know it.
const Subject *subject_named(const char *rules);

// Random lines for the viewer's open window. The form of each legal one is marked in `coverage`.
const char *random_orders_for(Arena *arena, const Subject *subject, const Facts *facts, Dice *dice,
                              Coverage *coverage);

typedef struct {
    uint64_t hash;      // Of every state, and every viewer's facts and report.
    const char *broken; // The first invariant that failed, or NULL.
} GameResult;

// Both the scenario and the orders are random.
GameResult random_game(Arena *arena, const Subject *subject, int seed, Coverage *coverage);

// Bots play it.
GameResult scenario_game(Arena *arena, const Value *scenario, int seed, Coverage *coverage);

// One random game of each ruleset.
GameResult random_games(Arena *arena, int seed);
