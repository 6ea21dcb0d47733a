// What a custodian sends, whoever it is: commitments to dice shares, and releases of keys and
// shares.
//
// It acts only on a Chain, which has already refused any ledger that asks for a part too early.
// The caller must store the chain's head durably before it lets a release go.
#pragma once

#include "seal/basics/dice.h"
#include "seal/ledger/envelope.h"

typedef struct {
    Signed statement; // For the ledger.
    Bytes secrets;    // A box for the referee: the dice share if it counts, then each part's key.
} Release;

// Commits to a first dice share. Each release then commits to the next.
Signed custody_commit(Arena *arena, const Chain *chain, const Keys *custodian);

// Releases for the step under way. A part that was badly wrapped is left out, and is void.
bool custody_release(Arena *arena, const Chain *chain, const Keys *custodian, Release *release,
                     Error *error);

// Opens a release for the referee, once it is in the chain. `keys` has a place for each part
// that the step wants, and this custodian's are filled.
bool custody_open(Arena *arena, const Chain *chain, const Keys *referee, int custodian,
                  Bytes secrets, Secret *share, Secret *keys, Error *error);
