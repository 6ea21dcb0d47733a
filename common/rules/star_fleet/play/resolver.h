// What every step of an impulse works with: recording events, rolling dice, and carrying out the
// orders that are due.
#pragma once

#include "rules/star_fleet/play/targeting.h"

// Damage that is on its way to one shield.
typedef struct {
    int ship;
    int shield; // NONE for an enveloping torpedo.
    int damage;
    Arc bearings; // Where it comes from.
} Volley;

// Direct fire that has been declared, and not yet rolled.
typedef struct {
    int ship, weapon;
    Target target;
    Shot shot;
} Declaration;

typedef struct {
    Arena *arena;
    Battle *battle;
    Dice *dice;
    LIST(Declaration) declared;
    LIST(Volley) volleys;
    bool discards_events; // For forecasts, which have no use for them.
    Event discarded;      // Where an event is written when none is kept.
} Resolver;

// Records an event, for the caller to finish. The pointer is good until the next is recorded.
// `ship` may be NULL.
Event *sf_record(Resolver *resolver, EventKind kind, const Ship *ship);

void sf_announce_ew(Resolver *resolver, const Ship *ship);

// Rolls a die, and keeps it in the event.
int sf_roll_for(Resolver *resolver, Event *event);

// Rolls a shot, and keeps it in the event.
const Shot *sf_shoot(Resolver *resolver, Event *event, Shot shot);

// Notes that a ship has just done what a READS_HISTORY test asks about.
void sf_mark_done(const Resolver *resolver, Ship *ship, TestKind action);

// Moves a counter, and notes when and from where it came.
void sf_enter_hex(const Resolver *resolver, Counter *counter, Hex hex);

// Marks which orders with those verbs are due now, and settles their targets. Every ship's are
// judged before any acts, so that no seat gains from its place at the table.
void sf_mark_due(Battle *battle, Verbs verbs);

// Carries out as much of an order as it can, and returns what stopped the rest, or REASON_NONE.
typedef Reason Action(Resolver *resolver, Ship *ship, Order *order);

// Carries out each order with those verbs that is due. One that meets no obstacle leaves the plot.
void sf_carry_out(Resolver *resolver, Verbs verbs, Action *action);

// The same, for a caller that has already marked which orders are due.
void sf_carry_out_marked(Resolver *resolver, Action *action);

// Like an Action, for one weapon of an order.
typedef Reason WeaponAction(Resolver *resolver, Ship *ship, const Order *order, int weapon);

// Uses each of an order's weapons in turn, and returns the first obstacle.
Reason sf_each_weapon(Resolver *resolver, Ship *ship, Order *order, WeaponAction *action);
