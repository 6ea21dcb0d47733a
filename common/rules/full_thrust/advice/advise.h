// What a page asks, so that it need know no rules. Each question is an object whose `ask` is one of
// those in advise.c, and most name a `unit`: a ship, a group or a counter.
#pragma once

#include "rules/full_thrust/play/defence.h"
#include "rules/full_thrust/report/report.h"

bool ft_advise(Arena *arena, const Facts *facts, Typed typed, const Field *question, Value *answer);

// The rest is shared by the files that answer.
typedef struct {
    Arena *arena;
    const Battle *battle;
    int seat;
    Orders orders; // The good lines of the draft.
    Threats threats;
    Value *answer;

    // The unit that is asked about.
    const char *unit;
    const Ship *ship; // A group's carrier; NULL for a counter.
    const Group *group;
    const Marker *counter;
} Adviser;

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

int ft_advised_ship(const Adviser *adviser);

// What an order takes up. A new order for a slot replaces the unit's others in it.
const char *ft_slot(const Adviser *adviser, const Ship *ship, const Order *order);

// Whether the unit could be given this order, in that slot, with the rest of the draft as it is.
// The parser is the judge, so nothing is offered that checking would refuse.
bool ft_would_stand(const Adviser *adviser, const char *slot, const char *order);

// Where the draft would leave a ship once it has moved.
Position ft_planned_position(const Adviser *adviser, const Ship *ship);

// Where a group starts its flight. False if the draft leaves it in its bay.
bool ft_group_start(const Adviser *adviser, const Group *group, Point *start);

// Those, and in vector movement each followed by a push.
Moves ft_moves_with_pushes(Arena *arena, const Battle *battle, const Ship *ship);

// The enemy's ships, or else friendly ones, nearest first.
Texts ft_ship_choices(const Adviser *adviser, bool hostile);

// Adds those in flight, and in a plot those that could be launched.
Texts ft_with_enemy_groups(const Adviser *adviser, Texts names);

// Every counter and marker that there would be, if every mount on the table were used.
Texts ft_possible_markers(const Adviser *adviser);

void ft_offer_repairs(const Adviser *adviser, Value *list);

// What each mount would shoot at: a gun in the fire window, or a defence in the defend window.
void ft_put_shots(const Adviser *adviser, const Ship *ship, Value *list);
void ft_put_guards(const Adviser *adviser, const Ship *ship, Value *list);

void ft_put_points(Value *object, const char *key, const Point *points, int count);
void ft_put_course(Value *object, Point start, Position end);

// The ground that some arcs cover, as sectors in degrees clockwise from course 12.
Value *ft_put_zone(Value *parent, const char *key, Point at, int facing, Arcs arcs, int reach);
