// Decides whose a message is and what it may do, does that, and queues the answer.
#pragma once

#include "mail/reading/incoming.h"
#include "referee/game.h"

// On the writer's thread. `game` has no chain, and is given the one that the message is for. False
// only if the server is at fault.
bool inbound_take(Game *game, const Incoming *mail, Error *error);
