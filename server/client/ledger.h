// A player's own copy of a game's ledger, and the facts that it vouches for.
#pragma once

#include "client/player.h"

// Reads the ledger as it was last stored, with no connection.
bool player_read_ledger(Arena *arena, Player *player, Error *error);

// Fetches, checks and keeps whatever has been added. A server that is being restored is handed what
// it has lost.
bool player_follow_ledger(Arena *arena, Player *player, Error *error);

// Sends a server that is being restored the entries that it lacks, from a height on.
bool player_hand_back(Arena *arena, Player *player, int from_height, Error *error);

// The player's facts at the end of a turn, or with NONE as they stand. Follows the ledger too.
const Facts *player_facts(Arena *arena, Player *player, int turn, Error *error);

// A game that this player has seen the end of stays over, whatever the server's status says.
bool player_check_end_is_known(const Player *player, const Value *status, Error *error);
