// Taking commitments, table keys and releases from custodians other than the referee. The chain
// checks their signatures. Each may be sent again, in case the first reply was lost.
#include "referee/steps.h"

// The custodian that a statement says it is from, or NONE after a refusal.
static int custodian_named(const Game *game, const Field *statement)
{
    int custodian =
        chain_find_custodian(game->chain, wire_signing_key(field_at(statement, "custodian")));
    if (field_ok(statement) && custodian <= REFEREE_CUSTODIAN)
        refuse(statement->error, ERROR_FORBIDDEN, "no seat has chosen this custodian");
    return field_ok(statement) ? custodian : NONE;
}

static const Field *read_statement(const Game *game, Signed text, Error *error)
{
    return statement_read(game->arena, text, game->chain->id, game->chain->terms.format, error);
}

bool game_take_commitment(Game *game, Signed commitment, Error *error)
{
    int custodian = custodian_named(game, read_statement(game, commitment, error));
    if (custodian == NONE || chain_is_over(game->chain) ||
        game->chain->custodians.items[custodian].committed)
        return custodian != NONE;
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_committed(&ledger_writer, commitment);
    return game_store_if_allowed(game, &ledger_writer) && game_play_on(game, error);
}

bool game_take_table_key(Game *game, Signed key, Error *error)
{
    if (chain_is_over(game->chain))
        return refuse(error, ERROR_STALE_WINDOW, "the game is over, and needs no more keys");
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_table(&ledger_writer, key);
    return game_store_if_allowed(game, &ledger_writer) && game_play_on(game, error);
}

bool game_take_release(Game *game, Release release, Error *error)
{
    Arena *arena = game->arena;
    const Chain *chain = game->chain;
    const Field *statement = read_statement(game, release.statement, error);
    Hash head = wire_hash(field_at(statement, "head"));
    int custodian = custodian_named(game, statement);
    if (custodian == NONE)
        return false;
    const Custodian *from = &chain->custodians.items[custodian];
    bool is_this_step = hash_equal(head, chain->step.start);
    SeatSet sender =
        from->is_table_key ? seat_bit(wire_seat(field_at(statement, "seat"), chain->seats)) : 0;
    if (from->released &&
        (is_this_step ? !chain_step_awaits(chain, custodian) || from->released_by & sender
                      : from->committed && hash_equal(head, from->anchor)))
        return true;
    if (chain->stage != STAGE_STEP || !is_this_step)
        return refuse(error, ERROR_STALE_WINDOW,
                      "this release is for a step that is not under way");
    // It is opened now, so that one which is not what it promises is refused and stalls nothing.
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    Bytes gathered = from->released
                         ? store_take_release(arena, game->store, game->number, custodian)
                         : (Bytes){0};
    write_released(&ledger_writer, release.statement);
    if (error->code || !custody_gather(arena, chain, &game->referee->keys, custodian, &gathered,
                                       release.secrets, error))
        return false;
    store_put_release(game->store, game->number, custodian, gathered);
    return game_store_entries(game, &ledger_writer) && game_play_on(game, error);
}
