// What a player remembers of a ledger, and how they judge one that departs from it.
#pragma once

#include "seal/ledger/chain.h"

// What the ledger says that this player was told after one step.
typedef struct {
    int turn;
    int earlier; // The step before it, in the play that stands; or NONE.
    Hash facts;
    bool lacks_own_release;
} Vouched;

typedef LIST(Vouched) VouchedSteps;

// Call after each entry.
void vouched_follow(Arena *arena, VouchedSteps *steps, const Chain *chain, int viewer,
                    SigningKey own);

// The last of a turn, or with NONE the last of all.
int vouched_last_step(VouchedSteps steps, int turn);

// The height at which two ledgers first differ, or at which the shorter ends.
int ledgers_part_at(Texts one, Texts other);

// That is the one honest way for them to part.
bool ledgers_part_at_restore(Arena *arena, Texts one, Texts other);

// Of two that part so, whether a player may leave theirs for the other. `left` holds every line
// that they have left before.
bool ledger_may_cross(Arena *arena, Texts ours, Texts theirs, const char *left, Error *error);

// The server and its clients give the same words for it.
bool refuse_while_restoring(Error *error);
