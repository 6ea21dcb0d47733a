// Phase 9: gunfire. What each gun reaches and throws is in its own file in weapons/.
#pragma once

#include "rules/full_thrust/play/damage.h"

// One gun, and what it is aimed at.
typedef struct {
    int mount;
    Target target;
} Shot;

typedef LIST(Shot) Shots;

int ft_gun_range(const System *gun); // mu

// What the gun throws from one point at another. The count is 0 if that is out of range.
GunDice ft_gun_dice(const System *gun, Point from, Point to);

// What one face of a beam die scores through a screen of that level.
int ft_beam_damage(int face, int screen);

// The mount's arcs as the ship lies now, less any through which it may not fire.
Arcs ft_usable_arcs(const Ship *ship, const System *mount);

// True if the point is within `range` and the mount's arcs, and is not behind a planet.
bool ft_bears(const Battle *battle, const Ship *ship, const System *mount, int range, Point point);

// The same test, which on failing says why, and calls the point `what`.
bool ft_expect_bearing(Arena *arena, const Battle *battle, const Ship *ship, const System *mount,
                       int range, Point point, const char *what, Error *error);

bool ft_gun_has_target(const Battle *battle, const Ship *ship, const System *gun);

// True if the ship has a ready gun with a target, and a fire control for it.
bool ft_can_fire(const Battle *battle, const Ship *ship);

// What the ship would fire at now. With `at_will`, one without orders picks for itself.
Shots ft_plan_shots(Arena *arena, const Battle *battle, int ship, const Orders *orders,
                    bool at_will);

// Scores `dice` beam dice, each with `bonus` added, and their re-rolls. The event is given the dice
// and the damage.
void ft_roll_beam_dice(Resolver *resolver, Event *event, int dice, int bonus, int screen,
                       Attack *attack);

// Fires one gun, and adds what it does to the attack.
void ft_fire_shot(Resolver *resolver, int ship, Shot shot, Attack *attack);

// The whole phase: fire_phase.c.
void ft_ships_fire(Resolver *resolver, const Orders *orders);
