// What a playtest found, for people, programs and spreadsheets.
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

// The rest is shared by the two files that print. NONE is every seat, and NULL every weapon.
Tally findings_tally(const Findings *findings, int seat, const char *weapon);
const char *findings_unit(const Findings *findings); // "turn" or "week".
int64_t tally_uses(const Tally *tally, int nearest, int farthest);
#define ALL_USES(tally) tally_uses(tally, 0, TALLIED_RANGES - 1)

Texts runs_weapons(Arena *arena, Runs runs, bool only_counted);
void add_use_rows(Arena *arena, Texts *rows, Runs runs);
void put_uses(Arena *arena, Value *object, const Findings *findings, int seat);
