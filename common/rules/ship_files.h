// A ruleset's ship and fleet files, apart from any game.
#pragma once

#include "rules/ruleset.h"

typedef struct ShipFiles {
    // True if the file is meant for these rules, sound or not. May be NULL: a file that no ruleset
    // claims goes to the first.
    bool (*claims)(Arena *arena, const Value *file);
    // Gives a record sheet and a summary for each design in the file. A summary has `points`, and
    // `order`: the line that brings the design to a muster, if there is one.
    bool (*describe)(Arena *arena, const Field *file, Passages *sheets, Value *summaries);
    // Sets those of the ship schema's `$defs` that follow from the weapon table, for `make
    // schemas`.
    void (*put_schema)(Arena *arena, Value *definitions);
} ShipFiles;

// The ruleset that a ship file is meant for.
const Ruleset *ruleset_for_ships(Arena *arena, const Value *file);
