#include "seal/ledger/table.h"

SeatSet table_members(const Chain *chain)
{
    SeatSet chosen = 0;
    for (int seat = 0; seat < chain->seats.count && chain->table.has_company; seat++)
        if (chain->occupants[seat].custody == CUSTODY_TABLE)
            chosen |= seat_bit(seat);
    return chosen & chain_people(chain) & ~chain_host_seats(chain);
}

SeatSet table_guardians(const Chain *chain)
{
    SeatSet guardians = table_members(chain);
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].is_newcomer)
            guardians &= ~seat_bit(seat);
    return guardians;
}

SeatSet table_newcomers_for(const Chain *chain, int guardian)
{
    SeatSet guardians = table_guardians(chain);
    if (!(guardians & seat_bit(guardian)) || chain_is_over(chain))
        return 0;
    SeatSet newcomers = table_members(chain) & ~guardians;
    for (int seat = 0; seat < chain->seats.count; seat++)
        if (chain->occupants[seat].admitted_by & seat_bit(guardian))
            newcomers &= ~seat_bit(seat);
    return newcomers;
}

static bool is_present(const Chain *chain, const KeyCopy *copy)
{
    const Occupant *occupant = &chain->occupants[copy->seat];
    return occupant->tenure == copy->tenure && !occupant->resigned;
}

const KeyCopy *table_copy(const Chain *chain, int custodian, int seat)
{
    FOR_EACH (const KeyCopy, copy, chain->table.copies)
        if (copy->custodian == custodian && copy->seat == seat && is_present(chain, copy))
            return copy;
    return NULL;
}

SeatSet table_holders(const Chain *chain, int custodian)
{
    SeatSet holders = 0;
    FOR_EACH (const KeyCopy, copy, chain->table.copies)
        if (copy->custodian == custodian && is_present(chain, copy))
            holders |= seat_bit(copy->seat);
    return holders;
}

int table_key_for(const Chain *chain, int seat)
{
    // A guardian also holds the keys that newcomers make, but never trusts its own orders to them.
    if (table_guardians(chain) & seat_bit(seat))
        return table_copy(chain, chain->table.current, seat) ? chain->table.current : NONE;
    int newest = NONE;
    FOR_EACH (const KeyCopy, copy, chain->table.copies)
        if (copy->seat == seat && is_present(chain, copy) &&
            chain->custodians.items[copy->custodian].committed)
            newest = larger(newest, copy->custodian);
    return newest;
}

bool table_key_is_fresh(const Chain *chain, int custodian, int maker)
{
    FOR_EACH (const KeyCopy, copy, chain->table.copies)
        if (copy->custodian == custodian && !is_present(chain, copy))
            return false;
    return table_holders(chain, custodian) == (table_guardians(chain) | seat_bit(maker));
}

Hash table_key_proof(const Chain *chain, int maker)
{
    return HASH("table-key-proof", bytes_of_text(chain->id.text), BYTES_OF(chain->head),
                bytes_of_text(chain->seats.items[maker]));
}
