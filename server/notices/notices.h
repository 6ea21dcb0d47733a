// Deciding who is told what. Each call runs in the transaction of the change that it tells of.
//
// Notices are made from the ledger and from chat, never from facts, so none can leak a battle's
// secrets.
#pragma once

#include "notices/webhook.h"
#include "seal/request.h"

typedef struct {
    Arena *arena;
    Store *store;
    const Chain *chain;
    Webhooks webhooks; // The game's.
    SeatSet ready;
    int64_t now;
} Occasion;

// Where a game stood before a change.
typedef struct {
    Stage stage;
    int epoch, step, news;
} Milestone;

Milestone milestone_of(const Chain *chain);

// Also sets reminders afresh, and withdraws whatever has gone stale.
void notices_tell_change(const Occasion *occasion, Milestone before);
void notices_tell_message(const Occasion *occasion, const Message *message);
void notices_tell_all(const Occasion *occasion, const char *kind, const char *text);
void notices_greet(const Occasion *occasion, const Webhook *webhook);
