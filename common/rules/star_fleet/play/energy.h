// Energy allocation: from a ship's orders to a form that adds up.
#pragma once

#include "rules/star_fleet/state/battle.h"

// A form, and what it would make of the ship's weapons.
typedef struct {
    Form form;
    Charge charges[MOST_TUBES];
    int warp_needed;  // Power that only warp engines can give.
    int impulse_used; // Points that move or turn the ship.
} Budget;

// Takes that ship's orders from among `orders`, and fills in the rest. It may not add up.
Budget sf_budget(const Battle *battle, const Ship *ship, Orders orders);

int sf_supply(const Form *form);
int sf_spent(const Form *form);

// Why the ship cannot do all that, citing the rule; or NULL.
const char *sf_budget_fault(Arena *arena, const Ship *ship, const Budget *budget);
int sf_budget_excess(const Ship *ship, const Budget *budget); // The power past all its limits.

// For drawing up one ship's form. Puts an order in, in place of any like it, if the form still adds
// up with it. The second finds the highest speed that does, up to `most`.
bool sf_try_order(Arena *arena, const Battle *battle, Orders *orders, Order order);
void sf_try_speed(Arena *arena, const Battle *battle, const Ship *ship, Orders *orders, int most);

void sf_commit_budget(Ship *ship, const Budget *budget);

// This turn's payment for one tube. With a NULL order, whatever has been begun goes on.
typedef struct {
    Charge charge;
    int points, warp_points;
    const char *fault; // A literal that follows the tube's name; or NULL.
} Payment;

Payment sf_pay_tube(const Weapon *tube, Charge charge, const Order *order);

// Whether it is thrown away if it is still in the tube at turn end.
bool sf_cannot_be_held(const Charge *charge);
