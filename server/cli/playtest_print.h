// What a playtest found, for people, programs and spreadsheets.
#pragma once

#include "rules/playtest.h"

typedef struct {
    const Scenario *scenario;
    const Playtest *playtest;
    PlaytestTotals totals;
} Findings;

const char *findings_text(Arena *arena, const Findings *findings);
Value *findings_json(Arena *arena, const Findings *findings);
const char *findings_csv(Arena *arena, const Findings *findings);
