// The referee's desk. Doors hand it tasks; it runs each on the right thread, against one game, in
// a transaction, and tells of any change only once it is committed.
#pragma once

#include "notices/notices.h"
#include "platform/clock.h"
#include "referee/limits.h"
#include "seal/audit/history.h"
#include "store/folder.h"
#include "store/worker.h"

typedef enum {
    CHANGE_NONE,
    CHANGE_ORDERS, // A seat's envelope, and so perhaps who is ready.
    CHANGE_LEDGER
} Change;

// Between a door that fetches mail and the timekeeper, which closes no window on a mail seat until
// all that came by the deadline has been read.
typedef struct {
    _Atomic int64_t read_until;
    _Atomic bool is_awaited;
} MailRound;

typedef struct {
    Keys keys;
    Limits limits;
    const Clock *clock;
    // Called on the writer's thread after a commit, before the task's own `done`.
    void (*on_change)(void *listener, GameId game, Change change);
    void *listener;
    MailRound *mail_round; // May be NULL.

    Worker *writer, *readers;
    struct Bots *bots;
    struct Timekeeper *timekeeper;
    struct Courier *courier;
    struct FaultLog *faults;
} Referee;

// One game, for as long as one task has it in hand.
typedef struct Game {
    Arena *arena;
    const Referee *referee;
    Store *store;
    int64_t number;
    Chain *chain;
    bool restoring;
    NotifiedState told; // As far as its readers have been.
    Change change;
    SeatSet bots_due;
    struct Game *rematch; // If this task has started one.
} Game;

bool game_load(Game *game, GameId id, Error *error);
void game_save(Game *game);

typedef struct Task Task;

struct Task {
    Job job; // Its error is the task's.
    Arena *arena;
    GameId game_id; // Empty for a task that has no game yet.
    bool (*run)(Task *task, Game *game, Error *error);
    void (*done)(Task *task);
    bool is_refused_while_restoring;

    Game game;
};

// The fields before `writer` must be set. The arena must outlive it.
bool referee_start(Arena *arena, Referee *referee, const Folder *folder, Error *error);
void referee_stop(Referee *referee);

void referee_write(const Referee *referee, Task *task);
void referee_write_even_if_restoring(const Referee *referee, Task *task);
void referee_read(const Referee *referee, Task *task);
void referee_run_on(Worker *worker, const Referee *referee, Task *task);

// The one answer for a game that is private and for one that does not exist.
bool refuse_stranger(Error *error);
