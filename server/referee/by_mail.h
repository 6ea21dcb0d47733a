// The referee's side of mail. A correspondent is an address that gets one seat's mail. The seat is
// either played by mail, with the referee signing for it, or has a key of its own and gets notices.
#pragma once

#include "referee/game.h"
#include "store/drafts.h"

bool game_find_correspondent(const Game *game, int seat, Correspondent *correspondent);

// Invites an address to play a free seat, or to get a taken seat's notices. Nothing more is sent
// to the address until the invitation is accepted.
bool game_invite_by_mail(Game *game, int seat, const char *typed_address, Correspondent *invited,
                         Error *error);
bool game_accept_invitation(Game *game, Correspondent *correspondent, Error *error);

// Sets {"address", "muted", "zone"} for a seat with a key of its own. With no address, mail stops.
bool game_set_mail(Game *game, int seat, const Field *settings);
// `muted` is a set of MUTE_ bits.
void game_mute(Game *game, Correspondent *correspondent, int muted);

// Stops all mail to the token's correspondent. `game` is that of a task with no game id, and the
// token's game is loaded into it. False if the token is not ours.
bool games_unsubscribe(Game *game, const char *token_for_stopping, Error *error);

// Records that mail to this address is failing. The host is notified only once, until the player
// is heard from again.
void game_note_mail_trouble(Game *game, Correspondent *correspondent, const char *trouble);

typedef struct {
    int revision; // 0 if there are none.
    bool ready;
    Parts parts;
} MailedOrders;

// A seat that is played by mail has no key, so the referee opens, seals and signs for it. Orders
// are sealed as the revision after `orders.revision`.
MailedOrders game_mailed_orders(const Game *game, int seat);
bool game_seal_mailed(Game *game, int seat, MailedOrders orders, Error *error);
Signed game_attest(const Game *game, const Value *request);

// Mailed orders stay a draft until their receipt has been sent and this much time has passed, so
// that the real player can undo a forgery.
int64_t game_mail_grace(const Game *game);
// Makes the seat's mailed orders ready, if their grace is over.
bool game_end_grace(Game *game, int seat, Error *error);

// True if the seat has nothing to play and may write ahead. `place` is then the later window.
bool game_may_draft(const Game *game, int seat, Place *place);

// The orders written ahead for that window. Their text is empty if there are none.
MailedDraft game_mailed_draft(const Game *game, const Correspondent *correspondent, Place place);

// The window that a new mail's reply token is tied to: the open one, or the one that the seat may
// write ahead for. A token is current until its window has closed.
Hash game_token_window(const Game *game, int seat);
bool game_token_is_current(const Game *game, int seat, Hash window);
