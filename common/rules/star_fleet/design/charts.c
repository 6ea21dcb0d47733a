#include "rules/star_fleet/design/charts.h"

// Most charts are columns, each given by the highest number that falls in it. A list ends with 0.
static int column_of(const int *highest, int number)
{
    int column = 0;
    while ((highest[column] || column == 0) && number > highest[column])
        column++;
    return column;
}

#define COLUMN(number, ...) column_of((const int[]){__VA_ARGS__, 0}, number)

bool sf_moves_on(int speed, int impulse)
{
    return speed * impulse / IMPULSES > speed * (impulse - 1) / IMPULSES;
}

int sf_turn_mode(int category, int speed)
{
    static const int SPEEDS[TURN_CATEGORIES][9] = {
        {1, 8, 16, 24},
        {1, 6, 12, 19, 26},
        {1, 5, 10, 15, 21, 28},
        {1, 4, 9, 14, 20, 27},
        {1, 4, 8, 12, 17, 24},
        {1, 3, 6, 10, 14, 20, 29},
        {1, 3, 5, 9, 13, 17, 23, 29},
    };
    return column_of(SPEEDS[category], speed);
}

int sf_fastest_after(int speed)
{
    return smaller(TOP_SPEED, speed + larger(speed, 10));
}

int sf_slowest_after(int speed)
{
    return larger(0, speed - larger((speed + 1) / 2, 4));
}

int sf_shift(int net_ecm)
{
    int shift = 0;
    while ((shift + 1) * (shift + 1) <= net_ecm)
        shift++;
    return shift;
}

int sf_proximity_share(int shifted_die)
{
    return WHOLE_SHARE >> COLUMN(shifted_die, 6, 8, 10);
}

int sf_cloak_share(int die)
{
    return WHOLE_SHARE >> COLUMN(die, 2, 4, 6);
}

int sf_cloak_lock_factor(int range, int speed)
{
    int range_factor = COLUMN(range, 0, 4, 10, 15, 20, 30, 40) - 1;
    int speed_factor = speed == 0 ? -2 : COLUMN(speed, 4, 8, 12, 15, 17, 18);
    return speed_factor - range_factor;
}

enum { PHASER_COLUMNS = 11 };

static const struct {
    int ranges[PHASER_COLUMNS + 1];
    int reach;
    int8_t damage[6][PHASER_COLUMNS];
} PHASERS[] = {
    [PHASER_1] = {{0, 1, 2, 3, 4, 5, 8, 15, 25, 50, 75},
                  75,
                  {{9, 8, 7, 6, 5, 5, 4, 3, 2, 1, 1},
                   {8, 7, 6, 5, 5, 4, 3, 2, 1, 1},
                   {7, 5, 5, 4, 4, 4, 3, 1},
                   {6, 4, 4, 4, 4, 3, 2},
                   {5, 4, 4, 4, 3, 3, 1},
                   {4, 4, 3, 3, 2, 2}}},
    [PHASER_2] = {{0, 1, 2, 3, 8, 15, 30, 50},
                  50,
                  {{6, 5, 5, 4, 3, 2, 1, 1},
                   {6, 5, 4, 4, 2, 1, 1},
                   {6, 4, 4, 4, 1, 1},
                   {5, 4, 4, 3, 1},
                   {5, 4, 3, 3},
                   {5, 3, 3, 3}}},
    [PHASER_3] =
        {{0, 1, 2, 3, 8, 15},
         15,
         {{4, 4, 4, 3, 1, 1}, {4, 4, 4, 2, 1}, {4, 4, 4, 1}, {4, 4, 3}, {4, 3, 2}, {3, 3, 1}}},
};

int sf_phaser_damage(WeaponType type, int effective_range, int die, int shift)
{
    int row = smaller(6, die + shift);
    int column = column_of(PHASERS[type].ranges, effective_range) + die + shift - row;
    return column < PHASER_COLUMNS ? PHASERS[type].damage[row - 1][column] : 0;
}

int sf_phaser_reach(WeaponType type)
{
    return PHASERS[type].reach;
}

int sf_phaser_cost(WeaponType type)
{
    return type == PHASER_3 ? POINT / 2 : POINT;
}

int sf_photon_needs(int effective_range, bool proximity)
{
    int needs = 6 - COLUMN(effective_range, 1, 2, 4, 8, 12, 30);
    return needs && proximity ? needs + 2 : needs;
}

int sf_disruptor_needs(int effective_range)
{
    static const int NEEDS[] = {6, 5, 4, 3, 2, 0};
    return NEEDS[COLUMN(effective_range, 0, 2, 15, 22, 40)];
}

int sf_fp90_needs(int effective_range)
{
    return 5 - COLUMN(effective_range, 5, 10, 15, 20, 31);
}

int sf_fp8_needs(int effective_range)
{
    return 4 - COLUMN(effective_range, 5, 10, 20, 30);
}

int sf_disruptor_damage(int range)
{
    return 5 - COLUMN(range, 1, 4, 15, 30, 40);
}

int sf_warhead(WeaponType type, int hexes)
{
    static const int8_t STRENGTHS[][15] = {
        {50, 50, 35, 35, 35, 25, 25, 25, 20, 20, 20, 10, 5, 1},
        {30, 30, 22, 22, 22, 15, 15, 15, 10, 5, 1},
        {20, 20, 15, 15, 15, 10, 5, 1},
        {20, 15, 10, 5, 1},
    };
    return STRENGTHS[type - PLASMA_R]
                    [COLUMN(hexes, 5, 10, 12, 14, 15, 18, 19, 20, 23, 24, 25, 28, 29, 30)];
}

int sf_arming_cost(WeaponType type, int turn)
{
    static const int COSTS[WEAPON_TYPES][3] = {
        [PLASMA_R] = {2, 2, 5}, [PLASMA_S] = {2, 2, 4}, [PLASMA_G] = {2, 2, 3},
        [PLASMA_F] = {1, 1, 3}, [PHOTON] = {2, 2},      [DISRUPTOR] = {2},
    };
    return COSTS[type][turn - 1];
}

int sf_arming_turns(WeaponType type)
{
    return sf_is_plasma(type) ? 3 : 1 + (type == PHOTON);
}

int sf_shotgun_yield(WeaponType type)
{
    return type == PLASMA_R ? 5 : 2 + (type == PLASMA_S);
}

int sf_victory_percent(int score, int enemy_score)
{
    int64_t divisor = larger(1, enemy_score);
    int64_t percent = (200 * (int64_t)larger(1, score) + divisor) / (2 * divisor);
    return percent < INT32_MAX ? (int)percent : INT32_MAX;
}

const char *sf_victory_level(int percent)
{
    static const char *const LEVELS[] = {
        "devastating defeat", "crushing defeat",   "brutal defeat",
        "tactical defeat",    "marginal defeat",   "draw",
        "marginal victory",   "tactical victory",  "substantive victory",
        "decisive victory",   "astounding victory"};
    return LEVELS[COLUMN(percent, 19, 32, 49, 66, 90, LEAST_VICTORY - 1, 149, 199, 299, 499)];
}
