// Facts made fit for people and programs. Nothing here is hashed, so all of it is free to improve.
#pragma once

#include "rules/full_thrust/state/battle.h"
#include "rules/playtest.h"

Value *ft_view(Arena *arena, const Facts *facts);
void ft_put_length(Value *object, const char *key, int length);
void ft_put_point(Value *object, Point point);
void ft_put_system(Arena *arena, int turn, const System *system, Value *object);
void ft_put_condition(Arena *arena, const Ship *ship, int turn, Value *object);
void ft_put_sheet(Arena *arena, const Design *design, int turn, Value *sheet);
void ft_put_marker(Arena *arena, const Battle *battle, const Marker *marker, Value *object);

Report ft_report(Arena *arena, const Facts *facts);

// The turn that the battle's events belong to.
int ft_story_turn(const Battle *battle);
// `sources`, unless NULL, gets the first event that each line tells of.
Passages ft_story(Arena *arena, const Battle *battle, Numbers *sources);

// "class-2 beam, FP/F/FS"; and " - KNOCKED OUT", or nothing if all is well.
const char *ft_system_text(Arena *arena, const System *system);
const char *ft_condition_text(Arena *arena, const System *system, int turn);

// Adds lines for its hull, armour, crew and systems.
void ft_tell_condition(Arena *arena, const Ship *ship, int turn, Texts *lines);
Passage ft_ship_record(Arena *arena, const Battle *battle, const Ship *ship);
Passage ft_offer_record(Arena *arena, const Design *design);
bool ft_describe_ships(Arena *arena, const Field *field, Passages *sheets, Value *summaries);
void ft_summarise_design(Arena *arena, const Design *design, Value *summary);

typedef struct {
    int mass, points;
    const char *item;
} Cost;

typedef LIST(Cost) Costs;

// Item by item, without fighters or craft.
Costs ft_costs(Arena *arena, const Design *design);

// Sets what the report asks for, and its orders ready to edit.
void ft_prompt(Arena *arena, const Facts *facts, Report *report);

void ft_prompt_plot(Text *text, const Battle *battle, const Ship *ship);

void ft_tally(Arena *arena, const State *state, Tallies *tallies);
