// All that a campaign knows of Full Thrust, beyond its Ruleset table. campaign_api/ implements it.
//
// A campaign holds each battle as an opaque State, and steps, checks and shows it through
// FULL_THRUST. The calls here begin a battle, carry its outcome back, and keep ships in between.
// Each that takes a Codec needs its revision set to a Full Thrust one.
#pragma once

#include "base/codec.h"
#include "rules/full_thrust/full_thrust.h"
#include "rules/full_thrust/state/windows.h"
#include "rules/words.h"

// Designs.

typedef struct {
    const char *name;
    int mass, points;
    int cost; // With its fighters and craft.
    int craft_count;
    struct Design *details;
} ShipClass;

typedef LIST(ShipClass) ShipClasses;

// Reads a list of ships and fleets, up to its first fault. `sources` gets each design's field.
ShipClasses ft_read_classes(const Field *list, int revision, Fields *sources);
// Reads what follows "NAME: design". `restated` gets the whole line in its exact form.
bool ft_parse_class(Arena *arena, Words *words, const char *name, int revision, ShipClass *class,
                    const char **restated, Error *error);
void ft_code_class(Codec *codec, ShipClass *class);
// The ids of its systems. A system is named below by its number in this list.
Texts ft_system_ids(Arena *arena, const ShipClass *class);

// Ships between battles.

// The damage and stores of one ship and its craft.
typedef struct ShipRecord ShipRecord;

typedef struct {
    int thrust;
    bool can_jump, is_armed;
} ShipAbilities;

typedef struct {
    int boxes;       // Of hull and armour.
    Numbers systems; // Those with a section knocked out, most urgent first.
    int ftl;         // Its FTL drive if that is among them, or else NONE.
} ShipDamage;

ShipRecord *ft_new_record(Arena *arena, const ShipClass *class);
void ft_code_record(Codec *codec, const ShipClass *class, ShipRecord **record);
ShipAbilities ft_abilities(const ShipRecord *record);
ShipDamage ft_damage(Arena *arena, const ShipRecord *record);
// Restores up to `most` boxes, hull before armour, and returns how many.
int ft_repair_boxes(ShipRecord *record, int most);
// Restores one section of a damaged system.
void ft_repair_system(ShipRecord *record, int system);
// Replaces crew, and the stores and craft of every working system. True if any were lacking.
bool ft_resupply(Arena *arena, ShipRecord *record);
// Adds its record sheet to a report.
void ft_add_record_lines(Arena *arena, const ShipRecord *record, Texts *lines);
// Sets what a view shows of it, and what the page needs to draw its sheet. Either may be NULL.
void ft_put_record(Arena *arena, const ShipRecord *record, Value *view, Value *sheet);

// Battles.

// What all of a campaign's battles share.
typedef struct {
    int revision;     // Of Full Thrust.
    int range, speed; // At which a battle opens. The range is in thousandths of a mu.
    int table;        // Its width and height in thousandths of a mu, or 0 for no edge.
    int last_turn;
    struct Settings *settings;
} BattleTerms;

typedef struct {
    const char *name, *team;
    int side; // The battle's first seat of the same team.
    SeatSet truces;
    bool automatic[WINDOW_COUNT]; // Standing orders.
} BattleSeat;

typedef struct {
    const char *name;
    int seat;
    const ShipRecord *record;
} BattleShip;

typedef LIST(BattleSeat) BattleSeats;
typedef LIST(BattleShip) BattleShips;

typedef struct {
    int turn;
    Window window;
    bool over, awaits_parts;
} BattleProgress;

typedef struct {
    int kills, dealt, taken; // Ships destroyed, and points of damage.
} CombatTotals;

typedef struct {
    int seat; // Who has the ship at the end, or NONE if it is lost to all.
    bool fled, abandoned;
    ShipRecord *record;
} ShipOutcome;

typedef struct {
    ShipOutcome *ships;                       // One for each that began the battle.
    bool automatic[MOST_SEATS][WINDOW_COUNT]; // Each seat's standing orders.
} BattleOutcome;

// Makes `settings` from the scenario's options and the rest of the terms.
void ft_settle_terms(const Scenario *scenario, BattleTerms *terms);
void ft_code_terms(Codec *codec, BattleTerms *terms);

// Sets the sides facing one another, each in line abreast.
State *ft_begin_battle(Arena *arena, const char *title, const BattleTerms *terms, BattleSeats seats,
                       BattleShips ships);
// `seats` has the campaign's number for each of the battle's seats: rising, and below `seat_limit`.
void ft_code_battle(Codec *codec, State **battle, Numbers *seats, int seat_limit);
// True if the battle could have begun with these ships. Saved bytes must pass this before play.
bool ft_began_with(const State *battle, BattleShips ships);

BattleProgress ft_progress(const State *battle);
// Both share memory with the battle. `viewer` is one of its seats, or SPECTATOR.
const Facts *ft_battle_facts(Arena *arena, const State *battle, int viewer);
State *ft_without_secrets(Arena *arena, const State *battle);
// The names by which the seat can address its ships and counters.
Texts ft_unit_names(Arena *arena, const State *battle, int seat);
// The latest turn in words, with no score.
Passages ft_battle_story(Arena *arena, const State *battle);

// What each ship that began the battle did in the turn that has just ended.
const CombatTotals *ft_turn_totals(Arena *arena, const State *battle);
// `ships` are those that the battle, now over, began with.
BattleOutcome ft_outcome(Arena *arena, const State *battle, BattleShips ships);

// For a campaign's bot. A strength is a ship's cost, scaled down for damage and empty magazines.

// True if it can jump, and has more than a freighter's guns.
bool ft_is_warship(const ShipClass *class);
int ft_strength(Arena *arena, const ShipRecord *record);
int ft_strength_on_table(const State *battle, int seat);
// Plays as FULL_THRUST's bot does, but takes ships that are beaten or spent away by FTL.
const char *ft_cautious_bot(Arena *arena, const Facts *facts, Dice *bot_dice);
