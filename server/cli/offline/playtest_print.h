// The results of a playtest, as text, JSON and CSV.
#pragma once

#include "rules/playtest.h"

typedef struct {
    const Scenario *scenario;
    const Playtest *playtest;
    PlaytestTotals totals;
    const char *setting; // Of the option that is being compared, if one is.
} Findings;

typedef LIST(Findings) Runs;

const char *findings_text(Arena *arena, const Findings *findings);
Value *findings_json(Arena *arena, const Findings *findings);
const char *runs_csv(Arena *arena, Runs runs);

const char *comparison_text(Arena *arena, Runs runs, const char *option);
Value *comparison_json(Arena *arena, Runs runs, const char *option);

// The rest is shared by playtest_print.c, playtest_uses.c and playtest_compare.c.
//
// Sums the tallies of a seat's weapon. A seat of NONE means every seat, and a NULL weapon every
// weapon.
Tally findings_tally(const Findings *findings, int seat, const char *weapon);
const char *findings_unit(const Findings *findings); // "turn" or "week".
// How many times the weapon was used at ranges from `nearest` to `farthest`.
int64_t tally_uses(const Tally *tally, int nearest, int farthest);
#define ALL_USES(tally) tally_uses(tally, 0, TALLIED_RANGES - 1)

// The weapons in any run; with `only_counted`, just those whose uses were counted.
Texts runs_weapons(Arena *arena, Runs runs, bool only_counted);
// Adds table rows for how often each weapon was used, with a column for each run.
void add_use_rows(Arena *arena, Texts *rows, Runs runs);
void put_uses(Arena *arena, Value *object, const Findings *findings, int seat);
