// What a custodian sends, whoever it is: commitments to dice shares, and releases of keys and
// shares.
//
// These act only on a Chain, which has already refused any ledger that asks for a part too early.
#pragma once

#include "seal/basics/dice.h"
#include "seal/ledger/envelope.h"

typedef struct {
    Signed statement; // For the ledger.
    Bytes secrets;    // A box for the referee: the dice share if it counts, then each part's half.
} Release;

// Who makes a release. For a table key the signer is a seat that holds it, and otherwise the
// custodian.
typedef struct {
    const Keys *custodian;
    const Keys *signer;
    int seat;
} Releaser;

// Commits to a first dice share. Each release then commits to the next.
Signed custody_commit(Arena *arena, const Chain *chain, const Keys *custodian);

// True if the custodian's keys give the share that it stands committed to.
bool custody_has_share(const Custodian *custodian, const Keys *keys);

// Releases for the step under way. A part that was badly wrapped is left out.
bool custody_release(Arena *arena, const Chain *chain, Releaser releaser, Release *release,
                     Error *error);

// Checks a release's box, once the release is in the chain, and adds what it holds to `gathered`.
// That is a box to the referee of all that the custodian has sent in this step, and empty at first.
bool custody_gather(Arena *arena, const Chain *chain, const Keys *referee, int custodian,
                    Bytes *gathered, Bytes secrets, Error *error);

// Opens all that a custodian has sent in this step. `halves` has a place for each part that
// the step opens, and the custodian's half of each of this custodian's is filled.
bool custody_open(Arena *arena, const Chain *chain, const Keys *referee, int custodian,
                  Bytes secrets, Secret *share, KeyHalves *halves, Error *error);
