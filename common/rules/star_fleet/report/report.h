// A viewer's facts as words and as JSON. None of this is hashed, so all of it is free to improve.
#pragma once

#include "rules/playtest.h"
#include "rules/star_fleet/state/battle.h"

// Ruleset.report. `rules` is wanted for the heading of the orders.
Report sf_report(Arena *arena, const Ruleset *rules, const BattleFacts *facts);

// Ruleset.view, PlaytestRules.tally and ShipFiles.describe.
Value *sf_view(Arena *arena, const BattleFacts *facts);
void sf_tally(Arena *arena, const Battle *battle, Tallies *tallies);
bool sf_describe_ships(Arena *arena, const Field *file, Passages *sheets, Value *summaries);

// The parts of a report.

// The turn's events in words.
Passages sf_narrate(Arena *arena, const Battle *battle);

// Narrates a shot with its working, or a salvo of phasers. Returns how many events that took.
int sf_narrate_shots(Arena *arena, const Battle *battle, const Event *first, Texts *lines);

// Fills in what the viewer is asked for, and the orders to start from.
void sf_prompt(Arena *arena, const Ruleset *rules, const BattleFacts *facts, Report *report);

// A ship's record sheet, as far as the viewer knows it.
Passage sf_ship_record(Arena *arena, const BattleFacts *facts, const Ship *ship);

// The parts of a view.

void sf_put_position(Arena *arena, Value *object, Position at);
void sf_put_power(Value *object, const char *key, int power); // As a number of points.
void sf_put_design(Arena *arena, const Design *design, Value *object);
void sf_put_events(Arena *arena, const Battle *battle, Value *list);
