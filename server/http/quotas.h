// Rationing what a request can hold for long: its connection, a reader, and memory. Each party (a
// seat, a game's spectators, the host, or a game's strangers from one address) gets its ration,
// however much another asks for. For the HTTP thread alone.
#pragma once

#include <glib.h>
#include <microhttpd.h>

#include "base/error.h"

// Anything smaller is not counted, since a connection itself costs as much.
enum { LARGE_CONTENT = 32 * 1024 };

typedef struct Rations Rations;

// What one request holds. It starts as zeros.
typedef struct {
    struct Party *party;
    struct MHD_Connection *connection;
    bool is_held_over, has_large_body;
    const void *content; // What its bytes are, since many requests may share one reply.
    size_t bytes;
    GList in_line, among_holders;
} Ration;

Rations *rations_new(int connections);
void rations_free(Rations *rations);

// Before any of the calls below but the last two.
void ration_join(Rations *rations, Ration *ration, const char *party,
                 struct MHD_Connection *connection);

// Leave to keep its connection until it is answered.
bool ration_hold_over(Rations *rations, Ration *ration, Error *error);
bool ration_take_large_body(Ration *ration, Error *error);

// In place of what it held before. If memory is short, the greediest party loses connections.
void ration_hold_bytes(Rations *rations, Ration *ration, const void *content, size_t bytes);

// A party reads one thing at a time. If this is false, suspend the connection: it is resumed when
// its turn comes.
bool ration_take_turn(Ration *ration);
void ration_end_turn(Ration *ration);

// Gives up all that it holds. It may join again.
void ration_leave(Rations *rations, Ration *ration);
