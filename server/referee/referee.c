#include "referee/referee.h"

#include "platform/log.h"
#include "referee/bots.h"
#include "referee/timekeeper.h"
#include "store/tables.h"

enum { READING_THREADS = 2 };

bool refuse_stranger(Error *error)
{
    return refuse(error, ERROR_UNAUTHORISED,
                  "there is no such game here, or you are not signed in to it");
}

static bool load_game(Game *game, GameId id, Error *error)
{
    Bytes saved;
    if (!store_find_game(game->arena, game->store, id, &game->number, &saved))
        return refuse_stranger(error);
    game->chain = chain_load(game->arena, saved);
    return game->chain ||
           refuse(error, ERROR_INTERNAL, "the database is damaged at game %s", id.text);
}

static void save_game(Game *game)
{
    game->bots_due = bots_due(game);
    store_put_game(game->store, game->number, chain_save(game->arena, game->chain), game->bots_due,
                   chain_deadline_runs(game->chain) ? game->chain->deadline : (Instant){0});
}

static bool run_task(Job *job, Store *store)
{
    Task *task = (Task *)job;
    Game *game = &task->game;
    game->store = store;
    if ((*task->game_id.text && !load_game(game, task->game_id, &job->error)) ||
        !task->run(task, game, &job->error))
        return false;
    if (game->change)
        save_game(game);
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
    if (job->error.code == ERROR_INTERNAL || job->error.code == ERROR_UNAVAILABLE)
        log_line(LOG_FAULTS, "%s", job->error.message);
    if (!job->error.code && game->change) {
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
    referee_run_on(referee->writer, referee, task);
}

void referee_read(const Referee *referee, Task *task)
{
    referee_run_on(referee->readers, referee, task);
}

bool referee_start(Referee *referee, const Folder *folder, Error *error)
{
    referee->writer = worker_start_writer(folder->database, &referee->keys, error);
    if (referee->writer)
        referee->readers =
            worker_start_readers(folder->database, &referee->keys, READING_THREADS, error);
    if (referee->readers && bots_start(referee, folder->database, error)) {
        referee->timekeeper = timekeeper_start(referee);
        return true;
    }
    referee_stop(referee);
    return false;
}

void referee_stop(Referee *referee)
{
    timekeeper_stop(referee->timekeeper);
    referee->timekeeper = NULL;
    // Bots and the writer feed each other, so bots fall silent first and are freed last.
    bots_stop(referee->bots);
    worker_stop(referee->readers);
    worker_stop(referee->writer);
    bots_free(referee->bots);
    referee->writer = referee->readers = NULL;
    referee->bots = NULL;
}
