#include "referee/referee.h"

#include "notices/courier.h"
#include "platform/log.h"
#include "referee/bots.h"
#include "referee/fault_log.h"
#include "referee/steps.h"
#include "referee/timekeeper.h"
#include "store/maintenance.h"

enum { READING_THREADS = 2 };

bool refuse_stranger(Error *error)
{
    return refuse(error, ERROR_UNAUTHORISED,
                  "there is no such game here, or you are not signed in to it");
}

bool game_load(Game *game, GameId id, Error *error)
{
    StoredGame stored;
    if (!store_find_game(game->arena, game->store, id, &stored))
        return refuse_stranger(error);
    game->number = stored.number;
    game->restoring = stored.restoring;
    game->chain = chain_load(game->arena, stored.chain);
    if (!game->chain)
        return refuse(error, ERROR_INTERNAL, "the database is damaged at game %s", id.text);
    game->notified = notified_state_of(game->chain);
    return true;
}

void game_save(Game *game)
{
    if (!game->restoring) {
        game_notify_change(game);
        game_update_mailed_drafts(game);
    }
    bool runs = chain_deadline_runs(game->chain) && !game->restoring;
    game->bots_due = game->restoring ? 0 : bots_due(game);
    store_put_game(game->store, game->number, chain_save(game->arena, game->chain), game->bots_due,
                   runs ? game->chain->pace.deadline : (Instant){0});
}

static bool run_task(Job *job, Store *store)
{
    Task *task = (Task *)job;
    Game *game = &task->game;
    game->store = store;
    if (*task->game_id.text && !game_load(game, task->game_id, &job->error))
        return false;
    if (game->restoring && task->is_refused_while_restoring)
        return refuse_while_restoring(&job->error);
    if (!task->run(task, game, &job->error))
        return false;
    for (; game && game->change; game = game->rematch)
        game_save(game);
    return true;
}

static void log_progress(const Chain *chain)
{
    if (chain_is_over(chain))
        log_line(LOG_GAMES, "game %.8s is over", chain->id.text);
    else if (chain->stage == STAGE_STEP)
        log_line(LOG_GAMES, "game %.8s waits for a custodian", chain->id.text);
    else
        log_line(LOG_GAMES, "game %.8s is at turn %d, %s", chain->id.text, chain->wait.place.turn,
                 chain->wait.window);
}

static void finish_task(Job *job)
{
    Task *task = (Task *)job;
    const Game *game = &task->game;
    const Referee *referee = game->referee;
    fault_log_note(referee->faults, &job->error, !job->error.code && game->change);
    for (; !job->error.code && game && game->change; game = game->rematch) {
        referee->on_change(referee->listener, game->chain->id, game->change);
        if (game->change == CHANGE_LEDGER)
            log_progress(game->chain);
        if (game->bots_due)
            bots_wake(referee->bots, game->chain->id);
    }
    task->done(task);
}

void referee_run_on(Worker *worker, const Referee *referee, Task *task)
{
    task->job = (Job){run_task, finish_task};
    task->game = (Game){task->arena, referee};
    worker_add(worker, &task->job);
}

void referee_write(const Referee *referee, Task *task)
{
    task->is_refused_while_restoring = true;
    referee_run_on(referee->writer, referee, task);
}

void referee_write_even_if_restoring(const Referee *referee, Task *task)
{
    referee_run_on(referee->writer, referee, task);
}

void referee_read(const Referee *referee, Task *task)
{
    referee_run_on(referee->readers, referee, task);
}

static bool load_former_keys(Arena *arena, Referee *referee, const Folder *folder, Error *error)
{
    Store *store = store_open(folder->database, &referee->keys, false, error);
    if (!store)
        return false;
    store_begin(store);
    store_load_former_keys(arena, store, &referee->keys);
    bool loaded = store_commit(store, error);
    store_close(store);
    return loaded;
}

bool referee_start(Arena *arena, Referee *referee, const Folder *folder, Error *error)
{
    referee->faults = fault_log_new();
    referee->writer = worker_start_writer(folder->database, &referee->keys, error);
    if (referee->writer && load_former_keys(arena, referee, folder, error))
        referee->readers =
            worker_start_readers(folder->database, &referee->keys, READING_THREADS, error);
    if (referee->readers && bots_start(referee, folder->database, error)) {
        referee->timekeeper = timekeeper_start(referee);
        referee->courier = courier_start(referee->readers, referee->writer, referee->clock);
        return true;
    }
    referee_stop(referee);
    return false;
}

void referee_stop(Referee *referee)
{
    timekeeper_stop(referee->timekeeper);
    courier_stop(referee->courier);
    referee->timekeeper = NULL;
    referee->courier = NULL;
    // Bots and the writer feed each other, so the bots are stopped first and freed last.
    bots_stop(referee->bots);
    worker_stop(referee->readers);
    worker_stop(referee->writer);
    bots_free(referee->bots);
    referee->writer = referee->readers = NULL;
    referee->bots = NULL;
    fault_log_free(referee->faults);
    referee->faults = NULL;
}
