// The bot: a player that sees one seat's facts and writes ordinary orders.
//
// Its orders go into the ledger like anyone's, so it may change without a new revision.
#pragma once

#include "rules/full_thrust/play/movement.h"

// The Ruleset's `bot`.
const char *ft_bot(Arena *arena, const BattleFacts *facts, Dice *bot_dice);

// The same, but the ships that are marked in `leaving` try to get away by FTL.
const char *ft_bot_retreating(Arena *arena, const BattleFacts *facts, Dice *bot_dice,
                              const bool *leaving);

// A baseline for playtests, which just closes and fires.
const char *ft_plain_bot(Arena *arena, const BattleFacts *facts, Dice *bot_dice);

// The rest is shared by the bot's own files.

// What one die of some gun is worth, in hundredths of a point of damage.
typedef struct {
    int rating, needed, screen;
    int worth;
} DieWorth;

typedef LIST(DieWorth) DieWorths;

typedef struct {
    Arena *arena;
    const Battle *battle;
    int seat;
    Dice *bot_dice;
    Text orders;
    DieWorths *die_worths; // For each kind of system: those worked out so far.
    Position *expected;    // Where each ship will probably end its move.
    Move *moves;           // The moves chosen for the bot's own ships.
    const bool *leaving;   // The ships that should get away if they can. May be NULL.
    bool *jumping;         // Those of them that have room to jump.

    // The ship that is being plotted, and its orders so far.
    const Ship *ship;
    Text lines;
    UnitOrders plotted;
} Bot;

// A spread of the ship's legal moves.
Moves ft_bot_moves(Arena *arena, const Battle *battle, const Ship *ship);

// Hundredths of a point of damage that a ship's guns should do from one place to another.
int ft_bot_firepower(const Bot *bot, const Ship *ship, Position from, Point to, int screen);

// The enemy ships nearest to a point, nearest first.
Numbers ft_bot_nearest_enemies(const Bot *bot, int seat, Point from, int most);

// Adds an order for the ship that is being plotted, if the rules allow it along with the rest.
bool ft_bot_try(Bot *bot, const char *pattern, ...) PRINTF_LIKE(2, 3);

// The site that a ship with a transmitter should make for, or NULL.
const Site *ft_bot_objective(const Bot *bot, const Ship *ship);

// Whether a carrier should hold steady, to launch or to land fighters.
bool ft_bot_wants_deck_steady(const Bot *bot, const Ship *ship);

// The steps of a plot, in order. The three in the middle are taken for each ship in turn.
void ft_bot_steer(Bot *bot);         // helm.c
void ft_bot_retreat(Bot *bot);       // retreat.c
void ft_bot_plot_support(Bot *bot);  // support.c
void ft_bot_plot_fighters(Bot *bot); // fighters.c
void ft_bot_send_ordnance(Bot *bot); // ordnance.c
void ft_bot_lead_groups(Bot *bot);   // fighters.c
