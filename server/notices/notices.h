// Deciding who is told what. Each call runs in the transaction of the change that it tells of.
//
// Notices are made from the ledger and from chat, never from a seat's facts, so none can leak a
// battle's secrets. A mail may then have its own seat's report added.
#pragma once

#include "notices/mailing.h"
#include "notices/webhook.h"
#include "seal/ledger/request.h"

// Where a game stood before a change.
typedef struct {
    Stage stage;
    int epoch, step, turn, news;
} Milestone;

Milestone milestone_of(const Chain *chain);
bool has_moved_on(const Chain *chain, Milestone before);

// Also sets reminders afresh, and withdraws whatever has gone stale.
void notices_tell_change(const Occasion *occasion, Milestone before);
void notices_tell_message(const Occasion *occasion, const Message *message);
void notices_tell_all(const Occasion *occasion, const char *kind, const char *text);

// To the game's own webhook and the seat's, and by mail to the host alone with the `details`.
void notices_tell_mail_trouble(const Occasion *occasion, int seat, const char *details);

void notices_greet(const Occasion *occasion, const Webhook *webhook);
void notices_remind(const Occasion *occasion, const Correspondent *correspondent);

// Sends the report of a seat that has nothing to play, and may write ahead.
void notices_offer_draft(const Occasion *occasion, const Correspondent *correspondent);

// To the game's own webhook. It is public news, from a spectator's facts.
void notices_tell_gazette(const Occasion *occasion, const Passage *gazette);
