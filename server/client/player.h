// A player's side of one game. It believes nothing that it cannot check against the ledger.
#pragma once

#include "client/api.h"
#include "client/home.h"
#include "seal/audit/history.h"
#include "seal/custody/steps_seen.h"
#include "seal/custody/table_keys.h"

typedef struct {
    Arena *arena; // The player's own. A call that takes another returns its results in that.
    const char *home;
    Membership membership;
    Keys keys;
    Api *api;
    const char *token;

    Chain *chain;
    // The ledger's text. A bookmark spared this process from checking `skipped`; `followed` is the
    // rest.
    Bytes skipped;
    Text followed;
    size_t kept_size; // How much of that text is on disk.
    int bookmarked;   // The height of the last bookmark there.
    StepsSeen steps;
    const Ruleset *rules;
    int viewer;
} Player;

// Signs in only when a call needs it. Follow the ledger before anything that uses the chain.
Player *player_open(Arena *arena, const char *home, const Membership *membership, Error *error);

Player *player_open_with(Arena *arena, const char *home, const Membership *membership,
                         const Keys *keys);
Identity player_identity(const Player *player);
const char *player_ledger(Arena *arena, const Player *player); // The whole text.
const char *player_file(Arena *arena, const Player *player, const char *name);
bool player_sign_in(Arena *arena, Player *player, Error *error);

// A call under the game's own path, signed in.
bool player_call(Arena *arena, Player *player, Call call, Answer *answer, Error *error);
const Field *answer_json(Arena *arena, const Answer *answer, Error *error);
const Field *player_json(Arena *arena, Player *player, Call call, Error *error);
