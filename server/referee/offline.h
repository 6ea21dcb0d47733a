// `sealed restore` and `sealed rekey`, which change every game while the server is stopped. Each
// happens wholly or not at all.
#pragma once

#include "platform/clock.h"
#include "seal/basics/wire.h"

typedef struct {
    Texts games;           // The ids of the unfinished games.
    const char *set_aside; // Where a restore has put the database that it replaced; or NULL.
} Upkeep;

// Replaces the database with a backup. Each unfinished game then waits to be resumed.
bool offline_restore(Arena *arena, const char *data, const char *backup, const Clock *clock,
                     Upkeep *upkeep, Error *error);

// Gives the referee a new secret. If it is interrupted, running it again finishes the change.
bool offline_rekey(Arena *arena, const char *data, const Clock *clock, Upkeep *upkeep,
                   Error *error);
