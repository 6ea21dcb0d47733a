// A player's ledger on disk, and a bookmark in it, so that a long game is not checked all over
// again by every command.
#pragma once

#include "client/player.h"

// Reads the ledger, and resumes the chain from the bookmark if that fits the file. Returns the
// lines that are still to be checked, or NULL.
const char *ledger_file_read(Arena *arena, Player *player, Error *error);

// Writes whatever the player has followed since the file was last written.
bool ledger_file_keep(Player *player, Error *error);
