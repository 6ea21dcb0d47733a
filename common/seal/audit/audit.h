// Checking a ledger offline, trusting nothing but the game's id.
#pragma once

#include "seal/ledger/chain.h"

// A window for which a seat sent nothing.
typedef struct {
    int seat, turn;
    Instant deadline;
} Miss;

typedef struct {
    const Chain *chain; // Complete at STAGE_DISCLOSED, when the whole game has been replayed.
    int steps;          // Not counting those that only set the table.
    Numbers short_of_a_share;
    Numbers abandoned; // Steps given up by a rollback or a restore.
    Numbers lost;      // Abandoned steps that went with the server's disk, and cannot be replayed.
    int cut_off;       // Steps that were given up while under way.
    // For each seat, the steps that needed a share from a custodian of its own choosing.
    Numbers guarded[MOST_SEATS];
    Numbers
        tainted; // The referee changed its dice share during these, and may have chosen the dice.
    Numbers open_dice; // The host could have foreseen the dice of these.
    SeatSet exposed;   // The host could have read some orders of these seats early.
    int void_parts;
    LIST(Miss) misses;
    int receipts_honoured;
    int receipts_set_aside; // For orders that a ruling, a restore or the game's end did away with.
    int receipts_pending;   // For windows that the ledger has not yet closed.
} Audit;

// Each receipt is a line of JSON. A sound beginning of a ledger passes.
bool audit_ledger(Arena *arena, Texts lines, Texts receipts, Audit *audit, Error *error);

// What the audit proved, in one sentence, for a seat's player or with SPECTATOR for anyone.
const char *audit_verdict(Arena *arena, const Audit *audit, int viewer);
