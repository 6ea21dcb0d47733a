// Changing one value in a JSON text. Most changes of bytes would get no further than jansson.
#pragma once

#include "rules/dice.h"

// Returns the changed text, or no bytes if `json` is not a list or an object.
Bytes json_mutation(Arena *arena, Bytes json, Dice *dice);
