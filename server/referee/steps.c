#include "referee/steps.h"

Scribe game_scribe(Game *game, Error *error)
{
    const Referee *referee = game->referee;
    return (Scribe){game->arena, game->chain, &referee->keys, clock_instant(referee->clock), error};
}

bool game_keep_entries(Game *game, const Scribe *scribe)
{
    if (scribe->error->code) {
        // Whatever a client sent has been checked by now, so the fault is the server's.
        scribe->error->code = ERROR_INTERNAL;
        return error_in(scribe->error, "game %.8s cannot go on", game->chain->id.text);
    }
    int first = game->chain->height - scribe->lines.count;
    for (int i = 0; i < scribe->lines.count; i++)
        store_add_entry(game->store, game->number, first + i, scribe->lines.items[i]);
    game->change = CHANGE_LEDGER;
    return true;
}

static bool read_envelope(const Game *game, const char *text, Envelope *envelope, Error *error)
{
    const Value *value = value_parse(game->arena, bytes_of_text(text ? text : ""), error);
    return value && envelope_read(field_root(game->arena, value, error), game->chain, envelope);
}

static void disclose(Game *game, Scribe *scribe)
{
    for (int step = 0; step <= game->chain->step && !scribe->error->code; step++) {
        Bytes stored = store_take_disclosure(game->arena, game->store, game->number, step);
        scribe_disclosed(scribe, value_parse(game->arena, stored, scribe->error));
    }
}

bool game_finish_step(Game *game, Scribe *scribe, const Ruleset *rules, const State *state,
                      StepRecord *record, const Progress *progress)
{
    Arena *arena = game->arena;
    const Chain *chain = game->chain;
    step_record_state(arena, record, rules, state, chain->seats.count);
    store_put_state(arena, game->store, game->number, record->state);
    for (int viewer = SPECTATOR; viewer < chain->seats.count; viewer++)
        store_put_facts(arena, game->store, game->number, viewer,
                        (StoredFacts){chain->closed.turn, chain->step,
                                      record->facts_salts[viewer_index(viewer)],
                                      record->facts[viewer_index(viewer)]});
    store_put_disclosure(arena, game->store, game->number, chain->step,
                         bytes_of_text(value_print(arena, step_record_disclosure(scribe, record))));
    scribe_resolved(scribe, record);
    bool opens = progress->wait.kind == WAIT_FOR_ORDERS;
    scribe_progress(scribe, progress,
                    opens ? game_fresh_deadline(game, progress->wait.window) : (Instant){0});
    if (chain_is_over(chain))
        disclose(game, scribe);
    return !scribe->error->code;
}

// Every custodian's release comes in this way, the referee's own included.
static void take_release(Game *game, Scribe *scribe, int custodian, Release release)
{
    scribe_released(scribe, release.statement);
    store_put_release(game->store, game->number, custodian, release.secrets);
}

static bool open_part(const Game *game, const SealedPart *part, Secret key, StepRecord *record,
                      Error *error)
{
    Envelope envelope;
    Slot slot = {game->number, part->opened, part->seat};
    if (!read_envelope(game, store_envelope(game->arena, game->store, slot), &envelope, error))
        return false;
    for (int i = 0; i < envelope.header.parts.count; i++) {
        Bytes ciphertext = envelope.ciphertexts.items[i];
        if (text_equal(envelope.header.parts.items[i].name, part->name))
            *APPEND(game->arena, record->parts) = (OpenedPart){
                {part->seat, part->name, part_text(game->arena, key, ciphertext)}, key, ciphertext};
    }
    return true;
}

static bool open_releases(Game *game, StepRecord *record, Error *error)
{
    Arena *arena = game->arena;
    const Chain *chain = game->chain;
    Secret *keys = arena_allocate(arena, (size_t)chain->wanted.count, sizeof(Secret));
    for (int i = 0; i < chain->custodians.count; i++)
        if (chain->custodians.items[i].awaited &&
            !custody_open(arena, chain, &game->referee->keys, i,
                          store_take_release(arena, game->store, game->number, i),
                          APPEND(arena, record->shares), keys, error))
            return false;
    for (int i = 0; i < chain->wanted.count; i++)
        if (chain->wanted.items[i].released &&
            !open_part(game, &chain->wanted.items[i], keys[i], record, error))
            return false;
    return true;
}

static bool resolve_step(Game *game, Scribe *scribe)
{
    Arena *arena = game->arena;
    const Chain *chain = game->chain;
    StepRecord record = {0};
    const Ruleset *rules = chain_rules(chain, scribe->error);
    if (!rules || !open_releases(game, &record, scribe->error))
        return false;
    State *state = rules->load_state(arena, store_state(arena, game->store, game->number));
    if (!state)
        return fail(scribe->error, "its stored state is damaged");

    Hash seed = dice_seed(chain->id, chain->step, record.shares);
    Step step = {.dice = dice_from_seed(arena, seed, chain->outcome.dice),
                 .secret_dice = secret_dice_from_seed(
                     arena, seed, secret_dice_key(&game->referee->keys, chain->salt))};
    FOR_EACH (const OpenedPart, opened, record.parts)
        *APPEND(arena, step.parts) = opened->part;
    Progress progress = play_step(arena, rules, state, &step);
    record.dice = step.dice->thrown;
    return game_finish_step(game, scribe, rules, state, &record, &progress);
}

static void play_on(Game *game, Scribe *scribe)
{
    const Chain *chain = game->chain;
    while (chain->stage == STAGE_STEP && !scribe->error->code) {
        Release release;
        if (!chain->custodians.items[REFEREE_CUSTODIAN].released &&
            custody_release(game->arena, chain, &game->referee->keys, &release, scribe->error))
            take_release(game, scribe, REFEREE_CUSTODIAN, release);
        if (!chain_step_is_released(chain) || !resolve_step(game, scribe))
            return;
    }
}

bool game_close_window(Game *game, Error *error)
{
    const Chain *chain = game->chain;
    Scribe scribe = game_scribe(game, error);
    SignedTexts headers = {0};
    for (int seat = 0; seat < chain->seats.count; seat++) {
        Envelope envelope;
        const char *text = game_envelope(game, seat);
        if (text && read_envelope(game, text, &envelope, error))
            *APPEND(game->arena, headers) = envelope.header.signed_text;
    }
    scribe_closed(&scribe, chain->wait.place, headers);
    play_on(game, &scribe);
    return game_keep_entries(game, &scribe);
}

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
    Scribe scribe = game_scribe(game, error);
    scribe_committed(&scribe, commitment);
    return !error->code && game_keep_entries(game, &scribe);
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
    if (error->code || (from->committed && hash_equal(head, from->anchor) && from->released))
        return !error->code;
    if (chain->stage != STAGE_STEP || !hash_equal(head, chain->step_start))
        return refuse(error, ERROR_STALE_WINDOW,
                      "this release is for a step that is not under way");
    // It is opened now, so that one which is not what it promises is refused and stalls nothing.
    Scribe scribe = game_scribe(game, error);
    take_release(game, &scribe, custodian, release);
    Secret *keys = arena_allocate(arena, (size_t)chain->wanted.count, sizeof(Secret));
    if (error->code || !custody_open(arena, chain, &game->referee->keys, custodian, release.secrets,
                                     &(Secret){0}, keys, error))
        return false;
    play_on(game, &scribe);
    return game_keep_entries(game, &scribe);
}
