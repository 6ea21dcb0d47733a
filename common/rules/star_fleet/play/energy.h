// Energy allocation: from a ship's orders to a form that adds up.
#pragma once

#include "rules/star_fleet/state/battle.h"

// A form, and what it would make of the ship's weapons.
typedef struct {
    Form form;
    Charge charges[MOST_TUBES];
    int warp_needed;  // Power that only warp engines can give.
    int impulse_used; // Points of impulse power that move or turn the ship.
} Budget;

// Takes that ship's orders from among `orders`, and fills in the rest. It may not add up.
Budget sf_budget(const Battle *battle, const Ship *ship, Orders orders);

// The power by which a budget passes the ship's limits; 0 if it adds up.
int sf_budget_excess(const Ship *ship, const Budget *budget);

// Why a budget does not add up, citing the rule; or NULL.
const char *sf_budget_fault(Arena *arena, const Ship *ship, const Budget *budget);

// Makes a budget the ship's form for this turn.
void sf_commit_budget(Ship *ship, const Budget *budget);

// This turn's payment for one tube, under an `arm` or `delay` order. With a NULL order, whatever
// has been begun goes on.
Payment sf_pay_as_ordered(const Weapon *tube, Charge charge, const Order *order);
