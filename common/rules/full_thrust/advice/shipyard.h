// What a page needs to design ships, so that it need know no rules.
#pragma once

#include "rules/full_thrust/state/battle.h"

// The settings of a hull, and each system that can be fitted, as it comes from the stores.
void ft_catalogue(Arena *arena, Value *answer);

// What may be set on one entry of a list of systems. The limits depend on how it is set now.
bool ft_system_settings(const Field *entry, Value *settings);

// The totals and faults of a design in our own form, sound or not. A system that is at fault is
// left out of the totals.
void ft_survey_design(Arena *arena, const Value *source, Value *answer);

// Each ship or fleet in a file, as {fleet, ships}, where `fleet` is a name or null. The designs are
// in our own form, spelled one way, with their craft written out.
bool ft_import_ships(const Field *file, Value *lots);

void ft_put_arcs(Arena *arena, Value *parent, const char *key, Arcs arcs);

// As an entry of a ship file's list of systems, without its id, count or craft.
void ft_write_system(Arena *arena, const System *system, Value *entry);
