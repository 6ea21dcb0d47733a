// Work on every game at once, while the server is stopped. Each happens wholly or not at all.
#pragma once

#include "platform/clock.h"
#include "seal/basics/wire.h"

typedef struct {
    Texts games;           // The ids of those that are unfinished.
    const char *set_aside; // Where a restore has put the database that it replaced; or NULL.
} Upkeep;

bool offline_restore(Arena *arena, const char *data, const char *backup, const Clock *clock,
                     Upkeep *upkeep, Error *error);
bool offline_rekey(Arena *arena, const char *data, const Clock *clock, Upkeep *upkeep,
                   Error *error);
