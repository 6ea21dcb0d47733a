// Orders written ahead of their window. They stay on this device, with no receipt, until it opens.
#pragma once

#include "client/orders.h"

typedef struct {
    Place place;
    bool ready; // Whether they are to be sent as ready.
    const char *text;
} Draft;

bool player_may_draft(const Player *player, const Facts *facts, Place *place);

// The draft that is kept for a window. Its text is empty if there is none.
Draft player_kept_draft(Arena *arena, const Player *player, Place place);
bool player_keep_draft(Arena *arena, const Player *player, const Draft *draft, Error *error);
void player_drop_draft(Arena *arena, const Player *player);

// Sends the draft if its window has opened, and returns what the player must hear about it.
Texts player_send_draft(Arena *arena, Player *player);
