// Checking a seat's orders before they are sealed.
#pragma once

#include "rules/star_fleet/orders/parse.h"
#include "rules/star_fleet/orders/preview.h"

// Ruleset.check.
Checked sf_check(Arena *arena, const BattleFacts *facts, Typed typed);

// The rest are parts of sf_check.

// Warns of what is legal, but probably not what the player meant.
void sf_add_warnings(Arena *arena, const Battle *battle, int seat, ParsedOrders *parsed,
                     const PlotPreview *preview);

// The orders as they were understood, with each ship's form or path beneath them in comments.
const char *sf_receipt(Arena *arena, const Battle *battle, int seat, Orders orders,
                       const PlotPreview *preview);
