// The results of `sealed playtest --compare`: one run for each setting of an option, side by side.
#include "cli/offline/playtest_print.h"

#include <inttypes.h>

#include "report/plain.h"

const char *comparison_text(Arena *arena, Runs runs, const char *option)
{
    const Findings *first = runs.items;
    Texts seats = first->scenario->seats;
    Text text = {arena};
    plain_wrap(
        &text, 0, 0,
        text_format(arena,
                    "%s: the same %s under each setting of %s, played by bots with seed %" PRIu64
                    ".",
                    first->scenario->title, text_count(arena, first->totals.games, "game"), option,
                    first->playtest->seed));
    Texts rows = {0};
    for (int line = -1; line <= seats.count + 1; line++) {
        Text row = {arena};
        if (line >= 0 && line < seats.count)
            text_add(&row, "Won by %s", seats.items[line]);
        else
            text_add(&row, "%s",
                     line < 0 ? option
                     : line == seats.count
                         ? "Drawn"
                         : text_format(arena, "Mean length, in %ss", findings_unit(first)));
        FOR_EACH (const Findings, run, runs) {
            const PlaytestTotals *totals = &run->totals;
            if (line < 0)
                text_add(&row, "\t%6s", run->setting);
            else if (line <= seats.count)
                text_add(&row, "\t%5.1f%%",
                         100.0 * (line < seats.count ? totals->wins[line] : totals->draws) /
                             totals->games);
            else
                text_add(&row, "\t%6.1f", (double)totals->turns / totals->games);
        }
        *APPEND(arena, rows) = text_string(&row);
    }
    add_use_rows(arena, &rows, runs);
    text_add(&text, "\n");
    plain_table(&text, 0, rows);
    return text_string(&text);
}

Value *comparison_json(Arena *arena, Runs runs, const char *option)
{
    Value *object = value_new(arena, VALUE_OBJECT);
    value_put_text(object, "compare", option);
    Value *by_setting = value_put(object, "runs", VALUE_OBJECT);
    FOR_EACH (const Findings, run, runs)
        value_put_copy(by_setting, run->setting, findings_json(arena, run));
    return object;
}
