// Taking a seat, and choosing who holds its keys.
#pragma once

#include "client/ledger.h"

// Takes the seat that a link offers, and makes it the current one. With a NULL choice, a new seat
// goes to the referee and one that is already this player's stays as it is.
Player *player_join(Arena *arena, const char *home, const char *link, const CustodyChoice *choice,
                    Error *error);

// The same with a recovery code, which holds the player's seed where a link has its secret.
const char *player_recovery_code(Arena *arena, const Player *player);
Player *player_recover(Arena *arena, const char *home, const char *code, Error *error);

bool player_change_custody(Arena *arena, Player *player, CustodyChoice choice, Error *error);

// False if the ledger names another custodian than the player chose.
bool player_check_custody(const Player *player, Error *error);

// The keys to seal to, once that custodian has answered.
bool player_custodian(const Player *player, PublicKeys *custodian, Error *error);

// Takes on the game that a seat's link is for. The link's secret is not needed, and is not kept.
Player *keyholder_take_on(Arena *arena, const char *home, const char *link, Error *error);
