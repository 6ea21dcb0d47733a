// The game's charts, as plain lookups.
#pragma once

#include "rules/star_fleet/design/design.h"

enum { IMPULSES = 32, TOP_SPEED = 31, TOP_WARP_SPEED = 30 };

bool sf_moves_on(int speed, int impulse);
int sf_turn_mode(int category, int speed);

// The limits of a new speed. The lower one binds only within a turn.
int sf_fastest_after(int speed);
int sf_slowest_after(int speed);

// The die shift for a net ECM.
int sf_shift(int net_ecm);

// Shares of damage are in quarters.
enum { WHOLE_SHARE = 4 };

int sf_proximity_share(int shifted_die);
int sf_cloak_share(int die);

// What range and the cloaked ship's speed do to the chance of a lock-on, together.
int sf_cloak_lock_factor(int range, int speed);

// `shift` raises the die to 6, and then the range.
int sf_phaser_damage(WeaponType type, int effective_range, int die, int shift);
int sf_phaser_reach(WeaponType type);
int sf_phaser_cost(WeaponType type);

// The highest die that hits, or 0 beyond the table.
int sf_photon_needs(int effective_range, bool proximity);
int sf_disruptor_needs(int effective_range);
int sf_fp90_needs(int effective_range);
int sf_fp8_needs(int effective_range);

int sf_disruptor_damage(int range);
int sf_warhead(WeaponType type, int hexes);

// In points. Turns count from 1.
int sf_arming_cost(WeaponType type, int turn);
int sf_arming_turns(WeaponType type);
int sf_shotgun_yield(WeaponType type);

// One score against another, as a whole percentage; and its name, such as "marginal victory".
int sf_victory_percent(int score, int enemy_score);
const char *sf_victory_level(int percent);

enum { LEAST_VICTORY = 110 };
