// Facts put into words and JSON. Nothing here is hashed, so all of it may change without a new
// revision.
#pragma once

#include "rules/full_thrust/state/state.h"
#include "rules/playtest.h"

// The Ruleset's `view`, and the pieces of it that advice uses too: view.c.
Value *ft_view(Arena *arena, const BattleFacts *facts);
void ft_put_length(Value *object, const char *key, int length); // In mu.
void ft_put_point(Value *object, Point point);                  // As x and y.
void ft_put_system(Arena *arena, int turn, const System *system, Value *object);
// The ship's design, hull, armour, crew and systems.
void ft_put_condition(Arena *arena, const Ship *ship, int turn, Value *object);
void ft_put_marker(Arena *arena, const Battle *battle, const Marker *marker, Value *object);

// The Ruleset's `report`.
Report ft_report(Arena *arena, const BattleFacts *facts);

// The turn that the battle's events belong to.
int ft_story_turn(const Battle *battle);

// Those events in words. `sources`, unless NULL, gets the number of the first event of each line.
Passages ft_story(Arena *arena, const Battle *battle, Numbers *sources);

// Record sheets: record_sheet.c.

// "class-2 beam, FP/F/FS".
const char *ft_system_text(Arena *arena, const System *system);
// " - KNOCKED OUT" or the like; empty if all is well.
const char *ft_condition_text(Arena *arena, const System *system, int turn);
// Adds lines for the ship's hull, armour, crew and systems.
void ft_add_condition_lines(Arena *arena, const Ship *ship, int turn, Texts *lines);
// What the page needs beyond the view to draw a sheet: the hull's rows, and each system in words.
void ft_put_sheet(Arena *arena, const Design *design, int turn, Value *sheet);
Passage ft_ship_record(Arena *arena, const Battle *battle, const Ship *ship);
// The sheet of a design that is on offer in the muster.
Passage ft_offer_record(Arena *arena, const Design *design);
// The ShipFiles' `describe`.
bool ft_describe_ships(Arena *arena, const Field *field, Passages *sheets, Value *summaries);
void ft_summarise_design(Arena *arena, const Design *design, Value *summary);

// One line of a design's bill.
typedef struct {
    int mass, points;
    const char *item;
} Cost;

typedef LIST(Cost) Costs;

// What the design costs item by item, without fighters or craft.
Costs ft_costs(Arena *arena, const Design *design);

// Sets what the report asks for, and its orders ready to edit: prompt.c.
void ft_prompt(Arena *arena, const BattleFacts *facts, Report *report);
// Adds one ship's lines to the orders for a plot.
void ft_prompt_plot(Text *text, const Battle *battle, const Ship *ship);
// Muster orders for a fleet that seat `number` can afford, picked with `dice`.
const char *ft_suggested_fleet(Arena *arena, const Battle *battle, int number, Dice *dice);

// The PlaytestRules' `tally`.
void ft_tally(Arena *arena, const Battle *battle, Tallies *tallies);
