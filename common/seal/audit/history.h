// How a player's device judges a ledger that departs from the one that it has seen.
//
// The only honest way for two histories of a game to differ is a restore from a backup. The page
// and the command line both judge by this, and only fetch and store for themselves.
#pragma once

#include "seal/ledger/chain.h"

typedef enum {
    HISTORY_AGREES,   // The server's ledger has every entry that the device has.
    HISTORY_BEHIND,   // The server's ledger is only the beginning of the device's.
    HISTORY_RESTORED, // They fork at a restore, and the device may switch to the server's history.
    HISTORY_FORKED,   // The referee has signed two entries at one height, which proves cheating.
    HISTORY_REFUSED   // They differ in some other way that cannot be accepted.
} HistoryVerdict;

typedef struct {
    HistoryVerdict verdict;
    int shared; // How many entries the two have in common.
    bool forks_at_restore;
    const char *reason; // Why the server's ledger cannot be trusted as it stands, or NULL.
} HistoryJudgement;

// `ours` has been checked; `theirs` need not have been. `abandoned` holds every line that this
// device has given up at earlier restores.
HistoryJudgement history_judge(Arena *arena, Texts ours, Texts theirs, const char *abandoned);

// The server and its clients give the same words for this refusal.
bool refuse_while_restoring(Error *error);
