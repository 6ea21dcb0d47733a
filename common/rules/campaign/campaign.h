// Campaigns: fleets on a star map, whose meetings are Full Thrust battles. turn.c is the place to
// start reading.
#pragma once

#include "rules/ruleset.h"

extern const Ruleset CAMPAIGN;

// One of a campaign's battles, as a game in its own right.
typedef struct {
    const char *system; // Where it is fought.
    const char *rules;
    int revision;
    Bytes facts; // The viewer's, saved by those rules.
} SavedBattle;

typedef LIST(SavedBattle) SavedBattles;

// Each battle that is in a campaign's facts.
SavedBattles war_saved_battles(Arena *arena, const Facts *facts);
