// Keeping a player told of whether the host plays. A host may take a seat after the others have
// joined, and been told that they do not.
#pragma once

#include "client/player.h"

// The sentence on whether the host plays, or NULL if the player has already read it as it stands.
const char *player_unread_hosting(Arena *arena, const Player *player);
void player_mark_hosting_read(Arena *arena, const Player *player);
