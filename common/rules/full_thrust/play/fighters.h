// Fighter groups: leaving and returning to their bays, flying, and fighting.
#pragma once

#include "rules/full_thrust/play/move_phase.h"

// In mu: how near a group must be to attack, its second move, and how near an escort stays.
enum { FIGHTER_REACH = 6, SECONDARY_MOVE = 12, ESCORT_REACH = 3 };

FighterType ft_group_type(const Battle *battle, const Group *group);
int ft_group_range(const Battle *battle, const Group *group);

// The group that the fighters now in a bay would become, or NONE.
int ft_group_in_bay(const Battle *battle, int ship, int bay);

// Whether the group's own bay is on its side, working, and in the battle.
bool ft_bay_is_open(const Battle *battle, const Group *group);

// Where a group ends if it flies toward a point.
Point ft_flight_end(Point from, Point goal, int range);

// Where the group's orders, or the mission that it already has, would take it.
Point ft_planned_flight(const Battle *battle, const Orders *orders, int number, Point from);

// Puts fighters from a bay at a point, where they stay for the turn. Returns their group.
int ft_transmit_fighters(Resolver *resolver, int ship, Load load, Point at);
void ft_recover_fighters(Resolver *resolver, int group, int count);
void ft_lose_fighters(Resolver *resolver, int group, int kills);

// Phase 3: launches fighters, and moves every group.
void ft_launch_and_fly(Resolver *resolver, const Orders *orders);
// Phase 5, once ships have moved: escorts keep up with them, and returning groups land.
void ft_escort_and_land(Resolver *resolver, const Path *paths);

// Combat, in fighter_combat.c.
bool ft_can_strike(const Battle *battle, const Group *group);
bool ft_is_screening(const Battle *battle, const Group *group, int ship);
bool ft_group_may_attack(const Group *group);
Point ft_target_place(const Battle *battle, Target target);

// Enemy ships and groups that the group could attack within that many mu.
Targets ft_group_targets(Arena *arena, const Battle *battle, const Group *group, int reach);

// What the group attacks if it has no order. False if nothing.
bool ft_usual_target(Arena *arena, const Battle *battle, const Group *group, Target *target);
bool ft_group_has_choice(Arena *arena, const Battle *battle, const Group *group);

// Phase 6 gives each group its target. Then come the dogfights that open phase 7.
void ft_allocate_groups(Resolver *resolver, const Orders *orders);

// Throws one group's dice at another, and returns the kills without applying them.
int ft_roll_dogfight(Resolver *resolver, Event *event, const Group *group, bool against_heavy);
void ft_spend_endurance(Group *group);

// Phase 8: groups attack ships.
void ft_fighters_strike(Resolver *resolver, Attacks *attacks);
