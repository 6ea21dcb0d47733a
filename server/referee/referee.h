// The referee's threads. The HTTP server and the mail threads hand it tasks. It runs each on a
// worker, against one game and in a transaction, and announces a change only once it is committed.
#pragma once

#include "notices/notices.h"
#include "platform/clock.h"
#include "referee/limits.h"
#include "seal/audit/history.h"
#include "store/folder.h"
#include "store/worker.h"

// How much a task has changed a game. Each kind includes those before it.
typedef enum {
    CHANGE_NONE,
    CHANGE_ORDERS, // A seat's envelope, and so perhaps who is ready; or the chat.
    CHANGE_LEDGER  // The ledger has new entries.
} Change;

// Shared by the mail collector and the timekeeper, which closes no window on a seat that gets mail
// until everything that arrived by the deadline has been read.
typedef struct {
    _Atomic int64_t read_until; // All mail that arrived before this time has been read.
    _Atomic bool is_awaited;    // A deadline is waiting, so the collector should poll at once.
} MailProgress;

typedef struct {
    Keys keys;
    Limits limits;
    const Clock *clock;
    // Called on the writer's thread after a commit, before the task's own `done`.
    void (*on_change)(void *listener, GameId game, Change change);
    void *listener;
    MailProgress *mail_progress; // NULL if no mail is collected.

    Worker *writer, *readers;
    struct Bots *bots;
    struct Timekeeper *timekeeper;
    struct Courier *courier;
    struct FaultLog *faults;
} Referee;

// One game, loaded for the length of one task.
typedef struct Game {
    Arena *arena;
    const Referee *referee;
    Store *store;
    int64_t number; // Its row in the database.
    Chain *chain;
    bool restoring;         // It came from a backup, and waits for the game master to resume it.
    NotifiedState notified; // Where the game stood when notices were last queued.
    Change change;          // Unless this is CHANGE_NONE, the game is saved when the task ends.
    SeatSet bots_due;       // Set by game_save.
    struct Game *rematch;   // If this task has started one.
} Game;

bool game_load(Game *game, GameId id, Error *error);

// Stores the chain, and queues the notices for whatever has changed.
void game_save(Game *game);

typedef struct Task Task;

struct Task {
    Job job; // Its error is the task's.
    Arena *arena;
    GameId game_id; // Empty for a task that has no game yet.
    bool (*run)(Task *task, Game *game, Error *error);
    void (*done)(Task *task); // Called on the worker's thread, after the commit or the refusal.
    bool is_refused_while_restoring;

    Game game;
};

// The fields before `writer` must be set. The arena must outlive the referee.
bool referee_start(Arena *arena, Referee *referee, const Folder *folder, Error *error);
void referee_stop(Referee *referee);

// Each queues a task and returns at once. The task must last until its `done` is called.
void referee_write(const Referee *referee, Task *task);
void referee_write_even_if_restoring(const Referee *referee, Task *task);
void referee_read(const Referee *referee, Task *task);
void referee_run_on(Worker *worker, const Referee *referee, Task *task);

// Refuses in the same words whether the game is private or does not exist. Returns false.
bool refuse_stranger(Error *error);
