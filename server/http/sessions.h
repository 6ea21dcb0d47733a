// Tables of random tokens that expire, for sign-in challenges and sessions. Any thread may use
// them.
//
// Tokens are kept hashed, and only in memory. If a restart or a flood of new tokens loses a
// session, its client just signs in again.
#pragma once

#include "http/caller.h"
#include "platform/clock.h"
#include "seal/basics/wire.h"

typedef struct {
    GameId game;
    Caller caller;
} Session;

typedef struct TokenTable TokenTable;

// `lifetime` is that of each token, in milliseconds.
TokenTable *tokens_new(const Clock *clock, int lifetime);
void tokens_free(TokenTable *table);

// Returns a new token that stands for the session.
const char *tokens_issue(Arena *arena, TokenTable *table, Session session);
// Both return false if the token is unknown or has expired. tokens_spend also removes it.
bool tokens_find(TokenTable *table, const char *token, Session *session);
bool tokens_spend(TokenTable *table, const char *token);

Hash token_hash(const char *token);
