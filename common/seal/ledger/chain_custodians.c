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
        return table_holders(chain, custodian);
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
        custodian->released = custodian->gave_share = false;
        custodian->dismissed = custodian->is_table_key && !table_holders(chain, i);
    }
}

static bool author_has_left(const Chain *chain, const SealedPart *part)
{
    return chain->occupants[part->seat].resigned || chain_had_key(chain, part->seat, part->author);
}

// True if a step lacks something from a custodian that may yet come. A guardian who leaves
// something out of a release may be lying, so the step waits for another to send it.
static bool is_outstanding(const Chain *chain, int number)
{
    const Custodian *custodian = &chain->custodians.items[number];
    if (!custodian->awaited || !custodian->released || !custodian->is_table_key)
        return custodian->awaited && !custodian->released;
    FOR_EACH (const SealedPart, part, chain->step.parts)
        if (part->custodian == number && !part->released && !part->is_void &&
            !author_has_left(chain, part))
            return true;
    return custodian->shares && !custodian->gave_share && custodian->committer != NONE;
}

bool chain_step_awaits(const Chain *chain, int custodian)
{
    return chain->stage == STAGE_STEP && is_outstanding(chain, custodian);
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
        SeatSet interested = chain_custodian_seats(chain, i) |
                             (custodian->is_table_key ? 0 : seats_held(chain->step.parts, i));
        custodian->dismissed |= !(interested & ~seat_bit(seat) & chain_people(chain));
        if (custodian->committer == seat)
            custodian->committer = NONE;
    }
}

bool chain_step_may_resolve(const Chain *chain, Instant time)
{
    bool is_late = chain_deadline_runs(chain) && !instant_is_before(time, chain->pace.deadline);
    for (int i = 0; i < chain->custodians.count; i++)
        if (is_outstanding(chain, i) &&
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
        SeatSet answerable = !custodian->is_table_key ? seat_bit(part->seat)
                             : custodian->released    ? seat_bit(custodian->released_by)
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
        if (is_outstanding(chain, i) && !custodian->dismissed)
            chain->pace.lapsed_by = news.deadline = chain->pace.deadline;
        if (!custodian->awaited ||
            (custodian->released && custodian->gave_share == custodian->shares))
            continue;
        chain->outcome.is_short = true;
        news.seats |= chain_custodian_seats(chain, i) |
                      (custodian->is_table_key ? 0 : seats_held(chain->step.parts, i));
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

// A table key's release is signed by the seat that sends it, so that a lie has a name.
static void check_release_signer(const NewEntry *entry, Signed text, const Field *release,
                                 int number)
{
    Chain *chain = entry->chain;
    Custodian *custodian = &chain->custodians.items[number];
    SigningKey signer = custodian->keys.signing;
    if (custodian->is_table_key) {
        custodian->released_by = wire_seat(field_at(release, "seat"), chain->seats);
        signer = chain->occupants[custodian->released_by].keys.signing;
        if (!table_copy(chain, number, custodian->released_by))
            field_fail(release, "that seat does not hold this table key");
    }
    if (entry->check_signatures || number != REFEREE_CUSTODIAN)
        statement_check(text, "release", signer, release->error);
}

// Marks the parts that a release lists, and returns how many of them no earlier release had.
static int take_released_parts(Chain *chain, const Field *list, int number)
{
    int count = field_count(list, 0, chain->step.parts.count);
    int taken = 0;
    int added = 0;
    FOR_EACH (SealedPart, part, chain->step.parts) {
        if (part->custodian != number || part->is_void)
            continue;
        const Field *item = field_item(list, taken);
        bool is_listed = taken < count &&
                         wire_seat(field_at(item, "seat"), chain->seats) == part->seat &&
                         text_equal(field_text(field_at(item, "name")), part->name);
        if (part->released && !is_listed)
            field_fail(list, "lack a part that an earlier release had");
        taken += is_listed;
        added += is_listed && !part->released;
        part->released = is_listed;
    }
    if (taken < count)
        field_fail(list, "are not that custodian's, in the order asked for");
    return added;
}

static void take_share(Chain *chain, const Field *release, Custodian *custodian)
{
    custodian->gave_share = true;
    custodian->spent = custodian->commitment;
    custodian->spent_anchor = custodian->anchor;
    custodian->anchor = chain->step.start;
    custodian->commitment = wire_hash(field_at(release, "next"));
    custodian->committer = custodian->released_by;
}

void chain_take_released(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    Signed text = wire_signed(field_at(body, "release"));
    const Field *release =
        statement_read(body->arena, text, chain->id, chain->terms.format, body->error);
    int number = chain_find_custodian(chain, wire_signing_key(field_at(release, "custodian")));
    if (number == NONE || !is_outstanding(chain, number)) {
        field_fail(body, "this step does not wait for that custodian");
        return;
    }
    Custodian *custodian = &chain->custodians.items[number];
    check_release_signer(entry, text, release, number);
    if (!hash_equal(wire_hash(field_at(release, "head")), chain->step.start))
        field_fail(body, "this release was made for another step");
    bool adds_parts = take_released_parts(chain, field_at(release, "parts"), number) > 0;
    if (number == REFEREE_CUSTODIAN && seats_held(chain->step.parts, number))
        field_fail(body, "the referee has kept back a part that it holds");
    bool has_share =
        custodian->shares && (!custodian->is_table_key || field_present(field_at(release, "next")));
    bool adds_share = has_share && !custodian->gave_share;
    bool is_fuller = (has_share || !custodian->gave_share) && (adds_parts || adds_share);
    if (custodian->released && !is_fuller && field_ok(body))
        refuse(body->error, ERROR_STALE_WINDOW,
               "a second release must have all that the first had, and more");
    custodian->released = true;
    custodian->secrets = wire_hash(field_at(release, "secrets"));
    if (adds_share)
        take_share(chain, release, custodian);
}
