// Quotas on what a request can tie up for a long time: a connection, a reader thread, and memory.
// Only the HTTP thread may use them.
//
// They are counted by party, so that no party can starve another. A party is a seat, a game's
// spectators, the host, or the anonymous callers to one game from one address.
#pragma once

#include <glib.h>
#include <microhttpd.h>

#include "base/error.h"

// A smaller body or reply is not counted, since the connection itself takes as much memory.
enum { LARGE_CONTENT = 32 * 1024 };

typedef struct Quotas Quotas;

// What one request holds against its party's quota. Zero-initialise it.
typedef struct {
    struct Party *party;
    struct MHD_Connection *connection;
    bool is_suspended, has_large_body;
    const void *content; // Identifies the memory, since many requests may share one reply.
    size_t bytes;
    GList in_queue, among_holders; // Its links in Party.queue and in the list of memory holders.
} Usage;

Quotas *quotas_new(int connections);
void quotas_free(Quotas *quotas);

// Attaches a request to the named party. Every function below needs this first, except
// quota_end_turn and quota_release.
void quota_attach(Quotas *quotas, Usage *usage, const char *party,
                  struct MHD_Connection *connection);

// Asks whether the request may be suspended, and so keep its connection until it is answered.
// Refuses if too many are suspended already.
bool quota_allow_suspend(Quotas *quotas, Usage *usage, Error *error);
// Refuses if the party is already sending too many large bodies.
bool quota_allow_large_body(Usage *usage, Error *error);

// Records the memory that the request holds, replacing any earlier amount. If the total is then too
// high, drops connections of whichever party holds the most.
void quota_hold_bytes(Quotas *quotas, Usage *usage, const void *content, size_t bytes);

// A party may use one reader thread at a time. If quota_take_turn returns false, suspend the
// connection: it is resumed when the requests ahead of it have called quota_end_turn.
bool quota_take_turn(Usage *usage);
void quota_end_turn(Usage *usage);

// Releases everything that the request holds. It may then be attached again.
void quota_release(Quotas *quotas, Usage *usage);
