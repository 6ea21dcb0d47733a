// One message from a correspondent, and the answer that grows as it is dealt with.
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
    const char *place; // As it stood when the message came, for the subject.
    Hash opened;       // Likewise.
    TokenPurpose asks_for;
    bool has_changed; // Anything at all. If not, the answer counts towards a cap.
    bool starts_grace;
} Exchange;

// With `game` and `from` loaded.
Exchange exchange_open(Game *game, const Incoming *mail, Correspondent from, MailToken token);
bool exchange_is_late(const Exchange *exchange);
const char *exchange_zone(const Exchange *exchange);

// Around each thing that the referee may refuse, so that a refusal undoes that alone. The second
// returns `done`.
void exchange_begin(Exchange *exchange);
bool exchange_end(Exchange *exchange, bool done, Error *error);

// A request in the ledger, signed for a seat by mail. `field` may be NULL.
bool exchange_request(Exchange *exchange, NewsKind kind, const char *field, const char *text,
                      Error *error);

void exchange_add(Exchange *exchange, Passage passage); // Unless it is empty.

// Whether an answer would still go, if the message changed nothing.
bool exchange_may_idle(const Exchange *exchange);
void exchange_answer(Exchange *exchange);

// For a message that only claims to be theirs. It is capped apart, so that a forger cannot use up
// the answers of the real player.
void exchange_warn(Exchange *exchange);

// sealed.c. False if the block is not signed by any seat here.
bool sealed_take(Game *game, const Incoming *mail, Error *error);

// dealing.c. False if there was nothing in it to do.
bool exchange_deal(Exchange *exchange, const char *text);
