// Whole games from a seed, played by bots and by a monkey at a keyboard. It needs only what the
// rules need, so the same games run under every compiler.
#pragma once

#include "rules/full_thrust/battle.h"

// Braces mark a blank to be filled at random.
typedef struct {
    Window window;
    const char *text;
} OrderForm;

extern const OrderForm ORDER_FORMS[]; // Ends with a NULL text.

enum { MOST_FORMS = 96 };

typedef struct {
    bool events[EVENT_KIND_COUNT];
    bool loads[EVENT_KIND_COUNT][LOAD_PARTY + 1]; // An event with no load counts as a hidden one.
    bool forms[MOST_FORMS];                       // Those that were legal at least once.

} Coverage;

typedef struct {
    uint64_t hash;      // Of every state, and every viewer's facts and report.
    const char *broken; // The first invariant that failed, or NULL.
} GameResult;

// With a scenario, bots play it. With NULL, both the scenario and the orders are random.
GameResult random_game(Arena *arena, const Value *scenario, int seed, Coverage *coverage);

const Value *random_scenario(Arena *arena, Dice *dice);

// `forms` is given the form of each line.
const char *random_orders(Arena *arena, const Facts *facts, Dice *dice, Numbers *forms);

const char *broken_invariant(const Battle *battle);
