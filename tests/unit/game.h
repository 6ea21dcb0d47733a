// One game of any ruleset, played by script with loaded dice.
#pragma once

#include "rules/ruleset.h"
#include "unit/check.h"

// JSON in which ' stands for ".
const Value *json(const char *text);
const Value *json_file(const char *path);

extern State *state;

void table_set(const Value *source);
const char *scenario_fault(const Value *source);

// The faces end with 0, and the last is repeated. Sealed parts last only as long as one script.
void game_play(const char *script, const int *faces, int ones_first);

// The first fault of a script, as "LINE: text", or "" if it has none. Every die is 1.
const char *fault_of(const char *script);

Checked check_orders(const char *seat, const char *text);
const char *fault_in(const char *seat, const char *text);
const char *warnings_in(const char *seat, const char *text);

const Facts *facts_for(const char *seat); // NULL for a spectator.
const char *window(void);                 // "1 plot red blue"
const char *story(void);
const char *report_for(const char *seat);

// A server could sign any bytes at all as a seat's facts.
void expect_damaged_facts_harmless(int seat, const char *orders);
