#include "cli/offline/odds_print.h"

#include <math.h>
#include <stdlib.h>

#include "report/plain.h"

enum { MOST_ROWS = 20, BAR_WIDTH = 30 };

// A tail that is less likely than this shares a row with its neighbour.
static const double RARE = 0.005;

// Chains of re-rolls make tails far too thin to matter, and the last digits are rounding error.
static const double SMALLEST_LISTED = 1e-15;

// Only the impossible reads as 0, and only the certain as 100.
static const char *percent(Arena *arena, double chance)
{
    if (chance > 0 && chance < 0.0005)
        return "<0.1%";
    if (chance >= 0.9995 && chance < 1 - 1e-12)
        return ">99.9%";
    return text_format(arena, "%.1f%%", 100 * chance);
}

typedef struct {
    int lowest, highest;
    double chance, at_least;
} Row;

typedef LIST(Row) Rows;

static Rows rows_of(Arena *arena, Chances chances)
{
    int first = 0;
    int last = chances.count - 1;
    while (first < last && chances_at_least(chances, first + 1) > 1 - RARE)
        first++;
    while (last > first && chances_at_least(chances, last) < RARE)
        last--;
    int width = 1 + (last - first) / MOST_ROWS;
    Rows rows = {0};
    for (int lowest = 0, highest; lowest <= last; lowest = highest + 1) {
        // Doing no damage at all is what a player most wants to know, so it keeps its own row.
        highest = lowest == 0 ? first : lowest + width - 1;
        Row row = {lowest, highest, .at_least = chances_at_least(chances, lowest)};
        if (highest >= last)
            row.highest = chances.count - 1;
        while (row.highest > row.lowest && chances_of(chances, row.highest) == 0)
            row.highest--;
        for (int amount = lowest; amount <= row.highest; amount++)
            row.chance += chances_of(chances, amount);
        if (row.chance > 0)
            *APPEND(arena, rows) = row;
    }
    return rows;
}

static void add_table(Text *text, const char *heading, Chances chances)
{
    Arena *arena = text->arena;
    Rows rows = rows_of(arena, chances);
    double likeliest = 0;
    FOR_EACH (const Row, row, rows)
        likeliest = fmax(likeliest, row->chance);
    text_add(text, "\n%9s  Exactly  At least\n", heading);
    FOR_EACH (const Row, row, rows) {
        const char *amount = text_format(arena, "%d", row->lowest);
        if (row->highest > row->lowest)
            amount = INDEX_IN(rows, row) == rows.count - 1
                         ? text_format(arena, "%s+", amount)
                         : text_format(arena, "%s-%d", amount, row->highest);
        text_add(text, "%9s  %7s  %8s", amount, percent(arena, row->chance),
                 percent(arena, row->at_least));
        for (long i = 0; i < lround(BAR_WIDTH * row->chance / likeliest); i++)
            text_add(text, "%s", i ? "#" : "  #");
        text_add(text, "\n");
    }
    text_add(text, "%9s  %7.2f\n", "Mean", chances_mean(chances));
}

const char *odds_text(Arena *arena, const Odds *odds)
{
    Text text = {arena};
    plain_wrap(&text, 0, 0, text_format(arena, "%s.", odds->attack));
    if (odds->damage.count > 0)
        add_table(&text, "Damage", odds->damage);
    if (odds->hull.count > 0)
        add_table(&text, "To hull", odds->hull);
    if (odds->outcome)
        text_add(&text, "\nChance of %s: %s\n", odds->outcome, percent(arena, odds->chance));
    return text_string(&text);
}

// So that a half prints as 0.5, however it was summed.
static double rounded(Arena *arena, double number)
{
    return strtod(text_format(arena, "%.12g", number), NULL);
}

static void put_chances(Arena *arena, Value *object, const char *mean_key, const char *key,
                        Chances chances)
{
    value_put_number(object, mean_key, rounded(arena, chances_mean(chances)));
    Value *map = value_put(object, key, VALUE_OBJECT);
    for (int amount = 0; amount < chances.count; amount++)
        if (chances.items[amount] >= SMALLEST_LISTED)
            value_put_number(map, text_format(arena, "%d", amount),
                             rounded(arena, chances.items[amount]));
}

Value *odds_json(Arena *arena, const Odds *odds)
{
    Value *object = value_new(arena, VALUE_OBJECT);
    value_put_text(object, "attack", odds->attack);
    if (odds->damage.count > 0)
        put_chances(arena, object, "mean", "damage", odds->damage);
    if (odds->hull.count > 0)
        put_chances(arena, object, "hull_mean", "hull", odds->hull);
    if (odds->outcome)
        value_put_number(object, odds->outcome, rounded(arena, odds->chance));
    return object;
}
