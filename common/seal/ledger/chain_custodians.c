// Which custodians play waits for, what they send, and what becomes of one that stays silent.
#include "seal/ledger/chain_entries.h"

int chain_find_custodian(const Chain *chain, SigningKey key)
{
    FOR_EACH (const Custodian, custodian, chain->custodians)
        if (signing_key_equal(custodian->keys.signing, key))
            return INDEX_IN(chain->custodians, custodian);
    return NONE;
}

static SeatSet seats_served(const Chain *chain, int custodian)
{
    SeatSet seats = 0;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].custodian == custodian)
            seats |= seat_bit(seat);
    return seats & chain_people(chain);
}

bool chain_serves_a_seat(const Chain *chain, int custodian)
{
    return custodian == REFEREE_CUSTODIAN || seats_served(chain, custodian);
}

// The seats whose parts a custodian has yet to release.
static SeatSet seats_held(SealedParts parts, int custodian)
{
    SeatSet seats = 0;
    FOR_EACH (const SealedPart, part, parts)
        if (part->custodian == custodian && !part->released && !part->is_void)
            seats |= seat_bit(part->seat);
    return seats;
}

// Whose shares count is fixed here, before any of them is known. A custodian that every seat has
// left is let go once it holds nothing.
void chain_await_custodians(Chain *chain)
{
    for (int i = 0; i < chain->custodians.count; i++) {
        Custodian *custodian = &chain->custodians.items[i];
        bool holds = seats_held(chain->step.parts, i);
        custodian->shares = custodian->committed &&
                            (chain_serves_a_seat(chain, i) || holds || seats_held(chain->held, i));
        custodian->awaited = custodian->shares || holds;
        custodian->released = custodian->dismissed = false;
    }
}

static bool is_silent(const Custodian *custodian)
{
    return custodian->awaited && !custodian->released;
}

bool chain_step_awaits(const Chain *chain, int custodian)
{
    return chain->stage == STAGE_STEP && is_silent(&chain->custodians.items[custodian]);
}

bool chain_awaits_custodian(const Chain *chain, int custodian)
{
    return chain_step_awaits(chain, custodian) ||
           (!chain_is_over(chain) && !chain->custodians.items[custodian].committed &&
            chain_serves_a_seat(chain, custodian));
}

bool chain_employs_custodian(const Chain *chain, int custodian)
{
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].custodian == custodian)
            return true;
    return chain_step_awaits(chain, custodian) || seats_held(chain->held, custodian);
}

// Without this, only a deadline could free a game from a custodian that is lost.
void chain_dismiss_custodians(Chain *chain, int seat)
{
    for (int i = 0; i < chain->custodians.count; i++) {
        SeatSet clients = seats_served(chain, i) | seats_held(chain->step.parts, i);
        if (i != REFEREE_CUSTODIAN && !(clients & ~seat_bit(seat) & chain_people(chain)))
            chain->custodians.items[i].dismissed = true;
    }
}

bool chain_step_may_resolve(const Chain *chain, Instant time)
{
    bool is_late = chain_deadline_runs(chain) && !instant_is_before(time, chain->pace.deadline);
    for (int i = 0; i < chain->custodians.count; i++)
        if (is_silent(&chain->custodians.items[i]) &&
            (i == REFEREE_CUSTODIAN || !(is_late || chain->custodians.items[i].dismissed)))
            return false;
    return true;
}

void chain_ask_commitment(const NewEntry *entry, Custodian *custodian)
{
    custodian->committed = false;
    custodian->asked = entry->hash;
}

void chain_drop_silent_custodians(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    News news = {NEWS_SHORT};
    chain->outcome.is_short = false;
    for (int i = 0; i < chain->custodians.count; i++) {
        if (!is_silent(&chain->custodians.items[i]))
            continue;
        chain->outcome.is_short = true;
        news.seats |= seats_served(chain, i) | seats_held(chain->step.parts, i);
        if (!chain->custodians.items[i].dismissed)
            chain->pace.lapsed_by = news.deadline = chain->pace.deadline;
        // The referee may have seen the missed share, so it is never used.
        chain_ask_commitment(entry, &chain->custodians.items[i]);
    }
    if (chain->outcome.is_short)
        chain_add_news(chain, news);
}

void chain_take_committed(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    Signed signed_text = wire_signed(field_at(body, "commitment"));
    const Field *statement = statement_read(body->arena, signed_text, chain->id, body->error);
    SigningKey key = wire_signing_key(field_at(statement, "custodian"));
    int number = chain_find_custodian(chain, key);
    if (number == NONE || chain->custodians.items[number].committed) {
        field_fail(body, "no seat waits for this custodian to commit");
        return;
    }
    Custodian *custodian = &chain->custodians.items[number];
    // Without this check an old commitment, whose share is long since known, could be entered
    // again.
    if (!hash_equal(wire_hash(field_at(statement, "answers")), custodian->asked))
        field_fail(body, "this commitment was made for an earlier chain of shares");
    custodian->committed = statement_check(signed_text, "commitment", key, body->error);
    custodian->anchor = wire_hash(field_at(statement, "head"));
    custodian->commitment = wire_hash(field_at(statement, "commitment"));
}

void chain_take_released(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    Signed signed_text = wire_signed(field_at(body, "release"));
    const Field *release = statement_read(body->arena, signed_text, chain->id, body->error);
    SigningKey key = wire_signing_key(field_at(release, "custodian"));
    int number = chain_find_custodian(chain, key);
    Custodian *custodian = &chain->custodians.items[larger(0, number)];
    if (number == NONE || !is_silent(custodian))
        field_fail(body, "this step does not wait for that custodian");
    if (entry->check_signatures || number != REFEREE_CUSTODIAN)
        statement_check(signed_text, "release", key, body->error);
    if (!hash_equal(wire_hash(field_at(release, "head")), chain->step.start))
        field_fail(body, "this release was made for another step");
    const Field *parts = field_at(release, "parts");
    for (int i = 0, last = NONE; i < field_count(parts, 0, chain->step.parts.count); i++) {
        SealedPart *part = chain_find_part(chain, chain->step.parts, field_item(parts, i));
        if (!part)
            return;
        if (part->custodian != number || part->is_void || INDEX_IN(chain->step.parts, part) < last)
            field_fail(parts, "are not that custodian's, in the order asked for");
        part->released = true;
        last = INDEX_IN(chain->step.parts, part);
    }
    if (number == REFEREE_CUSTODIAN && seats_held(chain->step.parts, number))
        field_fail(body, "the referee has kept back a part that it holds");
    custodian->released = true;
    custodian->secrets = wire_hash(field_at(release, "secrets"));
    if (!custodian->shares)
        return;
    custodian->spent = custodian->commitment;
    custodian->anchor = chain->step.start;
    custodian->commitment = wire_hash(field_at(release, "next"));
}
