// A player's side of one game. It believes nothing that it cannot check against the ledger.
#pragma once

#include "client/api.h"
#include "client/home.h"
#include "seal/chain.h"

// What the ledger says that this player was told after one step.
typedef struct {
    int turn;
    Hash facts;
} Vouched;

typedef struct {
    Arena *arena; // Its own. Calls that take another return their results in that.
    const char *home;
    Membership membership;
    Keys keys;
    Api *api;
    const char *token;

    Chain *chain;
    Text ledger;
    LIST(Vouched) steps;
    const Ruleset *rules;
    int viewer;
} Player;

// Takes the seat that a link offers, and makes it the current one.
Player *player_join(Arena *arena, const char *home, const char *link, Error *error);

// Signs in only when a call needs it. Follow the ledger before anything that uses the chain.
Player *player_open(Arena *arena, const char *home, const Membership *membership, Error *error);

// Fetches, checks and keeps whatever has been added to the ledger.
bool player_follow_ledger(Arena *arena, Player *player, Error *error);

// A call under the game's own path, signed in.
bool player_call(Arena *arena, Player *player, Call call, Answer *answer, Error *error);
const Field *player_json(Arena *arena, Player *player, Call call, Error *error);

// As they stood at the end of a turn, or with NONE as they stand. Follows the ledger too.
const Facts *player_facts(Arena *arena, Player *player, int turn, Error *error);

typedef struct {
    const char *title, *window; // No window is open while it is NULL.
    int turn;
    const char *time;   // The turn, with any moment in it: 3.18.
    const char *result; // NULL until the game is over.
    bool due, ready;
    Texts awaited; // The other seats that the window still waits for.
    bool only_bots_awaited;
    const Value *json;
} Status;

// Returns once `enough` says so, or after `seconds`; NONE is for ever. A NULL `enough` never waits.
bool player_status(Arena *arena, Player *player, bool (*enough)(const Status *), int seconds,
                   Status *status, Error *error);

// The game is over, or wants orders from this seat.
bool status_wants_player(const Status *status);
