// A player that sees one seat's facts and writes ordinary orders.
//
// Its orders go into the ledger like anyone's, so it is free to improve without a new revision.
#pragma once

#include "rules/full_thrust/state/orders.h"

typedef struct {
    Arena *arena;
    const Battle *battle;
    int seat;
    Dice *bot_dice;
    Text orders;
    Position *expected;  // Where each ship will probably end its move.
    Move *moves;         // Those of its own ships.
    const bool *leaving; // Those that should get away if they can. May be NULL.
    bool *jumping;       // Those of them that have room to.

    // The plot of the ship in hand, so far.
    const Ship *ship;
    Text lines;
    UnitOrders plotted;
} Bot;

const char *ft_bot(Arena *arena, const Facts *facts, Dice *bot_dice);

// The same, but the ships that are marked in `leaving` try to get away by FTL.
const char *ft_bot_saving(Arena *arena, const Facts *facts, Dice *bot_dice, const bool *leaving);

const char *ft_plain_bot(Arena *arena, const Facts *facts, Dice *bot_dice);

// A spread of the ship's legal moves.
Moves ft_bot_moves(Arena *arena, const Battle *battle, const Ship *ship);

// Hundredths of a point of damage that a ship's guns should do.
int ft_bot_firepower(const Ship *ship, Position from, Point to, int screen);

// The enemy ships nearest to a point, nearest first.
Numbers ft_bot_nearest_enemies(const Bot *bot, int seat, Point from, int most);

// Adds an order for the ship in hand if the rules allow it along with the rest.
bool ft_bot_try(Bot *bot, const char *pattern, ...) PRINTF_LIKE(2, 3);

// The site that a ship with a transmitter should make for, or NULL.
const Site *ft_bot_objective(const Bot *bot, const Ship *ship);

// Whether a carrier should hold steady, to launch or to land fighters.
bool ft_bot_wants_deck_steady(const Bot *bot, const Ship *ship);

void ft_bot_muster(Bot *bot);
void ft_bot_steer(Bot *bot);
void ft_bot_steer_clear(Bot *bot);
void ft_bot_run_errands(Bot *bot);
void ft_bot_send_ordnance(Bot *bot);
void ft_bot_work_deck(Bot *bot);
void ft_bot_lead_groups(Bot *bot);
