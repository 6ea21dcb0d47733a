// A battle as the referee knows it, and its saved bytes.
#pragma once

#include "rules/full_thrust/state/battle.h"

// A ship that sent a counter, as it stood in phase 4. Its hidden loads are checked against this
// copy when they are revealed.
typedef struct {
    int number;
    Ship ship;
} Sender;

typedef LIST(Sender) Senders;

// It is the State of this ruleset. Only `battle` is ever shown to a viewer.
typedef struct {
    Battle battle;
    SeatSet plotted;                // Those who sent a plot this turn, and so have later parts.
    bool closed;                    // The window has closed, and later parts are called for.
    SeatSet answered;               // Those who sent orders for the window that closed.
    const char *orders[MOST_SEATS]; // Their orders, held until those parts come.
    Senders senders;
} BattleState;

// The Ruleset's savers and loaders. A loader gives NULL if the bytes are damaged.
Bytes ft_save_state(Arena *arena, const BattleState *state);
BattleState *ft_load_state(Arena *arena, int revision, Bytes saved);
Bytes ft_save_facts(Arena *arena, const BattleState *state, int viewer);
const BattleFacts *ft_load_facts(Arena *arena, int revision, Bytes saved);

// For bytes that lie inside a campaign's. Each writes or reads the bytes of the codec's revision,
// which the caller must set.
void ft_code_state(Codec *codec, BattleState *state);
void ft_code_settings(Codec *codec, Settings *settings);
// An undamaged design, with its craft.
void ft_code_design(Codec *codec, Design *design);
