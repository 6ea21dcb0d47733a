// Deciding who is notified of what. Each call queues its notices in the transaction of the change.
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
    int epoch, step, turn, news, height;
    SeatSet keys;      // The seats that were called for their keys.
    SeatSet newcomers; // Those that waited to be admitted.
    SeatSet visitor;   // The seat whose own device makes the change, if one does.
} NotifiedState;

NotifiedState notified_state_of(const Chain *chain);
// True if the window or step of `before` is no longer the one under way.
bool has_moved_on(const Chain *chain, NotifiedState before);

// Queues news, calls to play and reminders for all since `before`, and withdraws stale ones.
void notify_change(const NoticeContext *context, NotifiedState before);
void notify_message(const NoticeContext *context, const Message *message);
// To every webhook, device and address, except those of seats that are played by mail.
void notify_all(const NoticeContext *context, const char *kind, const char *text);

// Notifies the game's own webhook and the seat's. The `details` go only to the host, by mail.
void notify_mail_trouble(const NoticeContext *context, int seat, const char *details);

// Sends a new webhook its first notice, and queues its reminder. A device gets only the latter.
void notify_hello(const NoticeContext *context, const Webhook *webhook);
// Queues an address's reminder afresh, after its settings have changed.
void notify_reset_reminder(const NoticeContext *context, const Correspondent *correspondent);

// Sends the report of a seat that has nothing to play, and may write ahead.
void notify_offer_draft(const NoticeContext *context, const Correspondent *correspondent);

// Sends a turn's public news, made from a spectator's facts, to the game's own webhook.
void notify_gazette(const NoticeContext *context, const Passage *gazette);
