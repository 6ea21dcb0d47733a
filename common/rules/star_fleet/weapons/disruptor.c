// The disruptor (E3.0). It is armed in the turn that it fires, and an overload doubles both its
// cost and its damage.
#include "rules/ruleset.h"
#include "rules/star_fleet/weapons/arming.h"
#include "rules/star_fleet/weapons/shot.h"

static int multiple_for(Load load)
{
    return load == LOAD_OVERLOAD ? 2 : 1;
}

static Payment pay(Charge charge, const Arming *asked)
{
    charge.turns = 1;
    charge.load = asked->load;
    return (Payment){charge, sf_arming_cost(DISRUPTOR, 1) * multiple_for(asked->load)};
}

// One payment arms it, and a second overloads it.
static bool arm_from_reserve(Charge *charge, int points)
{
    int payments = points / sf_arming_cost(DISRUPTOR, 1);
    if (payments == 0 || charge->load == LOAD_OVERLOAD)
        return false;
    charge->load = charge->turns + payments > 1 ? LOAD_OVERLOAD : LOAD_STANDARD;
    charge->turns = 1;
    return true;
}

static int least_range(Load load)
{
    return load == LOAD_OVERLOAD ? 0 : 1;
}

static int die_needed(const Shot *shot)
{
    static const int NEEDED[] = {6, 5, 4, 3, 2, 0};
    if (shot->load == LOAD_OVERLOAD && shot->range > OVERLOAD_REACH)
        return 0;
    return NEEDED[COLUMN(shot->effective, 0, 2, 15, 22, 40)];
}

static int damage(const Shot *shot)
{
    return (5 - COLUMN(shot->range, 1, 4, 15, 30, 40)) * multiple_for(shot->load);
}

static int feedback(const Shot *shot)
{
    return shot->range == 0 ? 2 : 0;
}

// clang-format off
const WeaponRules SF_DISRUPTOR = DESCRIBE_HEAVY_WEAPON(
    .key = "disruptor",
    .title = "disruptor",
    .since = 1,
    .hit_class = HIT_AS_TORPEDO,
    .hit_rank = 20,
    .arming = ARMING_COSTS(2),
    .holding_cost = CANNOT_BE_HELD,
    .loads = LOAD_BIT(LOAD_OVERLOAD),
    .words = CHOICES("disruptors", "disruptor"),
    .arming_rule = "E3.2",
    .load_fault = "is armed either as standard or as an overload (E3.0)",
    .most_overload = 0,
    .pay = pay,
    .arm_from_reserve = arm_from_reserve,
    .least_range = least_range,
    .die_needed = die_needed,
    .damage = damage,
    .feedback = feedback);
// clang-format on
