// An exchange: one incoming mail from a correspondent, and the reply that is built up for it.
#pragma once

#include "mail/reading/incoming.h"
#include "referee/by_mail.h"

typedef struct {
    Arena *arena;
    Game *game;
    const Incoming *mail;
    Correspondent from;
    MailToken token;
    int64_t began;

    Mailing reply;
    // Where the game stood when the mail came: in words for the reply's subject, and as the hash
    // that identifies the window.
    const char *place;
    Hash opened;
    // What an answer to our reply will be able to do.
    TokenPurpose asks_for;
    // The mail has changed something. If not, the reply counts towards the limit "replies".
    bool has_changed;
    // The mail's orders become ready a grace period after the reply is sent.
    bool starts_grace;
} Exchange;

// `game` must be loaded.
Exchange exchange_open(Game *game, const Incoming *mail, Correspondent from, MailToken token);
// True if the mail answers one of ours about a window that has since closed.
bool exchange_is_late(const Exchange *exchange);
// The correspondent's time zone, or NULL if none is set.
const char *exchange_zone(const Exchange *exchange);

// Put these around each action that the referee may refuse, so that a refusal undoes only that
// action. Pass the action's result as `done`; the second returns whether it was kept.
void exchange_savepoint(Exchange *exchange);
bool exchange_end_savepoint(Exchange *exchange, bool done, Error *error);

// Makes a request in the ledger, which the referee signs on behalf of the seat. `field` and `text`
// are its one argument, or NULL.
bool exchange_request(Exchange *exchange, NewsKind kind, const char *field, const char *text,
                      Error *error);

// Adds a passage to the reply, unless it is empty.
void exchange_add(Exchange *exchange, Passage passage);

// Tells a player whose orders are in what the game waits for, if it waits for anyone.
void exchange_say_what_is_awaited(Exchange *exchange);

// True if the limit "replies" still allows a reply to a mail that changes nothing.
bool exchange_has_replies_left(const Exchange *exchange);
// Queues the reply, unless the limit "replies" forbids it.
void exchange_answer(Exchange *exchange);

// Queues the reply as a warning about a mail that may be forged. Warnings have their own limit, so
// that a forger cannot use up the real player's replies.
void exchange_warn(Exchange *exchange);

// These three are in sealed.c. sealed_take submits the armored envelope in a mail, and replies to
// its seat. It fails unless the envelope is genuine: whole, and signed by a seat on this server.
bool sealed_is_in(const Incoming *mail);
bool sealed_is_genuine(Game *game, const Incoming *mail);
bool sealed_take(Game *game, const Incoming *mail, Error *error);

// Applies the commands and orders in a mail's text. False if it has none. In apply.c.
bool apply_mail(Exchange *exchange, const char *text);
