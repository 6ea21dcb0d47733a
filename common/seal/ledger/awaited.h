// Whom a game is waiting for. Notices, the status and both clients all go by this.
#pragma once

#include "seal/ledger/chain.h"

typedef struct {
    SeatSet orders;   // Are due in the open window, and not ready. Bots and empty seats count.
    SeatSet consents; // Have yet to agree to go back.
    SeatSet keys;     // Their custodian has yet to commit or to release.
    SeatSet
        devices; // Those of `keys` whose own device can answer. For a table key, any one will do.
} Awaited;

// `ready` holds the seats with a ready envelope for the open window, which the ledger does not
// show.
Awaited chain_awaited(const Chain *chain, SeatSet ready);

// True if there is something for the seat's own player to do: send orders, agree to go back, take
// the seat back from a bot, or open the game on a device that holds keys.
bool awaited_wants_player(const Chain *chain, Awaited awaited, int seat);
