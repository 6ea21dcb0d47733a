// What a launcher or a transmitter can send.
#pragma once

#include <stdbool.h>

// Append-only: the numbers are hashed into ledgers.
typedef enum {
    LOAD_HIDDEN, // Under a counter that is still face down.
    LOAD_SALVO,
    LOAD_PLASMA,
    LOAD_BOARDERS,
    LOAD_FIGHTERS,
    LOAD_DECOY,
    LOAD_BROKEN, // A counter that was turned over and had no legal load under it.
    LOAD_CRAFT,
    LOAD_MINES,
    LOAD_TROOPS,
    LOAD_CARGO,
    LOAD_PARTY // Boarders who are adrift.
} LoadKind;

// The loads that attack a ship from under a counter, and need nothing named but an amount.
#define FT_ATTACK_LOADS LOAD_SALVO, LOAD_PLASMA, LOAD_BOARDERS

// True if the load may lie under a counter. The others are only ever sent in the open.
static inline bool ft_goes_under_counter(LoadKind kind)
{
    switch (kind) {
    case LOAD_HIDDEN:
    case LOAD_SALVO:
    case LOAD_PLASMA:
    case LOAD_BOARDERS:
    case LOAD_FIGHTERS:
    case LOAD_DECOY:
    case LOAD_BROKEN:
        return true;
    case LOAD_CRAFT:
    case LOAD_MINES:
    case LOAD_TROOPS:
    case LOAD_CARGO:
    case LOAD_PARTY:
        break;
    }
    return false;
}
