// A ship's plot: the orders that it will carry out as their times come.
#pragma once

#include "rules/star_fleet/state/battle.h"

// Puts one seat's orders for a plot or a break window into its ships' plots, in place of those that
// they replace. In the plot window, a ship with no orders gets the default ones.
void sf_merge_plots(Arena *arena, Battle *battle, int seat, Orders orders);
