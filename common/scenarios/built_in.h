// The scenarios in this folder, which are built into the program.
#pragma once

#include "base/value.h"

Texts scenario_built_in_names(Arena *arena);
const Value *scenario_built_in(Arena *arena, const char *name, Error *error);
