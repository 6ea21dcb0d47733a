// What is kept of a ship from one battle to the next.
#pragma once

#include "rules/full_thrust/campaign_api.h"
#include "rules/full_thrust/state/state.h"

// The members of a System that last beyond a battle.
typedef struct {
    int lost, stock, extended;
} SystemCondition;

// The members of a Ship that last beyond a battle.
typedef struct {
    int hull, armour, factors_gained;
    bool prize_crewed;
    LIST(SystemCondition) systems; // One for each of its design's.
} Condition;

struct ShipRecord {
    const Design *design;
    Condition condition;
    LIST(Condition) craft; // One for each of its design's; with no hull if it is gone.
};

// What lasts of a ship that was built to the design.
Condition ft_condition_of(Arena *arena, const Ship *ship, const Design *design);

// The reverse. The ship's list of systems must be its own copy, since it is changed.
void ft_apply_condition(Ship *ship, const Condition *condition);

// The recorded ship, on no table.
Ship ft_recorded_ship(Arena *arena, const ShipRecord *record);

// The battle inside a State that a campaign holds.
static inline const Battle *ft_battle_of(const State *state)
{
    return &((const BattleState *)state)->battle;
}
