// Taking commitments and releases from custodians other than the referee.
#include "referee/steps.h"

// Which custodian signed a statement, or NONE.
static int signer_of(const Game *game, Signed text, const char *purpose, Error *error)
{
    const Chain *chain = game->chain;
    const Field *statement = statement_read(game->arena, text, chain->id, error);
    SigningKey key = wire_signing_key(field_at(statement, "custodian"));
    int custodian = chain_find_custodian(chain, key);
    if (!statement_check(text, purpose, key, error))
        return NONE;
    if (custodian > REFEREE_CUSTODIAN)
        return custodian;
    refuse(error, ERROR_FORBIDDEN, "no seat has chosen this custodian");
    return NONE;
}

bool game_take_commitment(Game *game, Signed commitment, Error *error)
{
    int custodian = signer_of(game, commitment, "commitment", error);
    if (custodian == NONE || chain_is_over(game->chain) ||
        game->chain->custodians.items[custodian].committed)
        return custodian != NONE;
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    write_committed(&ledger_writer, commitment);
    return game_store_if_allowed(game, &ledger_writer) && game_play_on(game, error);
}

bool game_take_release(Game *game, Release release, Error *error)
{
    Arena *arena = game->arena;
    const Chain *chain = game->chain;
    int custodian = signer_of(game, release.statement, "release", error);
    if (custodian == NONE)
        return false;
    Hash head =
        wire_hash(field_at(statement_read(arena, release.statement, chain->id, error), "head"));
    const Custodian *from = &chain->custodians.items[custodian];
    if (error->code || (from->released && hash_equal(head, chain->step.start)) ||
        (from->committed && from->released && hash_equal(head, from->anchor)))
        return !error->code;
    if (chain->stage != STAGE_STEP || !hash_equal(head, chain->step.start))
        return refuse(error, ERROR_STALE_WINDOW,
                      "this release is for a step that is not under way");
    // The release is opened at once, so that a false one is refused and cannot stall the step.
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    game_record_release(game, &ledger_writer, custodian, release);
    Secret *keys = arena_allocate(arena, (size_t)chain->step.parts.count, sizeof(Secret));
    if (error->code || !custody_open(arena, chain, &game->referee->keys, custodian, release.secrets,
                                     &(Secret){0}, keys, error))
        return false;
    return game_store_entries(game, &ledger_writer) && game_play_on(game, error);
}
