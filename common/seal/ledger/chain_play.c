// The entries of play: windows, the steps between them, and the end.
#include "seal/ledger/chain_entries.h"

#include <limits.h>

#include "rules/scenario.h"
#include "seal/basics/dice.h"
#include "seal/ledger/envelope.h"

static const char *kept_name(Chain *chain, const Field *field)
{
    return text_copy(chain->arena, field_title(field));
}

static Place rising_place(const Chain *chain, const Field *body)
{
    Place place = wire_place(body);
    if (place_compare(place, chain->closed) <= 0)
        field_fail(body, "this window does not come after the last one closed");
    return place;
}

void chain_take_opened(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    rising_place(chain, body);
    Wait wait = wire_window(chain->arena, body, chain->seats);
    if (!wait.due)
        field_fail(body, "a window in which nobody is due is skipped, not opened");
    if (chain->stage == STAGE_RETURNED && place_compare(wait.place, chain->wait.place) != 0)
        field_fail(body, "this is not the window that play went back to");
    // An offer of a draw stands for the turn in which it was made.
    for (int seat = 0; seat < chain->seats.count; seat++)
        chain->occupants[seat].offers_draw &= wait.place.turn == chain->wait.place.turn;
    chain->wait = wait;
    chain_set_deadline(entry, chain_read_deadline(entry));
    if (chain->pace.awaits_agreement && instant_is_set(chain->pace.deadline))
        field_fail(body, "no deadline runs until the players have agreed to go back");
    chain->pace.closed_by = (Instant){0};
    chain->opened = entry->hash;
    chain->stage = STAGE_OPEN;
    chain_drop_idle_table_keys(chain);
    chain_note_checkpoint(chain);
}

static void start_step(const NewEntry *entry, SealedParts wanted)
{
    Chain *chain = entry->chain;
    chain->stage = STAGE_STEP;
    chain->step = (CurrentStep){chain->step.number + 1, NONE, entry->hash, wanted};
    chain_set_deadline(entry, chain_read_deadline(entry));
    chain_await_custodians(chain);
    if (!chain->custodians.items[REFEREE_CUSTODIAN].shares)
        field_fail(entry->body, "a step begins before the referee has committed to its share");
}

// Parts whose place has gone by uncalled stay sealed for ever.
static void close_place(Chain *chain, Place place)
{
    int kept = 0;
    FOR_EACH (const SealedPart, part, chain->held)
        if (place_compare(part->place, place) >= 0)
            chain->held.items[kept++] = *part;
    chain->held.count = kept;
    chain->closed = place;
}

// True if the deadline has come by the entry's own time, which is the referee's word. A custodian
// asks its own clock as well.
static bool is_past_deadline(const NewEntry *entry)
{
    return chain_deadline_runs(entry->chain) &&
           !instant_is_before(wire_instant(field_at(entry->body, "time")),
                              entry->chain->pace.deadline);
}

static SeatSet take_header(const NewEntry *entry, const Field *field, SealedParts *wanted)
{
    Chain *chain = entry->chain;
    Header header;
    if (!wire_header(field, chain, &header) ||
        (entry->check_signatures && !header_check_signature(chain, &header, field->error)) ||
        !header_fits_window(chain, &header, field->error))
        return 0;
    if (!header.ready && !is_past_deadline(entry))
        field_fail(field, "the window is closed on a draft");
    if (!header.ready)
        chain->pace.closed_by = chain->pace.deadline;
    FOR_EACH (SealedPart, part, header.parts) {
        part->name = text_copy(chain->arena, part->name);
        if (text_equal(part->name, OPEN_PART))
            *APPEND(chain->arena, *wanted) = *part;
        else if (!text_equal(part->name, NOTES_PART))
            *APPEND(chain->arena, chain->held) = *part;
    }
    return seat_bit(header.seat);
}

void chain_take_closed(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    const Field *headers = field_at(body, "headers");
    bool skipped = chain->stage != STAGE_OPEN;
    int count = field_count(headers, 0, skipped ? 0 : chain->seats.count);
    Place place = rising_place(chain, body);
    close_place(chain, place);
    if (skipped)
        return;
    if (place_compare(place, chain->wait.place) != 0)
        field_fail(body, "this closes another window than the one that is open");
    SealedParts wanted = {0};
    SeatSet sent = 0;
    for (int i = 0; i < count; i++) {
        SeatSet seat = take_header(entry, field_item(headers, i), &wanted);
        if (seat <= sent)
            field_fail(headers, "are not one for each seat, in seat order");
        sent |= seat;
    }
    if (chain_is_on_hold(chain))
        field_fail(body, "the window is closed while the game is paused");
    if (sent != chain->wait.due && !is_past_deadline(entry))
        field_fail(body, "the window is closed before every seat that is due is ready");
    // A window that was left to the bot is neither a miss nor a return.
    SeatSet asked = wait_asked(&chain->wait);
    chain->pace.missed = (chain->pace.missed & ~asked) | (asked & ~sent);
    if (sent != chain->wait.due)
        chain->pace.closed_by = chain->pace.deadline;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (asked & seat_bit(seat))
            chain->occupants[seat].misses =
                sent & seat_bit(seat) ? 0 : chain->occupants[seat].misses + 1;
    start_step(entry, wanted);
}

static SealedPart *find_part(const Chain *chain, SealedParts parts, const Field *field)
{
    int seat = wire_seat(field_at(field, "seat"), chain->seats);
    const char *name = field_text(field_at(field, "name"));
    FOR_EACH (SealedPart, part, parts)
        if (part->seat == seat && text_equal(part->name, name) && !part->released &&
            place_compare(part->place, chain->closed) == 0)
            return part;
    field_fail(field, "no such part may be opened now");
    return NULL;
}

void chain_take_called(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *parts = field_at(entry->body, "parts");
    SealedParts wanted = {0};
    chain->wait = (Wait){.kind = WAIT_FOR_PARTS, .place = chain->closed, .window = ""};
    for (int i = 0; i < field_count(parts, 1, MOST_SEATS * MOST_SHAPES); i++) {
        SealedPart *part = find_part(chain, chain->held, field_item(parts, i));
        if (!part)
            return;
        *APPEND(chain->arena, wanted) = *part;
        *APPEND(chain->arena, chain->wait.called) = (Part){part->seat, part->name};
        part->released = true; // So that it is never called again.
    }
    start_step(entry, wanted);
}

static Shares read_shares(const Chain *chain, const Field *list)
{
    Shares shares = {0};
    FOR_EACH (const Custodian, custodian, chain->custodians) {
        if (!custodian->gave_share)
            continue;
        const Field *field = field_item(list, shares.count);
        Secret share = wire_secret(field);
        if (!hash_equal(share_commitment(share), custodian->spent))
            field_fail(field, "this dice share is not the one that was committed to");
        *APPEND(list->arena, shares) = share;
    }
    field_count(list, shares.count, shares.count);
    return shares;
}

void chain_take_resolved(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    Outcome *outcome = &chain->outcome;
    if (!chain_step_may_resolve(chain, wire_instant(field_at(body, "time"))))
        field_fail(body, "the step is resolved before every custodian has released");
    field_number(field_at(body, "step"), chain->step.number, chain->step.number);
    Shares shares = read_shares(chain, field_at(body, "shares"));
    outcome->seed = dice_seed(chain->id, chain->step.number, shares);
    outcome->dice = field_number(field_at(body, "dice"), outcome->dice,
                                 chain->stage == STAGE_STEP ? INT_MAX : outcome->dice);
    outcome->closed = chain->closed;
    outcome->state = wire_hash(field_at(body, "state"));
    const Field *facts = field_at(body, "facts");
    for (int i = 0; i < field_count(facts, 1 + chain->seats.count, 1 + chain->seats.count); i++)
        outcome->facts[i] = wire_hash(field_item(facts, i));
    chain_drop_silent_custodians(entry);
    // In a short step the host may have seen both results, and picked one.
    outcome->is_safe = shares.count > 1 && !outcome->is_short && !chain->step.is_tainted;
    chain->safe_steps += outcome->is_safe;
    chain->stage = chain->step.returns_to == NONE ? STAGE_RESOLVED : STAGE_RETURNED;
}

void chain_take_ended(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    SeatSet winners = wire_seats(field_at(body, "winners"), chain->seats);
    const char *result = kept_name(chain, field_at(body, "result"));
    if (!chain->ended_early)
        chain->wait = (Wait){WAIT_FOR_NOTHING, chain->closed, "", .winners = winners, result};
    else if (winners != chain->wait.winners)
        field_fail(body, "these are not the winners that were decided on");
    chain->held.count = 0;
    chain->stage = STAGE_ENDED;
}

void chain_take_disclosed(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    field_number(field_at(entry->body, "step"), chain->disclosed, chain->disclosed);
    if (chain->disclosed++ == chain->step.number)
        chain->stage = STAGE_DISCLOSED;
}
