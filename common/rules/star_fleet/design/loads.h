// The ways in which a tube can be loaded.
#pragma once

#include "rules/words.h"

// Each load: its word in orders and views, and the revision that brought it. The numbers are saved
// and hashed, so add rows only at the end.
#define SF_LOAD_TABLE(ROW)                                                                         \
    ROW(STANDARD, "standard", 1)                                                                   \
    ROW(PSEUDO, "pseudo", 1)                                                                       \
    ROW(ENVELOPING, "enveloping", 1)                                                               \
    ROW(SHOTGUN, "shotgun", 1)                                                                     \
    ROW(OVERLOAD, "overload", 1)                                                                   \
    ROW(PROXIMITY, "proximity", 1)

#define AS_LOAD(load, ...) LOAD_##load,
typedef enum { SF_LOAD_TABLE(AS_LOAD) LOADS } Load;

// A bit for each load.
typedef int LoadSet;

#define LOAD_BIT(load) (1 << (load))

extern const char *const SF_LOAD_NAMES[]; // Ends with NULL.

bool sf_has_load(int revision, Load load);

// Takes the name of a load that the revision has, and returns the Load; or NONE.
int sf_take_load_name(Words *words, int revision);
