// Answers to the page's questions, so that the page need know no rules. Each question is an object
// whose `ask` is one of those in advise.c. Most name a `unit`: a ship, a group or a counter.
#pragma once

#include "rules/full_thrust/orders/parse.h"
#include "rules/full_thrust/play/defence.h"
#include "rules/full_thrust/play/movement.h"
#include "rules/full_thrust/report/report.h"

// The Ruleset's `advise`.
bool ft_advise(Arena *arena, const BattleFacts *facts, Typed typed, const Field *question,
               Value *answer);

// The Ruleset's `guess_state`: guess_state.c.
BattleState *ft_guess_state(Arena *arena, const BattleFacts *facts);

// The rest is shared by the files that answer.

typedef struct {
    Arena *arena;
    const Battle *battle;
    int seat;
    Orders orders; // The good lines of the player's draft.
    Threats threats;
    Value *answer;

    // The unit that is asked about.
    const char *unit;
    const Ship *ship; // A group's carrier; NULL for a counter.
    const Group *group;
    const Marker *counter;
} Adviser;

// Each answers the question of the same name.
void ft_advise_plan(const Adviser *adviser);
void ft_advise_moves(const Adviser *adviser);
void ft_advise_prospects(const Adviser *adviser);
void ft_advise_offers(const Adviser *adviser);
void ft_advise_early(const Adviser *adviser);
void ft_advise_arcs(const Adviser *adviser);
void ft_advise_guns(const Adviser *adviser);
void ft_advise_defences(const Adviser *adviser);
void ft_advise_sheets(const Adviser *adviser);
void ft_advise_replay(const Adviser *adviser);
void ft_advise_muster(const Adviser *adviser);

// The number of the ship that is asked about.
int ft_advised_ship(const Adviser *adviser);

// The name of the slot that an order fills, such as "move" or "use MT1". On the page, a new order
// replaces the unit's others in the same slot.
const char *ft_slot(const Adviser *adviser, const Ship *ship, const Order *order);

// Whether the unit could be given this order, in that slot, with the rest of the draft as it is.
// The parser decides, so nothing is offered that checking would refuse.
bool ft_order_is_legal(const Adviser *adviser, const char *slot, const char *order);

// Where the draft would leave a ship once it has moved.
Position ft_planned_position(const Adviser *adviser, const Ship *ship);

// Where a group starts its flight. False if the draft leaves it in its bay.
bool ft_group_start(const Adviser *adviser, const Group *group, Point *start);

// Every turn and change of speed that the ship could make; in vector movement, also each followed
// by a push.
Moves ft_moves_with_pushes(Arena *arena, const Battle *battle, const Ship *ship);

// The names of the enemy's ships, or else of friendly ones, nearest first.
Texts ft_ship_choices(const Adviser *adviser, bool hostile);

// Adds the enemy's groups that are in flight, and in a plot those that could be launched.
Texts ft_with_enemy_groups(const Adviser *adviser, Texts names);

// Every counter and marker that there would be, if every mount on the table were used.
Texts ft_possible_markers(const Adviser *adviser);

void ft_offer_repairs(const Adviser *adviser, Value *list);

// What each mount would shoot at: the guns in the fire window, or the defences in the defend
// window.
void ft_put_shots(const Adviser *adviser, const Ship *ship, Value *list);
void ft_put_defence_shots(const Adviser *adviser, const Ship *ship, Value *list);

void ft_put_points(Value *object, const char *key, const Point *points, int count);
// Where a move ends, and its path.
void ft_put_course(Value *object, Point start, Position end);

// The ground that some arcs cover, as sectors in degrees clockwise from course 12.
Value *ft_put_zone(Value *parent, const char *key, Point at, int facing, Arcs arcs, int reach);
