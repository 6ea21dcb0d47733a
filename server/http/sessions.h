// Random tokens that expire: sign-in challenges and sessions. Any thread may call these.
//
// They are kept hashed and in memory alone. After a restart, or if a flood pushes its ticket out,
// a client just signs in again.
#pragma once

#include "platform/clock.h"
#include "seal/basics/wire.h"

typedef struct {
    GameId game;
    int viewer;
    int holder; // A seat's tenure, or a keyholder's number, so that a session ends with the job.
} Ticket;

typedef struct Tickets Tickets;

Tickets *tickets_new(const Clock *clock, int lifetime);
void tickets_free(Tickets *tickets);

const char *tickets_issue(Arena *arena, Tickets *tickets, Ticket ticket);
bool tickets_find(Tickets *tickets, const char *token, Ticket *ticket);
bool tickets_spend(Tickets *tickets, const char *token);

Hash token_hash(const char *token);
