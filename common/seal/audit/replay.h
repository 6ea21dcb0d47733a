// Playing a disclosed game again, to check everything that its ledger claims against the rules.
#pragma once

#include "rules/play.h"
#include "seal/ledger/chain.h"

// What the ledger says of one step.
typedef struct {
    SealedParts parts;
    Outcome outcome;
    Progress progress;
    int returns_to;
    bool is_restore;
    bool is_lost;        // Its secrets went with the server's disk, and a backup was restored.
    bool is_returned_to; // A later step goes back to it, so the replay keeps its state.
    Bytes state;
} StepClaim;

// Start one as `Replay replay = {arena};`.
typedef struct {
    Arena *arena;
    // If it is not NULL, this is given each viewer's facts as they are found to be sound.
    void (*keep_facts)(void *keeper, int step, int turn, int viewer, Secret salt, Bytes facts);
    void *keeper;

    const Value *created;
    LIST(StepClaim) claims;
    const Ruleset *rules;
    State *state;
    Secret secret_dice_key;
    bool restoring; // From a `restored` entry until its step is resolved.
} Replay;

// The scenario of a `created` entry. If that has only its hash, it is among step 0's `secrets`.
const Value *scenario_disclosed(Arena *arena, const Value *created, const Field *secrets);

// Call with each entry that the chain has accepted. A fault goes to the body's Error.
void replay_follow(Replay *replay, const Chain *chain, const char *type, const Field *body);
