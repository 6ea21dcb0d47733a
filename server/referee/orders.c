// Accepting envelopes of orders, and loading the facts that a viewer may see.
#include "referee/steps.h"

#include "rules/play.h"

static Slot slot_of(const Game *game, Hash opened, int seat)
{
    return (Slot){game->number, opened, seat};
}

Bytes game_envelope(const Game *game, int seat)
{
    if (!chain_takes_envelope(game->chain, seat))
        return (Bytes){0};
    return store_envelope(game->arena, game->store, slot_of(game, game->chain->opened, seat));
}

void game_drop_envelope(Game *game, int seat)
{
    if (game->chain->stage == STAGE_OPEN)
        store_drop_envelope(game->store, slot_of(game, game->chain->opened, seat));
}

SeatSet game_ready_seats(const Game *game)
{
    if (game->chain->stage != STAGE_OPEN)
        return 0;
    return store_ready_seats(game->store, game->number, game->chain->opened);
}

static bool check_revision(const Game *game, const Header *header, Error *error)
{
    Slot slot = slot_of(game, header->opened, header->seat);
    int current = store_revision(game->store, slot);
    int most = game->referee->limits.of[LIMIT_REVISIONS];
    if (header->revision <= current)
        return refuse(error, ERROR_STALE_REVISION,
                      "revision %d is already stored, and only a higher one can replace it",
                      current);
    // Revisions only rise, so no more than `current` have been sent. Past the limit one more is let
    // through if it is ready, or a seat full of drafts could never go on.
    return current < most || store_count_receipts(game->store, slot) < most ||
           (header->ready && !(game_ready_seats(game) & seat_bit(header->seat))) ||
           refuse(error, ERROR_TOO_MANY_REVISIONS,
                  "this is past the limit \"revisions\" of %d for one window", most);
}

// As a custodian the referee must release every key that it holds. So an envelope with a key that
// it cannot unwrap is refused when it arrives.
static const SealedPart *first_miswrapped(const Game *game, const Header *header)
{
    Unwrapper unwrapper = {game->arena, game->chain, &game->referee->keys};
    FOR_EACH (const SealedPart, part, header->parts)
        if (part->is_split
                ? !part_unwrap_for_referee(&unwrapper, part, header->for_referee, &(Secret){0})
                : part->custodian == REFEREE_CUSTODIAN && !text_equal(part->name, NOTES_PART) &&
                      !part_unwrap(&unwrapper, part, &(Secret){0}))
            return part;
    return NULL;
}

bool game_examine(const Game *game, Submission *submission, Error *error)
{
    const Chain *chain = game->chain;
    const Header *header = &submission->envelope.header;
    if (!envelope_read(game->arena, chain, submission->bytes, &submission->envelope, error))
        return false;
    if (header->seat != submission->seat)
        return refuse(error, ERROR_FORBIDDEN, "these orders are for another seat than yours");
    if (!header_check_signature(chain, header, error))
        return false;
    submission->miswrapped = first_miswrapped(game, header);
    // A game that ended before the key was changed never heard of the new one.
    const Keys *keys = &game->referee->keys;
    while (keys->former && !signing_key_equal(keys->public.signing, chain->referee.signing))
        keys = keys->former;
    submission->receipt = receipt_sign(game->arena, chain, keys, receipt_for(header));
    submission->examined_at = chain->head;
    return true;
}

static bool may_store(const Game *game, const Submission *submission, Error *error)
{
    const Header *header = &submission->envelope.header;
    return header_fits_window(game->chain, header, error) && check_revision(game, header, error) &&
           envelope_fits_sizes(game->chain, &submission->envelope,
                               (size_t)game->referee->limits.of[LIMIT_ORDERS], error) &&
           (!submission->miswrapped ||
            refuse(error, ERROR_BAD_ENVELOPE, "the key of the %s part is wrongly wrapped",
                   submission->miswrapped->name));
}

bool game_accept(Game *game, Submission *submission, Error *error)
{
    const Chain *chain = game->chain;
    // A new entry may have changed whose signature counts.
    if (!hash_equal(submission->examined_at, chain->head) && !game_examine(game, submission, error))
        return false;
    const Header *header = &submission->envelope.header;
    Slot slot = slot_of(game, header->opened, header->seat);
    Error refusal = {0};
    if (!may_store(game, submission, &refusal)) {
        // An envelope that is sent again is stale by now, but still gets its receipt.
        bool is_repeat = store_has_receipt(game->store, slot, header->hash);
        if (!is_repeat)
            *error = refusal;
        return is_repeat;
    }
    store_put_envelope(game->store, slot, header->revision, header->ready, header->hash,
                       submission->bytes);
    game->change = larger(game->change, CHANGE_ORDERS);
    return game_play_on(game, error);
}

bool game_submit(Game *game, int seat, Bytes envelope, Error *error)
{
    return game_accept(game, &(Submission){seat, envelope}, error);
}

bool game_stored_facts(const Game *game, int viewer, int turn, StoredFacts *stored, Error *error)
{
    int now = game->chain->wait.place.turn;
    if (turn != LATEST_TURN && turn > now)
        return refuse(error, ERROR_NOT_FOUND, "there is no turn %d: the game is at turn %d", turn,
                      now);
    return store_facts(game->arena, game->store, game->number, viewer, turn, stored) ||
           refuse(error, ERROR_INTERNAL, "game %.8s has lost its facts", game->chain->id.text);
}

const Facts *game_facts(const Game *game, int viewer, int turn, const Ruleset **rules, Error *error)
{
    StoredFacts stored = {0};
    *rules = chain_rules(game->chain, error);
    if (!*rules || !game_stored_facts(game, viewer, turn, &stored, error))
        return NULL;
    const Facts *facts = facts_load(game->arena, *rules, stored.bytes);
    if (!facts)
        refuse(error, ERROR_INTERNAL, "game %.8s has damaged facts", game->chain->id.text);
    return facts;
}
