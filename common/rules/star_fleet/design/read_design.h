// Reading ship files, and the part of their schema that follows from the weapon table.
#pragma once

#include "base/field.h"
#include "rules/star_fleet/design/design.h"

// The designs in a ship, fleet or scenario file, or in a list of ships and fleets.
Fields sf_design_fields(const Field *field);

// Refuses any weapon or box that the revision lacks.
bool sf_read_design(const Field *field, int revision, Design *design);

// These two are for ShipFiles, in rules/ship_files.h.
bool sf_claims_ships(Arena *arena, const Value *file);
void sf_put_schema(Arena *arena, Value *definitions);
