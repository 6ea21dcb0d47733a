// One game played from recorded orders, and the hashes that pin each of its steps.
//
// Recording and checking both play through here. It needs no bot and no generator, and it throws
// the dice of a real game, so only a change to the rules can change a hash.
#pragma once

#include "rules/play.h"

typedef struct {
    Arena *arena;
    const Ruleset *rules;
    Texts seats;
    int seed;
    int steps_played, dice_thrown;
    State *state;
    Progress progress;
} PinnedGame;

// What is pinned after each step: the state, every viewer's facts, and what the game wants next.
typedef enum { PIN_STATE, PIN_FACTS, PIN_WAIT, PIN_COUNT } Pin;

extern const char *const PIN_NAMES[PIN_COUNT];

// `rules` may be NULL, for the newest revision of those that the scenario names.
bool pinned_game_start(PinnedGame *game, Arena *arena, const Ruleset *rules, const Value *scenario,
                       int seed, Error *error);
void pinned_game_step(PinnedGame *game, Parts parts);

// Eight hex digits: enough to catch an accident, and small enough to keep for every step.
const char *pinned_game_hash(const PinnedGame *game, Pin pin);
