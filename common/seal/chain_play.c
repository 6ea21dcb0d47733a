// The entries of play: windows, the steps between them, and the end.
#include "seal/chain_entries.h"

#include <limits.h>

#include "rules/scenario.h"
#include "seal/dice.h"
#include "seal/envelope.h"

enum { MOST_PARTS = 16 };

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

void chain_take_opened(const Arrival *arrival)
{
    Chain *chain = arrival->chain;
    const Field *body = arrival->body;
    Wait wait = {.kind = WAIT_FOR_ORDERS, .place = rising_place(chain, body)};
    wait.window = kept_name(chain, field_at(body, "window"));
    wait.due = wire_seats(field_at(body, "due"), chain->seats);
    if (!wait.due)
        field_fail(body, "a window in which nobody is due is skipped, not opened");
    const Field *parts = field_at(body, "parts");
    for (int i = 0; i < field_count(parts, 1, MOST_PARTS); i++) {
        const Field *part = field_item(parts, i);
        PartShape shape = {.name = kept_name(chain, field_at(part, "name"))};
        shape.place = wire_place(part);
        shape.size = field_number(field_at(part, "size"), 0, LARGEST_PART);
        *APPEND(chain->arena, wait.shapes) = shape;
    }
    chain->wait = wait;
    chain->deadline = chain_read_deadline(chain, body);
    chain->closed_by_it = false;
    chain->opened = arrival->hash;
    chain->stage = STAGE_OPEN;
}

static bool holds_any(SealedParts parts, int custodian)
{
    FOR_EACH (const SealedPart, part, parts)
        if (part->custodian == custodian && !part->released)
            return true;
    return false;
}

// One that every seat has left is let go once it holds nothing.
static bool is_in_service(const Chain *chain, int custodian)
{
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].custodian == custodian)
            return true;
    return custodian == REFEREE_CUSTODIAN || holds_any(chain->wanted, custodian) ||
           holds_any(chain->held, custodian);
}

// Whose shares count is fixed here, before any of them is known.
static void start_step(const Arrival *arrival, SealedParts wanted)
{
    Chain *chain = arrival->chain;
    chain->stage = STAGE_STEP;
    chain->step++;
    chain->step_start = arrival->hash;
    chain->wanted = wanted;
    FOR_EACH (Custodian, custodian, chain->custodians) {
        custodian->awaited =
            custodian->committed && is_in_service(chain, INDEX_IN(chain->custodians, custodian));
        custodian->released = false;
    }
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

// By the referee's word. A custodian asks its own clock as well.
static bool is_past_deadline(const Arrival *arrival)
{
    return chain_deadline_runs(arrival->chain) &&
           !instant_is_before(wire_instant(field_at(arrival->body, "time")),
                              arrival->chain->deadline);
}

static SeatSet take_header(const Arrival *arrival, const Field *field, SealedParts *wanted)
{
    Chain *chain = arrival->chain;
    Signed signed_text = wire_signed(field);
    Header header;
    if (!header_read(field->arena, chain, signed_text, &header, field->error) ||
        (arrival->check_signatures && !header_check_signature(chain, &header, field->error)) ||
        !header_fits_window(chain, &header, field->error))
        return 0;
    if (!header.ready && !is_past_deadline(arrival))
        field_fail(field, "the window is closed on a draft");
    chain->closed_by_it |= !header.ready;
    FOR_EACH (SealedPart, part, header.parts) {
        part->name = text_copy(chain->arena, part->name);
        if (text_equal(part->name, OPEN_PART))
            *APPEND(chain->arena, *wanted) = *part;
        else if (!text_equal(part->name, NOTES_PART))
            *APPEND(chain->arena, chain->held) = *part;
    }
    return seat_bit(header.seat);
}

void chain_take_closed(const Arrival *arrival)
{
    Chain *chain = arrival->chain;
    const Field *body = arrival->body;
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
        SeatSet seat = take_header(arrival, field_item(headers, i), &wanted);
        if (seat <= sent)
            field_fail(headers, "are not one for each seat, in seat order");
        sent |= seat;
    }
    if (chain->paused)
        field_fail(body, "the window is closed while the game is paused");
    if (sent != chain->wait.due && !is_past_deadline(arrival))
        field_fail(body, "the window is closed before every seat that is due is ready");
    chain->missed = (chain->missed | chain->wait.due) & ~sent;
    chain->closed_by_it |= sent != chain->wait.due;
    start_step(arrival, wanted);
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

void chain_take_called(const Arrival *arrival)
{
    Chain *chain = arrival->chain;
    const Field *parts = field_at(arrival->body, "parts");
    SealedParts wanted = {0};
    chain->wait = (Wait){.kind = WAIT_FOR_PARTS, .place = chain->closed, .window = ""};
    for (int i = 0; i < field_count(parts, 1, MOST_SEATS * MOST_PARTS); i++) {
        SealedPart *part = find_part(chain, chain->held, field_item(parts, i));
        if (!part)
            return;
        *APPEND(chain->arena, wanted) = *part;
        *APPEND(chain->arena, chain->wait.called) = (Part){part->seat, part->name};
        part->released = true; // So that it is never called again.
    }
    start_step(arrival, wanted);
}

void chain_take_released(const Arrival *arrival)
{
    Chain *chain = arrival->chain;
    const Field *body = arrival->body;
    Signed signed_text = wire_signed(field_at(body, "release"));
    const Field *release = statement_read(body->arena, signed_text, chain->id, body->error);
    SigningKey key = wire_signing_key(field_at(release, "custodian"));
    int number = chain_find_custodian(chain, key);
    Custodian *custodian = &chain->custodians.items[larger(0, number)];
    if (number == NONE || !custodian->awaited || custodian->released)
        field_fail(body, "this step does not wait for that custodian");
    if (arrival->check_signatures || number != REFEREE_CUSTODIAN)
        statement_check(signed_text, "release", key, body->error);
    if (!hash_equal(wire_hash(field_at(release, "head")), chain->step_start))
        field_fail(body, "this release was made for another step");
    const Field *parts = field_at(release, "parts");
    for (int i = 0, last = NONE; i < field_count(parts, 0, chain->wanted.count); i++) {
        SealedPart *part = find_part(chain, chain->wanted, field_item(parts, i));
        if (!part)
            return;
        if (part->custodian != number || INDEX_IN(chain->wanted, part) < last)
            field_fail(parts, "are not that custodian's, in the order asked for");
        part->released = true;
        last = INDEX_IN(chain->wanted, part);
    }
    FOR_EACH (const SealedPart, part, chain->wanted)
        if (number == REFEREE_CUSTODIAN && part->custodian == number && !part->released)
            field_fail(body, "the referee has kept back a part that it holds");
    custodian->released = true;
    custodian->spent = custodian->commitment;
    custodian->anchor = chain->step_start;
    custodian->commitment = wire_hash(field_at(release, "next"));
    custodian->secrets = wire_hash(field_at(release, "secrets"));
}

static Shares read_shares(const Chain *chain, const Field *list)
{
    Shares shares = {0};
    FOR_EACH (const Custodian, custodian, chain->custodians) {
        if (!custodian->awaited)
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

void chain_take_resolved(const Arrival *arrival)
{
    Chain *chain = arrival->chain;
    const Field *body = arrival->body;
    Outcome *outcome = &chain->outcome;
    if (!chain_step_is_released(chain))
        field_fail(body, "the step is resolved before every custodian has released");
    field_number(field_at(body, "step"), chain->step, chain->step);
    Shares shares = read_shares(chain, field_at(body, "shares"));
    outcome->seed = dice_seed(chain->id, chain->step, shares);
    outcome->dice = field_number(field_at(body, "dice"), outcome->dice, chain->step ? INT_MAX : 0);
    outcome->state = wire_hash(field_at(body, "state"));
    const Field *facts = field_at(body, "facts");
    for (int i = 0; i < field_count(facts, 1 + chain->seats.count, 1 + chain->seats.count); i++)
        outcome->facts[i] = wire_hash(field_item(facts, i));
    chain->safe_steps += shares.count > 1;
    chain->stage = STAGE_RESOLVED;
}

void chain_take_ended(const Arrival *arrival)
{
    Chain *chain = arrival->chain;
    chain->wait = (Wait){.kind = WAIT_FOR_NOTHING, .place = chain->closed, .window = ""};
    chain->wait.winners = wire_seats(field_at(arrival->body, "winners"), chain->seats);
    chain->wait.result = kept_name(chain, field_at(arrival->body, "result"));
    chain->held.count = 0;
    chain->stage = STAGE_ENDED;
}

void chain_take_disclosed(const Arrival *arrival)
{
    Chain *chain = arrival->chain;
    field_number(field_at(arrival->body, "step"), chain->disclosed, chain->disclosed);
    if (chain->disclosed++ == chain->step)
        chain->stage = STAGE_DISCLOSED;
}
