// What every phase works with: the table, the dice and the record of events.
#pragma once

#include "rules/full_thrust/state/battle.h"

// The longest chain of re-rolls. Without a limit, loaded dice that are all sixes would never stop.
enum { MOST_REROLLS = 16 };

typedef struct Resolver {
    Arena *arena;
    Battle *battle;
    Dice *dice;
} Resolver;

// Each adds an event to the battle. The pointer stays valid until the next is recorded.
Event *ft_record(Resolver *resolver, EventKind kind);
Event *ft_record_mount(Resolver *resolver, EventKind kind, int ship, int system);

Event *ft_record_group(Resolver *resolver, EventKind kind, int group);
Event *ft_record_failure(Resolver *resolver, int ship, int system, Reason reason);

// Throws a d6, and adds it to the dice that the event shows.
int ft_roll(Resolver *resolver, Event *event);

// Picks among equals, and records the lot if there was one to draw.
int ft_draw_lot(Resolver *resolver, Numbers candidates);
