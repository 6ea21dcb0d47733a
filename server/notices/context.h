// A game at the moment of a change, with everyone who may have to be told of it.
#pragma once

#include "seal/ledger/chain.h"
#include "store/correspondents.h"
#include "store/outbox.h"

typedef struct {
    Arena *arena;
    Store *store;
    int64_t game;
    const Chain *chain;
    Webhooks webhooks;
    Correspondents correspondents;
    SeatSet ready;            // With those who will be, once the grace for their mail is over.
    Hash windows[MOST_SEATS]; // What each correspondent's tokens are to be for.
    int64_t now;
} NoticeContext;
