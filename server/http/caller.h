// Who has sent a request.
//
// The rules and the referee take a viewer, which is a seat's number or SPECTATOR. A Caller is a
// struct so that it cannot be passed as one: caller_seat and caller_viewer are the only ways
// across.
#pragma once

#include "seal/ledger/chain.h"

typedef enum {
    CALLER_ANONYMOUS, // Has shown no credentials, and so may see only a public game.
    CALLER_HOST,
    CALLER_SPECTATOR,
    CALLER_SEAT,
    CALLER_KEYHOLDER
} CallerKind;

// Fields that do not apply to the kind are zero.
typedef struct {
    CallerKind kind;
    int seat;
    int tenure;    // Which of the seat's successive players this is.
    int custodian; // A keyholder's number in the game's ledger.
} Caller;

// The caller's seat. Aborts if it has none, so use it only on routes that admit seats alone.
int caller_seat(Caller caller);

// Whose facts the caller may see: its seat's, or else SPECTATOR's.
int caller_viewer(Caller caller);

// False if, since the caller signed in, its seat has gone to a new player or the game has stopped
// using it as a keyholder.
bool caller_is_current(Caller caller, const Chain *chain);

bool caller_equal(Caller a, Caller b);
