// Guessing what a mistyped word was meant to be, for "did you mean...?" in a complaint.
#pragma once

#include "base/text.h"

// The edit distance: how many letters were added, dropped, changed or swapped with a neighbour.
int spelling_slips(const char *typed, const char *meant);

// The choice that `typed` is most likely a slip for, or NONE if none is close.
int spelling_nearest(const char *typed, Texts choices);

// The end of a complaint about `typed`: `; did you mean "beam"?`, or else the choices if few.
const char *spelling_hint(Arena *arena, const char *typed, Texts choices);
