// The charts that belong to no one weapon.
#include "rules/star_fleet/design/charts.h"

int sf_chart_column(const int *highest, int number)
{
    int column = 0;
    while ((highest[column] || column == 0) && number > highest[column])
        column++;
    return column;
}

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
    return sf_chart_column(SPEEDS[category], speed);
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
