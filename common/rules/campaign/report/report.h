// Facts put into words and JSON. Nothing here is hashed, so all of it may change without a new
// revision.
#pragma once

#include "rules/campaign/state/war.h"
#include "rules/playtest.h"

// The Ruleset's `view`, and the pieces of it.
Value *war_view(Arena *arena, const WarFacts *facts);
// A seat's treasury, forces, builds, designs, truces, losses, history and events.
void war_put_power(Arena *arena, const War *war, const Power *power, Value *object);
void war_put_strength(Value *object, Strength strength);
void war_put_seats(Arena *arena, const War *war, Value *object, const char *key, SeatSet seats);

// The Ruleset's `report`, and the pieces of it.
Report war_report(Arena *arena, const WarFacts *facts);
Passage war_systems_record(Arena *arena, const WarFacts *facts);
// Adds the seat's treasury and forces.
void war_add_affairs(Arena *arena, const War *war, const Power *power, Passages *records);
void war_add_ship_records(Arena *arena, const War *war, const Power *power, Passages *records);
void war_draw_map(Arena *arena, const WarFacts *facts, Report *report);

// Sets what the report asks for, and its orders ready to edit. `battle_reports` has Full Thrust's
// report for each battle, zeroed for those that the viewer is not fighting.
void war_prompt(Arena *arena, const WarFacts *facts, const Report *battle_reports, Report *report);

// Narration: narrate.c.

// The week that the seats' events and the battles belong to.
int war_story_week(const War *war);
const char *war_event_text(Arena *arena, const War *war, const WarEvent *event);
Passages war_story(Arena *arena, const WarFacts *facts);
// The Ruleset's `gazette`.
Passage war_gazette(Arena *arena, const War *war);
// "2 escorts and 1 capital".
const char *war_strength_text(Arena *arena, Strength strength);

extern const char *const WAR_FATE_NAMES[];

// The PlaytestRules' `count_deeds`: tally.c.
void war_count_deeds(Arena *arena, const War *war, Tallies *counts);
