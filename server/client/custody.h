// A seat's choice of who holds the keys to its orders.
#pragma once

#include "client/ledger.h"

bool player_change_custody(Arena *arena, Player *player, CustodyChoice choice, Error *error);

// False if the ledger names another custodian than the player chose.
bool player_check_custody(const Player *player, Error *error);

// Gives the keys to seal to, once that custodian has answered.
bool player_custodian(Arena *arena, const Player *player, PublicKeys *custodian, Error *error);
