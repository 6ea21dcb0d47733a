// Long polling: counts each game's changes, and suspends requests until the next one. Any thread
// may call these.
#pragma once

#include "referee/referee.h"

typedef struct {
    struct MHD_Connection *connection;
    int64_t deadline; // From watch_deadline; 0 for a request that will not wait.
} Waiter;

typedef enum {
    PARKED,        // Suspended until the game changes or the deadline comes.
    PARKING_STALE, // The game has changed already; look again.
    PARKING_OVER   // The deadline has come, or the server is stopping.
} Parking;

typedef struct Watch Watch;

Watch *watch_new(void);
void watch_stop(Watch *watch); // Resumes every waiting request.
void watch_free(Watch *watch);

// Counts a change, and resumes the game's waiting requests. It fits Referee.on_change.
void watch_change(void *watch_data, GameId game, Change change);

// Call with the ledger's height whenever a reply for the cache has been read. A reader can see a
// commit before the writer has counted it. Without this, a client could be told that a step waits
// for its keys, and then be given a cached ledger that lacks the step.
void watch_note_height(Watch *watch, GameId game, int height);

// A count of the game's changes of that kind or greater. Take it before reading the game.
uint64_t watch_version(Watch *watch, GameId game, Change kind);

// The deadline of a wait that starts now.
int64_t watch_deadline(int seconds);

// Suspends the waiter's connection, unless the game's version has passed `version`.
Parking watch_park(Watch *watch, GameId game, Change kind, uint64_t version, Waiter *waiter);
