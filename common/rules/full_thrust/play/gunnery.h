// Phase 9: beams, pulse torpedoes, needle beams and submunitions.
#pragma once

#include "rules/full_thrust/play/damage.h"

enum { NEEDLE_NEEDS = 5 };

typedef struct {
    int mount;
    Target target;
} Shot;

typedef LIST(Shot) Shots;

int ft_gun_range(const System *gun); // mu
int ft_gun_dice(const System *gun, Point from, Point to);
int ft_torpedo_needs(Point from, Point to);
int ft_beam_damage(int face, int screen);

Arcs ft_usable_arcs(const Ship *ship, const System *mount);

// Whether a mount covers a point. The second says why not, calling the point `what`.
bool ft_bears(const Battle *battle, const Ship *ship, const System *mount, int range, Point point);
bool ft_expect_bearing(Arena *arena, const Battle *battle, const Ship *ship, const System *mount,
                       int range, Point point, const char *what, Error *error);

bool ft_gun_has_target(const Battle *battle, const Ship *ship, const System *gun);
bool ft_can_fire(const Battle *battle, const Ship *ship);

// What the ship would fire at now. With `at_will`, one without orders picks for itself.
Shots ft_plan_shots(Arena *arena, const Battle *battle, int ship, const Orders *orders,
                    bool at_will);

// Scores `dice` beam dice, each with `bonus` added, and their re-rolls. The event is given the dice
// and the damage.
void ft_roll_beam_dice(Resolver *resolver, Event *event, int dice, int bonus, int screen,
                       Attack *attack);
void ft_fire_shot(Resolver *resolver, int ship, Shot shot, Attack *attack);

void ft_ships_fire(Resolver *resolver, const Orders *orders);
