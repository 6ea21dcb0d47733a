// Getting into a game by a link: as a player, a spectator or a keyholder, or again on another
// device.
#pragma once

#include "client/ledger.h"

typedef struct {
    // With NULL, a new seat gets the default and one that is already this player's stays as it is.
    const CustodyChoice *custody;
    // The player says that a game which this home knows has moved to the link's address.
    bool has_moved;
    // The data folder of a server that this person may be the host of, or NULL.
    const char *data;
} JoinChoices;

// Takes the seat that a link offers, and makes it the current one.
Player *player_join(Arena *arena, const char *home, const char *link, JoinChoices choices,
                    Error *error);

typedef struct {
    bool has_moved;
    // The code came from release 1.0, whose one seed also held keys for friends, and is to go on
    // doing so. Nothing in such a code tells it from one that is good for a single server.
    bool is_keyholders;
} RecoveryChoices;

// A recovery code is a seat's link, with the player's seed where an invitation has its secret.
const char *player_recovery_code(Arena *arena, const Player *player);
Player *player_recover(Arena *arena, const char *home, const char *code, RecoveryChoices choices,
                       Error *error);

// Takes on the game that a seat's link is for. The link's secret is not needed, and is not kept.
Player *keyholder_take_on(Arena *arena, const char *home, const char *link, bool has_moved,
                          Error *error);
