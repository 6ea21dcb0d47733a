// Checking a seat's orders, and splitting them into the parts that are sealed.
#pragma once

#include "rules/full_thrust/state/orders.h"

// The Ruleset's `check`.
Checked ft_check(Arena *arena, const BattleFacts *facts, Typed typed);

// The parts that every envelope for the open window must carry.
PartShapes ft_part_shapes(Arena *arena, const Battle *battle);

// Remarks on orders that are legal, but probably not meant: warnings.c.
Remarks ft_warnings(Arena *arena, const Battle *battle, const Orders *orders, int seat,
                    Parts parts);
