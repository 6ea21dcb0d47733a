// Moving a game on: closing a window, opening the released orders, and resolving the step.
#include "referee/steps.h"

#include "rules/play.h"

int64_t game_now(const Game *game)
{
    return game->referee->clock->now(game->referee->clock);
}

LedgerWriter game_ledger_writer(Game *game, Error *error)
{
    const Referee *referee = game->referee;
    return (LedgerWriter){game->arena, game->chain, &referee->keys, clock_instant(referee->clock),
                          error};
}

bool game_store_entries(Game *game, const LedgerWriter *ledger_writer)
{
    if (ledger_writer->error->code) {
        // Whatever a client sent has been checked by now, so the fault is the server's.
        ledger_writer->error->code = ERROR_INTERNAL;
        return error_in(ledger_writer->error, "game %.8s cannot go on", game->chain->id.text);
    }
    int first = game->chain->height - ledger_writer->lines.count;
    for (int i = 0; i < ledger_writer->lines.count; i++)
        store_add_entry(game->store, game->number, first + i, ledger_writer->lines.items[i]);
    if (ledger_writer->lines.count > 0)
        game->change = CHANGE_LEDGER;
    return true;
}

bool game_store_if_allowed(Game *game, const LedgerWriter *ledger_writer)
{
    return !ledger_writer->error->code && game_store_entries(game, ledger_writer);
}

static void disclose(Game *game, LedgerWriter *ledger_writer)
{
    store_drop_states(game->store, game->number);
    for (int step = 0; step <= game->chain->step.number && !ledger_writer->error->code; step++) {
        Bytes stored = store_take_disclosure(game->arena, game->store, game->number, step);
        write_disclosed(ledger_writer, value_parse(game->arena, stored, ledger_writer->error));
    }
}

bool game_finish_step(Game *game, LedgerWriter *ledger_writer, const Ruleset *rules,
                      const State *state, StepRecord *record, const Progress *progress)
{
    Arena *arena = game->arena;
    const Chain *chain = game->chain;
    step_record_state(arena, record, rules, state, chain->seats.count);
    const Wait *next = &progress->wait;
    bool opens = next->kind == WAIT_FOR_ORDERS;
    store_put_state(arena, game->store, game->number, chain->step.number,
                    opens ? next->place.turn : NONE, record->state);
    for (int viewer = SPECTATOR; viewer < chain->seats.count; viewer++)
        store_put_facts(arena, game->store, game->number, viewer,
                        (StoredFacts){chain->closed.turn, chain->step.number,
                                      record->facts_salts[viewer_index(viewer)],
                                      record->facts[viewer_index(viewer)]});
    store_put_disclosure(
        arena, game->store, game->number, chain->step.number,
        bytes_of_text(value_print(arena, step_record_disclosure(ledger_writer, record))));
    write_resolved(ledger_writer, record);
    write_progress(ledger_writer, progress, game_fresh_deadline(game, opens ? next : NULL));
    if (chain_is_over(chain))
        disclose(game, ledger_writer);
    return !ledger_writer->error->code;
}

// Completes a part's key with the referee's half, if it has one, and decrypts the part.
static bool open_part(const Game *game, const SealedPart *part, KeyHalves halves,
                      StepRecord *record, Error *error)
{
    Arena *arena = game->arena;
    Envelope envelope;
    Slot slot = {game->number, part->opened, part->seat};
    if (!envelope_read(arena, game->chain, store_envelope(arena, game->store, slot), &envelope,
                       error))
        return false;
    Unwrapper unwrapper = {arena, game->chain, &game->referee->keys};
    if (part->is_split &&
        !part_unwrap_for_referee(&unwrapper, part, envelope.header.for_referee, &halves.referees))
        return fail(error, "the referee's half of a key is lost");
    for (int i = 0; i < envelope.header.parts.count; i++) {
        Bytes ciphertext = envelope.ciphertexts.items[i];
        if (text_equal(envelope.header.parts.items[i].name, part->name))
            *APPEND(arena, record->parts) =
                (OpenedPart){{part->seat, part->name, part_text(arena, part, halves, ciphertext)},
                             part->is_split,
                             halves,
                             ciphertext};
    }
    return true;
}

static bool open_releases(Game *game, StepRecord *record, Error *error)
{
    Arena *arena = game->arena;
    const Chain *chain = game->chain;
    KeyHalves *halves = arena_allocate(arena, (size_t)chain->step.parts.count, sizeof *halves);
    for (int i = 0; i < chain->custodians.count; i++) {
        const Custodian *custodian = &chain->custodians.items[i];
        if (custodian->released &&
            !custody_open(arena, chain, &game->referee->keys, i,
                          store_take_release(arena, game->store, game->number, i),
                          custodian->gave_share ? APPEND(arena, record->shares) : NULL, halves,
                          error))
            return false;
    }
    for (int i = 0; i < chain->step.parts.count; i++)
        if (chain->step.parts.items[i].released &&
            !open_part(game, &chain->step.parts.items[i], halves[i], record, error))
            return false;
    return true;
}

State *game_state(const Game *game, const Ruleset **rules, Error *error)
{
    *rules = chain_rules(game->chain, error);
    State *state = *rules ? state_load(game->arena, *rules,
                                       store_state(game->arena, game->store, game->number))
                          : NULL;
    if (*rules && !state)
        fail(error, "its stored state is damaged");
    return state;
}

static bool resolve_step(Game *game, LedgerWriter *ledger_writer)
{
    Arena *arena = game->arena;
    const Chain *chain = game->chain;
    StepRecord record = {0};
    const Ruleset *rules;
    State *state = game_state(game, &rules, ledger_writer->error);
    if (!state || !open_releases(game, &record, ledger_writer->error))
        return false;

    Hash seed = dice_seed(chain->id, chain->step.number, record.shares);
    Step step = {.dice = dice_from_seed(arena, seed, chain->outcome.dice),
                 .secret_dice = secret_dice_from_seed(
                     arena, seed,
                     secret_dice_key_for(&game->referee->keys, chain->terms.salt,
                                         chain->terms.secret_dice))};
    FOR_EACH (const OpenedPart, opened, record.parts)
        *APPEND(arena, step.parts) = opened->part;
    Progress progress = play_step(arena, rules, state, &step);
    record.dice = step.dice->thrown;
    if (!game_finish_step(game, ledger_writer, rules, state, &record, &progress))
        return false;
    game_post_gazette(game, rules, record.facts[viewer_index(SPECTATOR)]);
    return true;
}

static void advance_step(Game *game, LedgerWriter *ledger_writer, bool deadline_has_come)
{
    const Chain *chain = game->chain;
    Release release;
    if (chain_step_awaits(chain, REFEREE_CUSTODIAN) &&
        custody_release(game->arena, chain, (Releaser){&game->referee->keys}, &release,
                        ledger_writer->error)) {
        write_released(ledger_writer, release.statement);
        store_put_release(game->store, game->number, REFEREE_CUSTODIAN, release.secrets);
    }
    // Only the timekeeper knows whether a deadline that has passed was lost to an outage.
    if (!ledger_writer->error->code &&
        chain_step_may_resolve(chain, deadline_has_come ? ledger_writer->time : (Instant){0}))
        resolve_step(game, ledger_writer);
}

static void close_window(Game *game, LedgerWriter *ledger_writer)
{
    const Chain *chain = game->chain;
    Headers headers = {0};
    for (int seat = 0; seat < chain->seats.count; seat++) {
        Envelope envelope;
        Bytes stored = game_envelope(game, seat);
        if (stored.size &&
            envelope_read(game->arena, chain, stored, &envelope, ledger_writer->error))
            *APPEND(game->arena, headers) = envelope.header;
    }
    write_closed(ledger_writer, chain->wait.place, headers, game_fresh_deadline(game, NULL));
    for (int seat = 0; seat < chain->seats.count; seat++) {
        const Occupant *occupant = &chain->occupants[seat];
        if (occupant->kind == PLAYER_PERSON && !occupant->standing_in &&
            occupant->misses >= MISSES_BEFORE_STAND_IN)
            write_status(ledger_writer, &(StatusChange){NEWS_STAND_IN, seat});
    }
}

// True if bots stand in for every person. Such a game waits for each deadline, or the bots would
// finish it in moments and leave the players nothing to come back to.
static bool is_deserted(const Chain *chain)
{
    SeatSet people = chain_people(chain);
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (people & seat_bit(seat) && !chain->occupants[seat].standing_in)
            return false;
    return (people & wait_asked(&chain->wait)) && chain_deadline_runs(chain);
}

static void advance_window(Game *game, LedgerWriter *ledger_writer, bool deadline_has_come)
{
    const Chain *chain = game->chain;
    if (chain_is_on_hold(chain))
        return;
    if (deadline_has_come || (game_ready_seats(game) == chain->wait.due && !is_deserted(chain))) {
        close_window(game, ledger_writer);
        return;
    }
    Instant deadline = chain_deadline_runs(chain) ? (Instant){0} : game_renewed_deadline(game);
    if (instant_is_set(deadline))
        write_ruling(ledger_writer, NEWS_START, NONE, deadline, "Everyone is here");
}

static bool play_on(Game *game, bool deadline_has_come, Error *error)
{
    const Chain *chain = game->chain;
    LedgerWriter ledger_writer = game_ledger_writer(game, error);
    for (int height = 0; height < chain->height && !error->code; deadline_has_come = false) {
        height = chain->height;
        if (chain->stage == STAGE_STEP) {
            advance_step(game, &ledger_writer, deadline_has_come);
        } else if (chain->stage == STAGE_OPEN) {
            advance_window(game, &ledger_writer, deadline_has_come);
        } else if (chain->stage == STAGE_DECIDED) {
            write_progress(&ledger_writer, &(Progress){.wait = chain->wait}, (Instant){0});
            disclose(game, &ledger_writer);
        }
    }
    return game_store_entries(game, &ledger_writer);
}

bool game_play_on(Game *game, Error *error)
{
    return play_on(game, false, error);
}

bool game_play_on_at_deadline(Game *game, Error *error)
{
    return play_on(game, true, error);
}
