// Writing a design in the form of a ship file.
#pragma once

#include "rules/full_thrust/design/design.h"

void ft_put_arcs(Arena *arena, Value *parent, const char *key, Arcs arcs);

// Writes an entry of a ship file's list of systems, without its id, count or craft.
void ft_write_system(Arena *arena, const System *system, Value *entry);
