// Finding our reply tokens in an incoming mail.
#pragma once

#include "mail/reading/incoming.h"
#include "referee/game.h"

// Each returns the token's text and fills in `token`; or NULL if there is none that we issued. The
// first looks in one address or Message-ID, and the second wherever a reply may carry one.
const char *token_look_up(const Game *game, const char *address, MailToken *token);
const char *token_find(const Game *game, const Incoming *mail, MailToken *token);

// The token in the subject of a mail that an Unsubscribe button has sent; or NULL.
const char *token_for_stopping_in(Arena *arena, const Incoming *mail);

const char *tokens_remove(Arena *arena, const char *text);
