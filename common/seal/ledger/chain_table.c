// The entries of table custody: new table keys, and the admission of newcomers.
#include "seal/ledger/chain_entries.h"

#include <limits.h>

#include "seal/ledger/table.h"

static KeyCopies copies_to_change(const Chain *chain)
{
    KeyCopies copies = {0};
    FOR_EACH (const KeyCopy, copy, chain->table.copies)
        *APPEND(chain->arena, copies) = *copy;
    return copies;
}

// A copy is of the new key, or of an earlier one that its maker holds and a guardian lacks.
static void take_copy(Chain *chain, const Field *field, int maker, int new_key)
{
    KeyCopy copy = {chain_find_custodian(chain, wire_signing_key(field_at(field, "key"))),
                    wire_seat(field_at(field, "seat"), chain->seats)};
    copy.tenure = chain->occupants[copy.seat].tenure;
    wire_fixed(field_at(field, "box"), &copy.box, sizeof copy.box);
    if (copy.custodian != new_key && !table_copy(chain, copy.custodian, maker))
        field_fail(field, "this is no table key that %s holds", chain->seats.items[maker]);
    else if (!((table_guardians(chain) | seat_bit(maker)) & seat_bit(copy.seat)) ||
             table_copy(chain, copy.custodian, copy.seat))
        field_fail(field, "that seat is not to be given this key");
    else
        *APPEND(chain->arena, chain->table.copies) = copy;
}

static bool may_make_key(const Chain *chain, const Field *statement, int maker)
{
    if (!(table_members(chain) & seat_bit(maker)))
        return field_fail(statement, "%s does not use table custody", chain->seats.items[maker]);
    // Its boxes were chosen for the guardians of that moment, and it must never be entered again.
    if (!hash_equal(wire_hash(field_at(statement, "head")), chain->head) && field_ok(statement))
        return refuse(statement->error, ERROR_STALE_WINDOW,
                      "the ledger has moved on since this key was made");
    return chain->occupants[maker].keys_made < MOST_TABLE_KEYS_IN_A_WINDOW ||
           field_fail(statement, "%s has made too many keys in one window",
                      chain->seats.items[maker]);
}

void chain_take_table(const NewEntry *entry)
{
    Chain *chain = entry->chain;
    const Field *body = entry->body;
    Signed text = wire_signed(field_at(body, "key"));
    const Field *statement =
        statement_read(body->arena, text, chain->id, chain->terms.format, body->error);
    field_allow(statement, "format game seat head keys proof commitment copies");
    int maker = wire_seat(field_at(statement, "seat"), chain->seats);
    Custodian key = {wire_keys(field_at(statement, "keys")),
                     .is_table_key = true,
                     .committed = true,
                     .anchor = chain->head,
                     .commitment = wire_hash(field_at(statement, "commitment")),
                     .maker = maker,
                     .committer = maker};
    if (!statement_check(text, "table-key", chain->occupants[maker].keys.signing, body->error) ||
        !may_make_key(chain, statement, maker))
        return;
    if (chain_find_custodian(chain, key.keys.signing) != NONE)
        field_fail(statement, "this key is not new");
    // Or a guardian could enter another's public key, which could then never be a custodian's.
    Signature proof;
    wire_fixed(field_at(statement, "proof"), &proof, sizeof proof);
    if (field_ok(body) && !signature_check(key.keys.signing, table_key_proof(chain, maker), proof))
        field_fail(statement, "the new key has not signed this");
    int number = chain->custodians.count;
    *APPEND(chain->arena, chain->custodians) = key;
    chain->occupants[maker].keys_made++;
    chain->table.copies = copies_to_change(chain);
    const Field *copies = field_at(statement, "copies");
    for (int i = 0; field_ok(body) && i < field_count(copies, 1, INT_MAX); i++)
        take_copy(chain, field_item(copies, i), maker, number);
    if (!table_key_is_fresh(chain, number, maker))
        field_fail(copies, "a new key is boxed to its maker and to every guardian");
    if (table_guardians(chain) & seat_bit(maker))
        chain->table.current = number;
}

void chain_take_admission(const NewEntry *entry, int guardian, const Field *request, News *news)
{
    Chain *chain = entry->chain;
    int seat = wire_seat(field_at(request, "newcomer"), chain->seats);
    Occupant *newcomer = &chain->occupants[seat];
    // The key is named, or the host could keep the request for the seat's next player.
    if (!(table_newcomers_for(chain, guardian) & seat_bit(seat)) ||
        !signing_key_equal(wire_signing_key(field_at(request, "key")), newcomer->keys.signing))
        field_fail(entry->body, "%s has no new player for you to admit", chain->seats.items[seat]);
    newcomer->admitted_by |= seat_bit(guardian);
    news->others = seat_bit(seat);
}

// Every guardian must agree, but one that has gone quiet and left its seat to a bot is not waited
// for.
static bool is_admitted(const Chain *chain, const Occupant *newcomer)
{
    SeatSet guardians = table_guardians(chain);
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (guardians & ~newcomer->admitted_by & seat_bit(seat) &&
            !chain->occupants[seat].standing_in)
            return false;
    return !guardians || guardians & newcomer->admitted_by;
}

void chain_review_table(Chain *chain)
{
    if (chain->terms.format < FORMAT_TABLE_CUSTODY)
        return;
    int for_people = 0;
    for (int seat = 0; seat < chain->seats.count; seat++) {
        Occupant *occupant = &chain->occupants[seat];
        for_people += occupant->kind != PLAYER_BOT;
        if (!occupant->is_newcomer || !(table_members(chain) & seat_bit(seat)) ||
            !is_admitted(chain, occupant))
            continue;
        if (!(occupant->admitted_by & ~chain->table.unvouched))
            chain->table.unvouched |= seat_bit(seat);
        occupant->is_newcomer = false;
    }
    // Bots take their seats before the first window opens.
    chain->table.has_company |= chain->stage != STAGE_SETTING && for_people > 1;
    int current = chain->table.current;
    if (current != NONE && !(chain->custodians.items[current].committed &&
                             table_holders(chain, current) & table_guardians(chain)))
        chain->table.current = NONE;
}

static bool is_in_use(const Chain *chain, int custodian)
{
    FOR_EACH (const SealedPart, part, chain->held)
        if (part->custodian == custodian && !part->released && !part->is_void)
            return true;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (table_members(chain) & ~table_guardians(chain) & seat_bit(seat) &&
            table_key_for(chain, seat) == custodian)
            return true;
    return custodian == chain->table.current;
}

void chain_drop_idle_table_keys(Chain *chain)
{
    for (int seat = 0; seat < chain->seats.count; seat++)
        chain->occupants[seat].keys_made = 0;
    bool has_idle_key = false;
    FOR_EACH (const KeyCopy, copy, chain->table.copies)
        has_idle_key |=
            copy->custodian != chain->table.current && !is_in_use(chain, copy->custodian);
    if (!has_idle_key)
        return;
    KeyCopies kept = {0};
    FOR_EACH (const KeyCopy, copy, chain->table.copies)
        if (is_in_use(chain, copy->custodian))
            *APPEND(chain->arena, kept) = *copy;
    chain->table.copies = kept;
}
