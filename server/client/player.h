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
    bool saw_fork; // The server has shown another history, or less of this one.
} Player;

// Signs in only when a call needs it. Follow the ledger before anything that uses the chain.
Player *player_open(Arena *arena, const char *home, const Membership *membership, Error *error);

Player *player_open_with(Arena *arena, const char *home, const Membership *membership,
                         const Keys *keys);
bool player_sign_in(Arena *arena, Player *player, Error *error);

// Fetches, checks and keeps whatever has been added to the ledger.
bool player_follow_ledger(Arena *arena, Player *player, Error *error);

// A call under the game's own path, signed in.
bool player_call(Arena *arena, Player *player, Call call, Answer *answer, Error *error);
const Field *answer_json(Arena *arena, const Answer *answer, Error *error);
const Field *player_json(Arena *arena, Player *player, Call call, Error *error);

// As they stood at the end of a turn, or with NONE as they stand. Follows the ledger too.
const Facts *player_facts(Arena *arena, Player *player, int turn, Error *error);
