// Handling an incoming mail: finding its game and sender, acting on it, and queueing the reply.
#pragma once

#include "mail/reading/incoming.h"
#include "referee/game.h"

// Call on the writer's thread, with no game loaded; the mail's game is loaded into `game`. Returns
// false only if the server is at fault, and not for a bad mail.
bool inbound_take(Game *game, const Incoming *mail, Error *error);
