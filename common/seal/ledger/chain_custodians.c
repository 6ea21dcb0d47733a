// Which custodians play waits for, what they send, and what becomes of one that stays silent.
#include "seal/ledger/chain_entries.h"

#include "seal/ledger/envelope.h"
#include "seal/ledger/table.h"

int chain_find_custodian(const Chain *chain, SigningKey key)
{
    FOR_EACH (const Custodian, custodian, chain->custodians)
        if (signing_key_equal(custodian->keys.signing, key))
            return INDEX_IN(chain->custodians, custodian);
    return NONE;
}

SeatSet chain_custodian_seats(const Chain *chain, int custodian)
{
    if (chain->custodians.items[custodian].is_table_key)
        return table_holders(chain, custodian) & ~chain->custodians.items[custodian].released_by;
    SeatSet seats = 0;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].custodian == custodian)
            seats |= seat_bit(seat);
    return seats & chain_people(chain);
}

// A table key never does: it commits only once, as it is made.
bool chain_serves_a_seat(const Chain *chain, int custodian)
{
    return custodian == REFEREE_CUSTODIAN || (!chain->custodians.items[custodian].is_table_key &&
                                              chain_custodian_seats(chain, custodian));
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
        bool has_work = chain_serves_a_seat(chain, i) || holds || seats_held(chain->held, i);
        custodian->shares =
            custodian->is_table_key ? i == chain->table.current : custodian->committed && has_work;
        custodian->awaited = custodian->shares || holds;
        custodian->released = custodian->gave_share = custodian->dismissed = false;
        custodian->released_by = 0;
    }
}

// A holder of a table key who leaves something out may be lying, so the step waits until that has
// come or every holder has tried.
bool chain_step_lacks(const Chain *chain, int custodian)
{
    const Custodian *from = &chain->custodians.items[custodian];
    if (!from->awaited || !from->is_table_key)
        return from->awaited && !from->released;
    return ((from->shares && !from->gave_share) || seats_held(chain->step.parts, custodian)) &&
           chain_custodian_seats(chain, custodian);
}

bool chain_step_awaits(const Chain *chain, int custodian)
{
    return chain->stage == STAGE_STEP && chain_step_lacks(chain, custodian);
}

bool chain_awaits_custodian(const Chain *chain, int custodian)
{
    return chain_step_awaits(chain, custodian) ||
           (!chain_is_over(chain) && !chain->custodians.items[custodian].committed &&
            chain_serves_a_seat(chain, custodian));
}

bool chain_employs_custodian(const Chain *chain, int custodian)
{
    if (chain->custodians.items[custodian].is_table_key)
        return false;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].custodian == custodian)
            return true;
    return chain_step_awaits(chain, custodian) || seats_held(chain->held, custodian);
}

// Without this, only a deadline could free a game from a custodian that is lost.
void chain_dismiss_custodians(Chain *chain, int seat)
{
    for (int i = REFEREE_CUSTODIAN + 1; i < chain->custodians.count; i++) {
        Custodian *custodian = &chain->custodians.items[i];
        SeatSet interested = chain_custodian_seats(chain, i) | seats_held(chain->step.parts, i);
        custodian->dismissed |=
            !custodian->is_table_key && !(interested & ~seat_bit(seat) & chain_people(chain));
        custodian->released_by &= ~seat_bit(seat);
    }
}

bool chain_step_may_resolve(const Chain *chain, Instant time)
{
    bool is_late = chain_deadline_runs(chain) && !instant_is_before(time, chain->pace.deadline);
    for (int i = 0; i < chain->custodians.count; i++)
        if (chain_step_lacks(chain, i) &&
            (i == REFEREE_CUSTODIAN || !(is_late || chain->custodians.items[i].dismissed)))
            return false;
    return true;
}

void chain_ask_commitment(const NewEntry *entry, Custodian *custodian)
{
    custodian->committed = false;
    custodian->asked = entry->hash;
}

// Says whose parts a step went on without, and whose device or keyholder had their keys.
static void report_void_parts(Chain *chain)
{
    FOR_EACH (const SealedPart, part, chain->step.parts) {
        const Custodian *custodian = &chain->custodians.items[part->custodian];
        if (part->released || part->is_void)
            continue;
        // An author's own device can always give the key, so if it did not, nobody else is at
        // fault.
        bool is_own_fault =
            !custodian->is_table_key || custodian->released_by & seat_bit(part->seat);
        SeatSet answerable = is_own_fault          ? seat_bit(part->seat)
                             : custodian->released ? custodian->released_by
                                                   : table_holders(chain, part->custodian);
        chain_add_news(chain, (News){custodian->released ? NEWS_LEFT_OUT : NEWS_VOID,
                                     .seats = seat_bit(part->seat), .others = answerable,
                                     .part = part->name});
    }
}

void chain_drop_silent_custodians(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    News news = {NEWS_SHORT};
    chain->outcome.is_short = false;
    for (int i = 0; i < chain->custodians.count; i++) {
        Custodian *custodian = &chain->custodians.items[i];
        if (chain_step_lacks(chain, i) && !custodian->dismissed)
            chain->pace.lapsed_by = news.deadline = chain->pace.deadline;
        if (!custodian->awaited ||
            (custodian->released && custodian->gave_share == custodian->shares))
            continue;
        chain->outcome.is_short = true;
        news.seats |= chain_custodian_seats(chain, i);
        if (!custodian->is_table_key)
            news.seats |= seats_held(chain->step.parts, i);
        else if (custodian->released)
            news.seats |= seat_bit(custodian->committer); // Its commitment fits nobody's share.
        // The referee may have seen the missed share, so it is never used.
        chain_ask_commitment(entry, custodian);
    }
    if (chain->outcome.is_short)
        chain_add_news(chain, news);
    report_void_parts(chain);
}

void chain_take_committed(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    Signed signed_text = wire_signed(field_at(body, "commitment"));
    const Field *statement =
        statement_read(body->arena, signed_text, chain->id, chain->terms.format, body->error);
    SigningKey key = wire_signing_key(field_at(statement, "custodian"));
    int number = chain_find_custodian(chain, key);
    if (number == NONE || chain->custodians.items[number].committed ||
        chain->custodians.items[number].is_table_key) {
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

// A table key's release is signed by the seat that sends it, so that a lie has a name. Returns that
// seat, or NONE for any other custodian.
static int take_release_signer(const NewEntry *entry, Signed text, const Field *release, int number)
{
    Chain *chain = entry->chain;
    Custodian *custodian = &chain->custodians.items[number];
    if (!custodian->is_table_key) {
        if (entry->check_signatures || number != REFEREE_CUSTODIAN)
            statement_check(text, "release", custodian->keys.signing, release->error);
        return NONE;
    }
    int seat = wire_seat(field_at(release, "seat"), chain->seats);
    if (!(chain_custodian_seats(chain, number) & seat_bit(seat)))
        field_fail(release, "that seat does not hold this table key, or has released it already");
    statement_check(text, "release", chain->occupants[seat].keys.signing, release->error);
    custodian->released_by |= seat_bit(seat);
    return seat;
}

// Marks the parts that a release lists.
static void take_released_parts(Chain *chain, const Field *list, int number)
{
    int count = field_count(list, 0, chain->step.parts.count);
    int taken = 0;
    FOR_EACH (SealedPart, part, chain->step.parts) {
        if (part->custodian != number || part->is_void)
            continue;
        const Field *item = field_item(list, taken);
        bool is_listed = taken < count &&
                         wire_seat(field_at(item, "seat"), chain->seats) == part->seat &&
                         text_equal(field_text(field_at(item, "name")), part->name);
        taken += is_listed;
        part->released |= is_listed;
    }
    if (taken < count)
        field_fail(list, "are not that custodian's, in the order asked for");
}

static void take_share(Chain *chain, const Field *release, Custodian *custodian, int seat)
{
    custodian->gave_share = true;
    custodian->spent = custodian->commitment;
    custodian->anchor = chain->step.start;
    custodian->commitment = wire_hash(field_at(release, "next"));
    custodian->committer = larger(0, seat);
}

void chain_take_released(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    Signed text = wire_signed(field_at(body, "release"));
    const Field *release =
        statement_read(body->arena, text, chain->id, chain->terms.format, body->error);
    int number = chain_find_custodian(chain, wire_signing_key(field_at(release, "custodian")));
    if (number == NONE || !chain_step_lacks(chain, number)) {
        field_fail(body, "this step does not wait for that custodian");
        return;
    }
    Custodian *custodian = &chain->custodians.items[number];
    int seat = take_release_signer(entry, text, release, number);
    if (!hash_equal(wire_hash(field_at(release, "head")), chain->step.start))
        field_fail(body, "this release was made for another step");
    take_released_parts(chain, field_at(release, "parts"), number);
    if (number == REFEREE_CUSTODIAN && seats_held(chain->step.parts, number))
        field_fail(body, "the referee has kept back a part that it holds");
    bool has_share =
        custodian->shares && (!custodian->is_table_key || field_present(field_at(release, "next")));
    custodian->released = true;
    custodian->secrets = wire_hash(field_at(release, "secrets"));
    if (has_share && !custodian->gave_share)
        take_share(chain, release, custodian, seat);
}
