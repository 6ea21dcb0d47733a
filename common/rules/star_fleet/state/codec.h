// A battle as bytes: all of it for the referee, or what one viewer may know of it.
#pragma once

#include "rules/star_fleet/state/battle.h"

Bytes sf_save_battle(Arena *arena, const Battle *battle);

// `viewer` must be a seat or SPECTATOR.
Bytes sf_save_facts(Arena *arena, const Battle *battle, int viewer);

// Both give NULL if the bytes are damaged, or hold anything that the revision lacks.
Battle *sf_load_battle(Arena *arena, int revision, Bytes saved);
const BattleFacts *sf_load_facts(Arena *arena, int revision, Bytes saved);
