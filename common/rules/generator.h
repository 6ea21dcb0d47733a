// Making up a scenario, for `sealed generate`.
#pragma once

#include "rules/ruleset.h"

typedef enum { SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE } MapSize;

extern const char *const SIZE_NAMES[];

typedef struct {
    Texts seats;
    uint64_t seed;
    MapSize size;
    int turns;         // 0 to suit the map.
    const char *title; // May be NULL.
    // A sound scenario of the same rules, which lends all but its map; and its opening state.
    const Value *model;
    const State *model_state;
} ScenarioWanted;

typedef struct Generator {
    const Value *(*generate)(Arena *arena, const ScenarioWanted *wanted, Error *error);
    const char *usual_model; // A built-in scenario's name.
} Generator;
