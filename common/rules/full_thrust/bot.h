// A player that sees one seat's facts and writes ordinary orders.
//
// Its orders go into the ledger like anyone's, so it is free to improve without a new revision.
#pragma once

#include "rules/full_thrust/movement.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    int seat;
    Dice *whims;
    Text orders;
    Position *expected; // Where each ship will probably end its move.
} Bot;

typedef LIST(Move) Moves;

const char *ft_bot(Arena *arena, const Facts *facts, Dice *whims);

const char *ft_plain_bot(Arena *arena, const Facts *facts, Dice *whims);

// A spread of the ship's legal moves.
Moves ft_bot_moves(Arena *arena, const Ship *ship);

// Hundredths of a point of damage that a gun, or all a ship's guns, should do.
int ft_bot_gun_damage(const System *gun, Point from, Point to, int screen);
int ft_bot_firepower(const Ship *ship, Position from, Point to, int screen);

// The enemy ships nearest to a point, nearest first.
Numbers ft_bot_nearest_enemies(const Bot *bot, int seat, Point from, int most);

void ft_bot_steer(Bot *bot);
void ft_bot_send_ordnance(Bot *bot, const Ship *ship);
