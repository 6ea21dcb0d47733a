// Playing the rest of a turn's movement on a copy of the battle, to show where orders would lead.
#pragma once

#include "rules/star_fleet/play/resolver.h"

// A copy in which no order that waits for a test will ever be due.
Battle sf_unconditional_copy(Arena *arena, const Battle *planned);

// Plays on to the end of the next impulse's movement, with ships' movement alone. False at the
// turn's end.
bool sf_preview_impulse(Resolver *resolver);

// What a seat's orders for a plot or a break would make of the battle.
typedef struct {
    Battle planned; // With the orders merged into its plots.
    // At the end of this turn's movement, had each ship only its unconditional orders. Nothing is
    // launched or fired, and the events are the moves.
    Battle moved;
} PlotPreview;

// All zero in the energy window.
PlotPreview sf_preview_plots(Arena *arena, const Battle *battle, int seat, Orders orders);
