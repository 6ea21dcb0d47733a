// Where a game stands for a player, and waiting for that to change.
#pragma once

#include "client/ledger.h"

typedef struct {
    const char *title, *window; // No window is open while it is NULL.

    const char *when;   // "Turn 3.18"
    const char *result; // NULL until the game is over.
    bool due, ready;
    bool wants_player;          // See awaited_wants_player.
    Texts awaited;              // The other seats that the window still waits for.
    Texts custodians;           // "blue's keyholder": those that play waits for.
    bool any_custodian_will_do; // They are all players who share the table key.
    bool lacks_custodian;       // This seat's custodian is one of them.
    const char *trouble;        // Why this device, as a custodian, has not answered; or NULL.
    bool is_servers_move;       // Only the server's bots are awaited, and nothing holds them up.
    bool has_stand_in, owes_consent;
    bool restoring, has_rematch;
    const Value *json;
} Status;

// Fetches the status. Returns once `enough` says so, or at any trouble, or after `seconds`; NONE is
// for ever. A NULL `enough` never waits. Meanwhile it answers whatever is asked of this player as a
// custodian. Having answered, it waits for any bots that move next, whose step will need it too.
bool player_status(Arena *arena, Player *player, bool (*enough)(const Status *), int seconds,
                   Status *status, Error *error);

// The same, but it waits, for a few seconds at most, only while the server itself is about to move.
bool player_await_bots(Arena *arena, Player *player, Status *status, Error *error);

// True if the game is over, or wants something of this player.
bool status_wants_player(const Status *status);
