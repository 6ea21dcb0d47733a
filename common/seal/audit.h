// Checking a ledger offline, trusting nothing but the game's id.
#pragma once

#include "seal/chain.h"

typedef struct {
    int seat, turn;
    Instant deadline;
} Miss;

typedef struct {
    const Chain *chain; // Complete at STAGE_DISCLOSED, when the whole game has been replayed.
    int steps;
    // For each seat, the steps that needed a share from a custodian of its own choosing.
    Numbers guarded[MOST_SEATS];
    LIST(Miss) misses;
    int receipts_honoured;
    int receipts_pending; // For windows that the ledger has not yet closed.
} Audit;

// Each receipt is a line of JSON. A sound beginning of a ledger passes.
bool audit_ledger(Arena *arena, Texts lines, Texts receipts, Audit *audit, Error *error);
