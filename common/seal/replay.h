// Playing a disclosed game again, to hold each thing that its ledger claims against the rules.
#pragma once

#include "rules/play.h"
#include "seal/chain.h"

// What the ledger says of one step.
typedef struct {
    SealedParts parts;
    Outcome outcome;
    Progress progress;
} StepClaim;

// Start one as `Replay replay = {arena};`.
typedef struct {
    Arena *arena;
    Value *created;
    LIST(StepClaim) claims;
    const Ruleset *rules;
    State *state;
    Secret secret_dice_key;
} Replay;

// Call with each entry that the chain has accepted. A fault goes to the body's Error.
void replay_follow(Replay *replay, const Chain *chain, const char *type, const Field *body);
