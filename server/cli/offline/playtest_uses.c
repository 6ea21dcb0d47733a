// How often each weapon was used and at what ranges, for one run or for several side by side.
#include "cli/offline/playtest_print.h"

#include <inttypes.h>

static const struct {
    const char *name;
    int nearest, farthest;
} BANDS[] = {{"0-5", 0, 5},
             {"6-10", 6, 10},
             {"11-15", 11, 15},
             {"16-20", 16, 20},
             {"21+", 21, TALLIED_RANGES - 1}};

int64_t tally_uses(const Tally *tally, int nearest, int farthest)
{
    int64_t uses = 0;
    for (int range = nearest; range <= farthest; range++)
        uses += tally->uses[range];
    return uses;
}

Tally findings_tally(const Findings *findings, int seat, const char *weapon)
{
    Tally sum = {seat, weapon};
    FOR_EACH (const Tally, tally, findings->totals.damage) {
        if ((seat != NONE && tally->seat != seat) || (weapon && !text_equal(tally->weapon, weapon)))
            continue;
        sum.damage += tally->damage;
        for (int range = 0; range < TALLIED_RANGES; range++)
            sum.uses[range] += tally->uses[range];
    }
    return sum;
}

Texts runs_weapons(Arena *arena, Runs runs, bool only_counted)
{
    Texts weapons = {0};
    FOR_EACH (const Findings, run, runs)
        FOR_EACH (const Tally, tally, run->totals.damage)
            if (texts_find(weapons, tally->weapon) == NONE &&
                (!only_counted || ALL_USES(tally) > 0))
                *APPEND(arena, weapons) = tally->weapon;
    return weapons;
}

static void add_weapon_rows(Arena *arena, Texts *rows, Runs runs, const char *weapon)
{
    enum { DAMAGE_ROW = 1 + COUNT_OF(BANDS) };
    for (int line = 0; line <= DAMAGE_ROW; line++) {
        Text row = {arena};
        bool any = false;
        if (line == 0)
            text_add(&row, "%s, times", weapon);
        else if (line < DAMAGE_ROW)
            text_add(&row, "  at range %s", BANDS[line - 1].name);
        else
            text_add(&row, "  damage each time");
        FOR_EACH (const Findings, run, runs) {
            Tally tally = findings_tally(run, NONE, weapon);
            int64_t uses =
                line == 0 || line == DAMAGE_ROW
                    ? ALL_USES(&tally)
                    : tally_uses(&tally, BANDS[line - 1].nearest, BANDS[line - 1].farthest);
            any |= line == DAMAGE_ROW ? tally.damage > 0 : uses > 0;
            if (line < DAMAGE_ROW)
                text_add(&row, "\t%6" PRId64, uses);
            else if (uses > 0)
                text_add(&row, "\t%6.1f", (double)tally.damage / (double)uses);
            else
                text_add(&row, "\t%6s", "-");
        }
        if (any)
            *APPEND(arena, *rows) = text_string(&row);
    }
}

void add_use_rows(Arena *arena, Texts *rows, Runs runs)
{
    Texts weapons = runs_weapons(arena, runs, true);
    FOR_EACH (const char *, weapon, weapons)
        add_weapon_rows(arena, rows, runs, *weapon);
}

void put_uses(Arena *arena, Value *object, const Findings *findings, int seat)
{
    Value *weapons = value_put(object, "uses", VALUE_OBJECT);
    FOR_EACH (const Tally, tally, findings->totals.damage) {
        if (tally->seat != seat || ALL_USES(tally) == 0)
            continue;
        Value *uses = value_put(weapons, tally->weapon, VALUE_OBJECT);
        value_put_number(uses, "times", (double)ALL_USES(tally));
        Value *by_range = value_put(uses, "by_range", VALUE_OBJECT);
        for (int range = 0; range < TALLIED_RANGES; range++)
            if (tally->uses[range])
                value_put_number(by_range, text_format(arena, "%d", range),
                                 (double)tally->uses[range]);
    }
}
