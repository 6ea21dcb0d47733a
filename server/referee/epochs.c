// Setting a game back: to the start of a turn by a ruling, or to where a backup left it.
#include "referee/steps.h"

#include <glib.h>

#include "seal/audit/replay.h"

static Texts stored_lines(const Game *game)
{
    return ledger_lines(
        game->arena,
        text_of_bytes(game->arena, store_ledger(game->arena, game->store, game->number, 0)));
}

// Rebuilds the chain from the ledger, since a stored chain has forgotten its earlier windows.
// `replay` may be NULL. `last_wait` is set to the height at which the game last waited for someone.
static bool reread_ledger(Game *game, Replay *replay, int *last_wait, Error *error)
{
    Texts lines = stored_lines(game);
    *game->chain = *chain_new(game->arena);
    FOR_EACH (const char *, line, lines) {
        Arena *scratch = arena_new();
        Entry entry;
        const Field *body = entry_of_line(scratch, *line, &entry, error)
                                ? chain_add_own(scratch, game->chain, entry, error)
                                : NULL;
        if (body && replay)
            replay_follow(replay, game->chain, field_text(field_at(body, "type")), body);
        arena_free(scratch);
        if (game->chain->stage == STAGE_OPEN || game->chain->stage == STAGE_STEP)
            *last_wait = game->chain->height;
        if (error->code)
            return error_in(error, "line %d of the ledger", INDEX_IN(lines, line) + 1);
    }
    return true;
}

// Call it just after the entry that begins an epoch. It resolves a step to the earlier state.
static bool return_to_earlier_state(Game *game, LedgerWriter *ledger_writer)
{
    const Chain *chain = game->chain;
    if (ledger_writer->error->code)
        return false;
    write_committed(ledger_writer, custody_commit(game->arena, chain, ledger_writer->referee));
    store_go_back(game->store, game->number, chain->step.returns_to, chain->closed.turn);
    const Ruleset *rules;
    const State *state = game_state(game, &rules, ledger_writer->error);
    if (state)
        game_finish_step(game, ledger_writer, rules, state,
                         &(StepRecord){.dice = chain->outcome.dice},
                         &(Progress){.wait = rules->wait(game->arena, state)});
    return game_store_entries(game, ledger_writer);
}

bool game_roll_back(Game *game, int turn, const char *reason, Error *error)
{
    int step = store_step_before_turn(game->store, game->number, turn);
    if (step == NONE)
        return fail(error, "no window has opened in turn %d; the game is at turn %d", turn,
                    game->chain->wait.place.turn);
    if (!reread_ledger(game, NULL, &(int){0}, error))
        return false;
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_rollback(&ledger_writer, step, reason);
    store_drop_game_drafts(game->store, game->number);
    return return_to_earlier_state(game, &ledger_writer);
}

static void stop_restoring(Game *game)
{
    game->restoring = false;
    store_set_restoring(game->store, game->number, false);
}

// A client that was handing entries back may have been cut off part way through a step, where no
// `restored` entry is allowed. This drops the entries since the game last waited for someone.
static bool trim_to_last_wait(Game *game, Error *error)
{
    int height = 0;
    if (!reread_ledger(game, NULL, &height, error))
        return false;
    store_drop_entries(game->store, game->number, height);
    return height == game->chain->height || reread_ledger(game, NULL, &height, error);
}

bool game_finish_restoring(Game *game, Error *error)
{
    if (!trim_to_last_wait(game, error))
        return false;
    int step = store_step_before_last_window(game->store, game->number);
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_restored(&ledger_writer, step);
    store_lose_disclosures(game->arena, game->store, game->number, step, game->chain->step.number);
    stop_restoring(game);
    return return_to_earlier_state(game, &ledger_writer);
}

static void keep_facts(void *keeper, int step, int turn, int viewer, Secret salt, Bytes facts)
{
    Game *game = keeper;
    store_go_back(game->store, game->number, NONE, turn);
    store_put_facts(game->arena, game->store, game->number, viewer,
                    (StoredFacts){turn, step, salt, facts});
}

static void clear_replaced_seats(Game *game, int first_news)
{
    const Chain *chain = game->chain;
    for (int i = first_news; i < chain->news.count; i++) {
        int seat = g_bit_nth_lsf((gulong)chain->news.items[i].seats, -1);
        if (chain->news.items[i].kind != NEWS_REPLACE)
            continue;
        game_clear_seat(game, seat);
        store_retire_webhook(game->store, game->number, seat);
    }
}

static bool take_line_back(Game *game, const char *line, Error *error)
{
    Arena *arena = game->arena;
    Chain *chain = game->chain;
    const Value *entry = value_field(value_parse(arena, bytes_of_text(line), &(Error){0}), "entry");
    double height = value_number(value_field(entry, "height"));
    // Another client may have handed this entry back first.
    if (height >= 0 && height < chain->height)
        return text_equal(line, store_entry(arena, game->store, game->number, (int)height)) ||
               fail(error, "this is not an entry of this game's ledger");
    if (!chain_add_line(arena, chain, line, error))
        return false;
    if (!signing_key_equal(chain->referee.signing, game->referee->keys.public.signing))
        return fail(
            error,
            "the referee's key was changed after this backup was made; the host needs a later one");
    store_add_entry(game->store, game->number, chain->height - 1, line);
    return true;
}

bool game_take_back(Game *game, Texts lines, Error *error)
{
    const Chain *chain = game->chain;
    if (!game->restoring)
        return refuse(error, ERROR_FORBIDDEN, "this game is not being restored");
    if (!reread_ledger(game, NULL, &(int){0}, error))
        return false;
    int first_news = chain->news.count;
    FOR_EACH (const char *, line, lines)
        if (!take_line_back(game, *line, error))
            return error_in(error, "line %d", chain->height);
    clear_replaced_seats(game, first_news);
    game->change = CHANGE_LEDGER;
    if (chain->stage != STAGE_DISCLOSED)
        return true;
    // The game had finished, so its ledger discloses all that is needed to rebuild its facts.
    stop_restoring(game);
    game->notified = notified_state_of(chain);
    return reread_ledger(game, &(Replay){game->arena, .keep_facts = keep_facts, game}, &(int){0},
                         error);
}
