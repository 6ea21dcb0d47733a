// Handling an incoming mail: finding its game and sender, acting on it, and queueing the reply.
#pragma once

#include "mail/reading/incoming.h"
#include "referee/game.h"

// Call on the writer's thread, with no game loaded; the mail's game is loaded into `game`. Returns
// false only if the server is at fault, and not for a bad mail.
bool inbound_take(Game *game, const Incoming *mail, Error *error);

// These two only read. A mail is for a game if it carries one of our tokens, as a reply or a bounce
// does, or a seat's sealed orders. Its sender's address alone proves nothing, since a player may
// also write to the host. Our own mail carries tokens too, so ask about that first.
bool inbound_is_for_a_game(Game *game, const Incoming *mail);
bool inbound_is_our_own(const Game *game, const Incoming *mail);
