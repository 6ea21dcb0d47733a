// A docket: all that a seat with its own key needs to seal orders for the open window, with no
// connection. The referee signs it, so whoever carries it cannot alter it.
#pragma once

#include "seal/ledger/chain.h"

typedef struct {
    int seat;
    int revision; // The revision of the seat's stored orders, or 0.
    Bytes facts;
} Docket;

Signed docket_sign(Arena *arena, const Chain *chain, const Keys *referee, const Docket *docket);

// Moves a player's own chain, however far behind, to the docket's window. It is then fit only for
// sealing orders and signing requests.
bool docket_follow(Arena *arena, Chain *chain, Signed text, Docket *docket, Error *error);
