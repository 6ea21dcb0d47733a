// The referee's desk. Doors hand it tasks; it runs each on the right thread, against one game, in
// a transaction, and tells of any change only once it is committed.
#pragma once

#include "platform/clock.h"
#include "referee/allowance.h"
#include "seal/chain.h"
#include "store/folder.h"
#include "store/worker.h"

typedef enum {
    CHANGE_NONE,
    CHANGE_ORDERS, // A seat's envelope, and so perhaps who is ready.
    CHANGE_LEDGER
} Change;

typedef struct {
    Keys keys;
    Limits limits;
    const Clock *clock;
    // Called on the writer's thread after a commit, before the task's own `done`.
    void (*on_change)(void *listener, GameId game, Change change);
    void *listener;

    Worker *writer, *readers;
    struct Bots *bots;
    struct Timekeeper *timekeeper;
} Referee;

// One game, for as long as one task has it in hand.
typedef struct {
    Arena *arena;
    const Referee *referee;
    Store *store;
    int64_t number;
    Chain *chain;
    Change change;
    SeatSet bots_due;
} Game;

typedef struct Task Task;

struct Task {
    Job job; // Its error is the task's.
    Arena *arena;
    GameId game_id; // Empty for a task that has no game yet.
    bool (*run)(Task *task, Game *game, Error *error);
    void (*done)(Task *task);

    Game game;
};

// The fields before `writer` must be set.
bool referee_start(Referee *referee, const Folder *folder, Error *error);
void referee_stop(Referee *referee);

void referee_write(const Referee *referee, Task *task);
void referee_read(const Referee *referee, Task *task);
void referee_run_on(Worker *worker, const Referee *referee, Task *task);

// The one answer for a game that is private and for one that does not exist.
bool refuse_stranger(Error *error);
