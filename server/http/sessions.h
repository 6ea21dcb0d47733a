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
    int viewer; // Read only by clock_test.c.
} Ticket;

typedef struct Tickets Tickets;

// `lifetime` is that of each token, in milliseconds.
Tickets *tickets_new(const Clock *clock, int lifetime);
void tickets_free(Tickets *table);

// Returns a new token that stands for the session.
const char *tickets_issue(Arena *arena, Tickets *table, Ticket session);
// Both return false if the token is unknown or has expired. tickets_spend also removes it.
bool tickets_find(Tickets *table, const char *token, Ticket *session);
bool tickets_spend(Tickets *table, const char *token);

Hash token_hash(const char *token);
