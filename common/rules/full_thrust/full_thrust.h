// Full Thrust, with the Matter Transmitter. turn.c is the place to start reading.
#pragma once

#include "rules/ruleset.h"

extern const Ruleset FULL_THRUST;

// Members of that table that a campaign's table shares.
extern const Option FT_OPTIONS[];
extern const struct ShipFiles FT_SHIP_FILES;

// What the page's shipyard asks, so that it need know no rules. It builds to the newest revision.

// The settings of a hull, and each system that can be fitted, as it is first fitted.
void ft_catalogue(Arena *arena, Value *answer);

// What may be set on one entry of a list of systems. The limits depend on how it is set now.
bool ft_system_settings(const Field *entry, Value *settings);

// The totals and faults of a design in our own form, sound or not. A system that is at fault is
// left out of the totals.
void ft_check_design(Arena *arena, const Value *source, Value *answer);

// Each ship or fleet in a file, as {fleet, ships}, where `fleet` is a name or null. The designs are
// in our own form, spelled one way, with their craft written out.
bool ft_import_ships(const Field *file, Value *lots);
