// Phase 5: ships move, and meet whatever lies in their way.
#pragma once

#include "rules/full_thrust/play/damage.h"
#include "rules/full_thrust/play/movement.h"

// In mu: how near a ship sets off a mine, and how much room a safe jump needs.
enum { MINE_REACH = 3, FTL_CLEARANCE = 6 };

// A ship's move, as two straight legs.
typedef struct {
    bool moved;
    Point start, halfway, end;
} Path;

Path ft_path(const Ship *ship, Position end);

// How far along the path a ship first comes within `radius` of a point, in millionths of the whole;
// or NONE.
int ft_path_meets(const Path *path, Point centre, int radius);

// The planet that the path runs into, or NULL; and the least roll that dodges one.
const Planet *ft_planet_ahead(const Battle *battle, const Path *path);
int ft_dodge_needs(const Ship *ship, int speed);

// Phase 1: orders that hold for the whole turn, such as to sweep or to warm up the FTL drive.
// Returns the ships that will jump.
Numbers ft_apply_turn_long_orders(Resolver *resolver, const Orders *orders);

void ft_move_ships(Resolver *resolver, const Orders *orders, Numbers jumping);

// The steps of that phase that are in mines.c and ftl.c.
void ft_lay_and_trigger_mines(Resolver *resolver, const Orders *orders, const Path *paths);
void ft_jump(Resolver *resolver, int number);
void ft_arrive(Resolver *resolver, int number);
