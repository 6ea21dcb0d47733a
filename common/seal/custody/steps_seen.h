// What a ledger says of each step for one player, kept so that facts can be checked against it.
#pragma once

#include "seal/ledger/chain.h"

typedef struct {
    int turn;
    int earlier;            // The step before it, in the play that stands; or NONE.
    Hash facts;             // The hash of what this player was told after it.
    bool lacks_own_release; // It was resolved without the release that this key owed.
} StepSeen;

typedef LIST(StepSeen) StepsSeen;

// Call after each entry that the chain takes.
void steps_seen_follow(Arena *arena, StepsSeen *steps, const Chain *chain, int viewer,
                       SigningKey own);

// The number of a turn's last step, or with NONE the last of all.
int steps_seen_last(StepsSeen steps, int turn);
