// The photon torpedo (E4.0). It is armed over two turns with warp power, and may take a proximity
// fuse or up to four points of overload.
#include "rules/ruleset.h"
#include "rules/star_fleet/weapons/arming.h"
#include "rules/star_fleet/weapons/shot.h"

enum { DAMAGE = 8, MOST_OVERLOAD = 4, LEAST_RANGE = 2, LEAST_PROXIMITY_RANGE = 9 };

static Payment pay(Charge charge, const Arming *asked)
{
    int room = MOST_OVERLOAD - charge.overload;
    int added = asked->load == LOAD_OVERLOAD ? (asked->overload ? asked->overload : room) : 0;
    if (added > room)
        return sf_refuse_payment(charge, "takes at most 4 points of overload in all (E4.4)");
    if (asked->load == LOAD_PROXIMITY && charge.overload > 0)
        return sf_refuse_payment(charge, "is overloaded, and cannot take a proximity fuse (E4.3)");
    bool is_held = sf_is_armed(&charge);
    int warp = added + (is_held ? 0 : sf_arming_cost(PHOTON, ++charge.turns));
    charge.overload += added;
    if (asked->load != LOAD_STANDARD || asked->says_standard)
        charge.load = charge.overload > 0 ? LOAD_OVERLOAD : asked->load;
    return (Payment){charge, warp + (is_held ? SF_PHOTON.holding_cost : 0), warp};
}

static int least_range(Load load)
{
    if (load == LOAD_OVERLOAD)
        return 0;
    return load == LOAD_PROXIMITY ? LEAST_PROXIMITY_RANGE : LEAST_RANGE;
}

static int die_needed(const Shot *shot)
{
    if (shot->load == LOAD_OVERLOAD && shot->range > OVERLOAD_REACH)
        return 0;
    int needed = 6 - COLUMN(shot->effective, 1, 2, 4, 8, 12, 30);
    return needed && shot->load == LOAD_PROXIMITY ? needed + 2 : needed;
}

static int damage(const Shot *shot)
{
    return shot->load == LOAD_PROXIMITY ? DAMAGE / 2 : DAMAGE + 2 * shot->overload;
}

static int feedback(const Shot *shot)
{
    return shot->range <= 1 ? shot->overload : 0;
}

// clang-format off
const WeaponRules SF_PHOTON = DESCRIBE_HEAVY_WEAPON(
    .key = "photon",
    .title = "photon",
    .since = 1,
    .hit_class = HIT_AS_TORPEDO,
    .hit_rank = 40,
    .arming = ARMING_COSTS(2, 2),
    .holding_cost = 1,
    .loads = LOAD_BIT(LOAD_OVERLOAD) | LOAD_BIT(LOAD_PROXIMITY),
    .words = CHOICES("photons", "photon"),
    .arming_rule = "E4.2",
    .load_fault = "is armed as standard, as an overload or with a proximity fuse (E4.0)",
    .most_overload = MOST_OVERLOAD,
    .pay = pay,
    .arm_from_reserve = sf_takes_no_reserve,
    .least_range = least_range,
    .die_needed = die_needed,
    .damage = damage,
    .feedback = feedback);
// clang-format on
