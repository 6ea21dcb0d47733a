// Phase 7: point defence. It is assigned while counters are face down, and rolled once they are
// turned over.
#pragma once

#include "rules/full_thrust/play/resolver.h"
#include "rules/full_thrust/state/orders.h"

enum { ADFC_REACH = 6 }; // mu to a friend that an ADFC can cover.

// Something to defend against: a marker, a counter, or a group that attacks a ship.
typedef struct {
    int marker, group; // Fighters that were under a counter are both.
    int seat, target;
    Point at;
    LoadKind load;
} Threat;

typedef LIST(Threat) Threats;

// A ship's mount or a group, against one of the turn's threats.
typedef struct {
    int ship, mount, group;
    int threat;
} Defence;

typedef LIST(Defence) Defences;

Threats ft_threats(Arena *arena, const Battle *battle);
int ft_find_threat(const Battle *battle, Threats threats, ThreatName name); // Or NONE.
const char *ft_threat_name(Arena *arena, const Battle *battle, const Threat *threat);

// Whether the mount may shoot at the threat, as far as its load is known. `covered` lists the
// friends that the ship's ADFCs have taken on this turn, and grows if this takes on another.
bool ft_can_engage(Arena *arena, const Battle *battle, const Ship *ship, const System *mount,
                   const Threat *threat, Numbers *covered);
bool ft_group_can_engage(const Battle *battle, const Group *group, const Threat *threat);

bool ft_can_defend(Arena *arena, const Battle *battle, Threats threats, const Ship *ship);
bool ft_group_can_defend(const Battle *battle, Threats threats, const Group *group);

// What the ship does when it is given no order.
Defences ft_default_defences(Arena *arena, const Battle *battle, Threats threats, const Ship *ship);

// What ship number `number` does under these orders.
Defences ft_planned_defences(Arena *arena, const Battle *battle, Threats threats, int number,
                             const Orders *orders);

// Records what every ship and group will shoot at.
Defences ft_assign_defences(Resolver *resolver, Threats threats, const Orders *orders);

// In defence_dice.c. `threats` are as they were when the defences were assigned.
void ft_roll_defences(Resolver *resolver, Threats threats, Defences defences);

// Throws defensive dice as class-1 beams and fighters do: a kill on 5 or 6, and a 6 rolls again.
int ft_roll_light_guns(Resolver *resolver, Event *event, int dice);

// Shared by defence.c and defence_dice.c.
Threat ft_marker_threat(const Battle *battle, int marker);
Event *ft_record_defence(Resolver *resolver, EventKind kind, const Defence *defence,
                         const Threat *threat);
