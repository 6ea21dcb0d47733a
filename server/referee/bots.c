#include "referee/bots.h"

#include <string.h>

#include <glib.h>

#include "referee/game.h"

struct Bots {
    const Referee *referee;
    GMutex lock;
    Worker *thinker; // NULL once stopped.
    GQueue retries;  // The ids of games whose move could not be stored. An empty id means all.
};

// A task that runs twice: on the thinker to make an envelope, then on the writer to store it.
typedef struct {
    Task task;
    Bots *bots;
    int seat;
    Bytes envelope;
} Move;

SeatSet bots_due(const Game *game)
{
    SeatSet bots = 0;
    for (int seat = 0; seat < game->chain->seats.count; seat++)
        if (chain_bot_plays(game->chain, seat) && chain_takes_envelope(game->chain, seat))
            bots |= seat_bit(seat);
    return bots ? bots & ~game_ready_seats(game) : 0;
}

// Moves for one seat only. Storing its envelope changes the game, which wakes the next bot.
static bool think(Task *task, Game *game, Error *error)
{
    Move *move = (Move *)task;
    Arena *arena = game->arena;
    const Keys *keys = &game->referee->keys;
    SeatSet due = bots_due(game);
    if (!due)
        return true;
    move->seat = g_bit_nth_lsf((gulong)due, -1);
    const Ruleset *rules;
    const Facts *facts = game_facts(game, move->seat, LATEST_TURN, &rules, error);
    if (!facts)
        return false;
    uint64_t seed;
    Secret random = secret_random();
    memcpy(&seed, &random, sizeof seed);
    const char *orders = rules->bot(arena, facts, dice_seeded(arena, seed));
    EnvelopeContents contents = {.seat = move->seat,
                                 .revision = 1,
                                 .ready = true,
                                 .custodian = keys->public,
                                 .parts =
                                     rules->check(arena, facts, (Typed){orders, text_lower}).parts,
                                 .notes = ""};
    move->envelope = envelope_seal(arena, game->chain, keys, &contents, error);
    return move->envelope.size;
}

// Two wakings may both find a bot due. The second envelope is then refused as stale, harmlessly.
static bool submit(Task *task, Game *game, Error *error)
{
    const Move *move = (Move *)task;
    return game_submit(game, move->seat, move->envelope, error);
}

static void finish_move(Task *task)
{
    Bots *bots = ((Move *)task)->bots;
    if (task->job.error.code == ERROR_UNAVAILABLE) {
        g_mutex_lock(&bots->lock);
        g_queue_push_tail(&bots->retries, g_memdup2(&task->game_id, sizeof task->game_id));
        g_mutex_unlock(&bots->lock);
    } else {
        bots_retry(bots);
    }
    arena_free(task->arena);
}

static void after_thinking(Task *task)
{
    const Move *move = (Move *)task;
    if (!move->envelope.size) {
        finish_move(task);
        return;
    }
    task->run = submit;
    task->done = finish_move;
    referee_write(move->bots->referee, task);
}

static void queue(Bots *bots, GameId game, bool (*run)(Task *, Game *, Error *))
{
    g_mutex_lock(&bots->lock);
    if (bots->thinker) {
        Arena *arena = arena_new();
        Move *move = NEW(arena, Move);
        *move = (Move){{.arena = arena, .game_id = game, .run = run, .done = after_thinking}, bots};
        referee_run_on(bots->thinker, bots->referee, &move->task);
    }
    g_mutex_unlock(&bots->lock);
}

void bots_wake(Bots *bots, GameId game)
{
    queue(bots, game, think);
}

static bool wake_all(Task *task, Game *game, Error *error)
{
    (void)error;
    GameIds ids = store_games_with_bot_due(game->arena, game->store);
    FOR_EACH (const GameId, id, ids)
        bots_wake(((Move *)task)->bots, *id);
    return true;
}

void bots_retry(Bots *bots)
{
    g_mutex_lock(&bots->lock);
    g_autofree GameId *game = g_queue_pop_head(&bots->retries);
    g_mutex_unlock(&bots->lock);
    if (game)
        queue(bots, *game, *game->text ? think : wake_all);
}

bool bots_start(Referee *referee, const char *database, Error *error)
{
    Bots *bots = referee->bots = g_new0(Bots, 1);
    g_mutex_init(&bots->lock);
    bots->referee = referee;
    bots->thinker = worker_start_readers(database, &referee->keys, 1, error);
    queue(bots, (GameId){0}, wake_all);
    return bots->thinker;
}

void bots_stop(Bots *bots)
{
    if (!bots)
        return;
    g_mutex_lock(&bots->lock);
    Worker *thinker = g_steal_pointer(&bots->thinker);
    g_mutex_unlock(&bots->lock);
    worker_stop(thinker);
}

void bots_free(Bots *bots)
{
    if (!bots)
        return;
    g_queue_clear_full(&bots->retries, g_free);
    g_mutex_clear(&bots->lock);
    g_free(bots);
}
