// A game at the moment of a change, with everyone who may have to be notified of it.
#pragma once

#include "seal/ledger/chain.h"
#include "store/correspondents.h"
#include "store/outbox.h"

typedef struct {
    Arena *arena;
    Store *store;
    int64_t game; // Its row in the database.
    const Chain *chain;
    Webhooks webhooks;
    Correspondents correspondents;
    SeatSet ready;            // Includes seats whose mailed orders are still in their grace.
    Hash windows[MOST_SEATS]; // By seat: the window that a new reply token is tied to.
    int64_t now;
} NoticeContext;
