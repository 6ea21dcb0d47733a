// Facts made fit for people and programs. Nothing here is hashed, so all of it is free to improve.
#pragma once

#include "rules/campaign/state/war.h"

Value *war_view(Arena *arena, const Facts *facts);
// A seat's treasury, forces, builds, designs, truces, losses, history and events.
void war_put_power(Arena *arena, const War *war, const Power *power, Value *object);
void war_put_strength(Value *object, Strength strength);
void war_put_seats(Arena *arena, const War *war, Value *object, const char *key, SeatSet seats);

Report war_report(Arena *arena, const Facts *facts);
Passage war_systems_record(Arena *arena, const Knowledge *knowledge);
void war_add_affairs(Arena *arena, const War *war, const Power *power, Passages *records);
void war_add_ship_records(Arena *arena, const War *war, const Power *power, Passages *records);
void war_draw_map(Arena *arena, const Knowledge *knowledge, Report *report);

// Sets what the report asks for, and its orders ready to edit.
void war_prompt(Arena *arena, const Knowledge *knowledge, Report *report);

// The week that the journal and the battles belong to.
int war_story_week(const War *war);
const char *war_dispatch_text(Arena *arena, const War *war, const Dispatch *dispatch);
Passages war_story(Arena *arena, const Knowledge *knowledge);
Passage war_gazette(Arena *arena, const Facts *facts);

// "2 escorts and 1 capital".
const char *war_strength_text(Arena *arena, Strength strength);

extern const char *const WAR_FATE_NAMES[];
