// Plasma torpedoes fired directly: under the playtest rule FP90.0, or as the older bolt of FP8.0.
//
// orders/parse_weapons.c reads "fire A directly", play/gunnery.c fires it with the other weapons,
// report/narrate_shots.c shows the working, and odds/direct_plasma_odds.c gives the chances.
#pragma once

#include "rules/star_fleet/weapons/shot.h"

// Why such a torpedo may not be fired directly, citing the rule; or NULL.
const char *sf_direct_fire_ban(PlasmaOptions options, WeaponType type, Load load);

// The highest die that hits, or 0 beyond the table.
int sf_direct_plasma_needs(PlasmaOptions options, int effective_range);

// Where a tube that launches into `arc` can fire directly.
Arc sf_direct_plasma_arc(PlasmaOptions options, Arc arc);

// The direct-plasma cases of sf_roll_shot and sf_feedback.
void sf_roll_direct_plasma(PlasmaOptions options, Shot *shot, Dice *dice);
int sf_direct_plasma_feedback(PlasmaOptions options, const Shot *shot);
