// The charts for movement, electronic warfare, cloaks and victory, as plain lookups. Each weapon's
// own charts are in its file in weapons/.
#pragma once

#include "rules/star_fleet/design/design.h"

// The column of a chart that a number falls in, counted from 0. `highest` gives the highest number
// of each column, and ends with 0. A number beyond the chart gives one more than the last column.
int sf_chart_column(const int *highest, int number);

// The same, with the highest numbers written out: COLUMN(range, 1, 4, 15).
#define COLUMN(number, ...) sf_chart_column((const int[]){__VA_ARGS__, 0}, number)

enum { IMPULSES = 32, TOP_SPEED = 31, TOP_WARP_SPEED = 30 };

bool sf_moves_on(int speed, int impulse);
int sf_turn_mode(int category, int speed);

// The limits of a new speed, given the old one. The lower limit binds only within a turn.
int sf_fastest_after(int speed);
int sf_slowest_after(int speed);

// The die shift for the target's ECM less the attacker's ECCM.
int sf_shift(int net_ecm);

// Shares of damage are counted in quarters.
enum { WHOLE_SHARE = 4 };

// The share of a torpedo's damage that ECM lets through, and of any damage that a cloak does.
int sf_proximity_share(int shifted_die);
int sf_cloak_share(int die);

// What the range and a cloaked ship's speed together add to the chance of a lock-on.
int sf_cloak_lock_factor(int range, int speed);

// One score against another, as a whole percentage; and its name, such as "marginal victory".
int sf_victory_percent(int score, int enemy_score);
const char *sf_victory_level(int percent);

// The lowest percentage that wins.
enum { LEAST_VICTORY = 110 };
