// One attack, from its conditions to its damage. Play, the odds and the bot all work it out here.
#pragma once

#include "rules/dice.h"
#include "rules/star_fleet/design/charts.h"

// The rule by which plasma is fired directly. The numbers are saved and hashed, and are the places
// of the choices of the option `plasma-direct`, so add only at the end.
typedef enum { DIRECT_FP90, DIRECT_FP8, DIRECT_OFF, DIRECT_RULES } DirectRule;

// The options `plasma-direct` and `cloak-and-ecm`.
typedef struct {
    DirectRule direct;
    bool cloak_replaces_ecm;
} PlasmaOptions;

// In hexes: what a full cloak adds to the range, and the longest true range of an overload.
enum { FULL_CLOAK_PENALTY = 5, OVERLOAD_REACH = 8 };

struct Shot {
    WeaponType type;
    Load load;
    int overload;         // Points added by `overload N`.
    bool seeking;         // A torpedo that has arrived, with `strength` already set.
    int range, effective; // The true range, and the effective range.
    int ecm, eccm;
    int cloak; // The target's range penalty, if hits on it go through the cloak's chart.

    // The working, which sf_roll_shot fills in. A die that was not needed is 0.
    int shift;    // Of dice, by ECM.
    int needed;   // The highest die that hits.
    int strength; // The damage before any share of it is taken.
    int hit_die, ecm_die, cloak_die;
    bool hit;
    int ecm_share, cloak_share; // Out of WHOLE_SHARE.
    int damage;
};

bool sf_shot_too_near(const Shot *shot);
bool sf_shot_too_far(PlasmaOptions options, const Shot *shot);
void sf_roll_shot(PlasmaOptions options, Shot *shot, Dice *dice);

// The damage that a shot which has been rolled does to its own firer.
int sf_feedback(PlasmaOptions options, const Shot *shot);

// The longest effective range on a phaser's table.
int sf_phaser_reach(WeaponType type);

// `shift` raises the die as far as 6, and what is left of it moves to columns of longer range.
int sf_phaser_damage(WeaponType type, int effective_range, int die, int shift);

static inline int sf_phaser_cost(WeaponType type)
{
    return SF_WEAPONS[type]->phaser.cost;
}
