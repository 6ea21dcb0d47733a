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
} NotifiedState;

NotifiedState notified_state_of(const Chain *chain);
bool has_moved_on(const Chain *chain, NotifiedState before);

// Also sets reminders afresh, and withdraws whatever has gone stale.
void notify_change(const NoticeContext *context, NotifiedState before);
void notify_message(const NoticeContext *context, const Message *message);
void notify_all(const NoticeContext *context, const char *kind, const char *text);

// To the game's own webhook and the seat's, and by mail to the host alone with the `details`.
void notify_mail_trouble(const NoticeContext *context, int seat, const char *details);

void notify_greet(const NoticeContext *context, const Webhook *webhook);
void notify_remind(const NoticeContext *context, const Correspondent *correspondent);

// Sends the report of a seat that has nothing to play, and may write ahead.
void notify_offer_draft(const NoticeContext *context, const Correspondent *correspondent);

// To the game's own webhook. It is public news, from a spectator's facts.
void notify_gazette(const NoticeContext *context, const Passage *gazette);
