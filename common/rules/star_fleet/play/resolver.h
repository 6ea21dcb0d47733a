// What every step of an impulse works with.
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
    bool discards_events; // It keeps no events.
    Event discarded;
} Resolver;

// Adds an event for the caller to finish. It stays put until the next one. `ship` may be NULL.
Event *sf_record(Resolver *resolver, EventKind kind, const Ship *ship);

void sf_announce_ew(Resolver *resolver, const Ship *ship);

// Rolls a die, which the event keeps.
int sf_roll_for(Resolver *resolver, Event *event);

// Rolls a shot, which the event keeps.
const Shot *sf_shoot(Resolver *resolver, Event *event, Shot shot);

// Notes something that tests may ask about, from TEST_LAUNCHED on.
void sf_mark_done(const Resolver *resolver, Ship *ship, TestKind action);

void sf_enter_hex(const Resolver *resolver, Counter *counter, Hex hex);

// Marks which orders with those verbs are due now, and settles their targets. Every ship's are
// judged before any acts, so that no seat gains from its place at the table.
void sf_mark_due(Battle *battle, Verbs verbs);

// Does what it can of an order, and says what stands in the way of the rest.
typedef Reason Action(Resolver *resolver, Ship *ship, Order *order);

// Carries out each order that is due. One that meets no obstacle leaves the plot.
void sf_carry_out(Resolver *resolver, Verbs verbs, Action *action);
void sf_carry_out_marked(Resolver *resolver, Action *action);

// The same for one weapon of an order, and for each of them in turn.
typedef Reason WeaponAction(Resolver *resolver, Ship *ship, const Order *order, int weapon);
Reason sf_each_weapon(Resolver *resolver, Ship *ship, Order *order, WeaponAction *action);
