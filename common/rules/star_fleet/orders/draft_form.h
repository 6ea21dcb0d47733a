// Drawing up one ship's energy orders an entry at a time, for prompts, the bot and the page.
#pragma once

#include "rules/star_fleet/play/energy.h"

// Adds an order at its usual place in a written form, so that a line keeps its shape as it changes.
void sf_insert_entry(Arena *arena, Orders *orders, Order order);

// Adds an order in place of any like it, if the form still adds up. Returns true if it does.
bool sf_try_order(Arena *arena, const Battle *battle, Orders *orders, Order order);

// Orders the highest speed, up to `most`, at which the form still adds up.
void sf_try_speed(Arena *arena, const Battle *battle, const Ship *ship, Orders *orders, int most);

// Orders the ECM and ECCM that the ship last announced, as far as the form still adds up.
void sf_try_same_ew(Arena *arena, const Battle *battle, const Ship *ship, Orders *orders);
