// One attack, from its conditions to its damage. Play, the odds and the bot all work it out here.
#pragma once

#include "rules/chances.h"
#include "rules/star_fleet/design/charts.h"

typedef enum { DIRECT_FP90, DIRECT_FP8, DIRECT_OFF } DirectRule;

// The options `plasma-direct` and `cloak-and-ecm`.
typedef struct {
    DirectRule direct;
    bool cloak_replaces_ecm;
} PlasmaOptions;

typedef enum {
    LOAD_STANDARD,
    LOAD_PSEUDO,
    LOAD_ENVELOPING,
    LOAD_SHOTGUN,
    LOAD_OVERLOAD,
    LOAD_PROXIMITY,
    LOADS
} Load;

extern const char *const SF_LOAD_NAMES[];

enum { FULL_CLOAK_PENALTY = 5, MOST_OVERLOAD = 4, OVERLOAD_REACH = 8 };

typedef struct {
    WeaponType type;
    Load load;
    int overload; // Points added to a photon.
    bool seeking; // A torpedo that has arrived, with `strength` already set.
    int range, effective;
    int ecm, eccm;
    int cloak; // The target's range penalty, if it takes hits on the cloak's chart.

    // The working. A die that was not needed is 0.
    int shift, needed, strength;
    int hit_die, ecm_die, cloak_die;
    bool hit;
    int ecm_share, cloak_share;
    int damage;
} Shot;

// Why such a torpedo may not be fired directly, citing the rule; or NULL.
const char *sf_direct_fire_ban(PlasmaOptions rules, WeaponType type, Load load);

bool sf_shot_too_near(const Shot *shot);
bool sf_shot_too_far(PlasmaOptions rules, const Shot *shot);

// Fills in the working.
void sf_roll_shot(PlasmaOptions rules, Shot *shot, Dice *dice);

// The damage that a shot which has been rolled does to its own firer.
int sf_feedback(PlasmaOptions rules, const Shot *shot);

Chances sf_shot_chances(Arena *arena, PlasmaOptions rules, const Shot *shot);
