#include "seal/ledger/awaited.h"

#include "seal/ledger/table.h"

static SeatSet seats_awaited_for_table_keys(const Chain *chain)
{
    SeatSet seats = 0;
    FOR_EACH (const Custodian, key, chain->custodians) {
        int number = INDEX_IN(chain->custodians, key);
        if (key->is_table_key && chain_step_awaits(chain, number))
            seats |= chain_custodian_seats(chain, number);
    }
    bool needs_new_key =
        chain->pace.awaits_agreement && chain->table.current == NONE && !chain_is_over(chain);
    return seats | (needs_new_key ? table_guardians(chain) : 0);
}

Awaited chain_awaited(const Chain *chain, SeatSet ready)
{
    Awaited awaited = {.consents = chain_consents_awaited(chain)};
    awaited.keys = awaited.devices = seats_awaited_for_table_keys(chain);
    for (int seat = 0; seat < chain->seats.count; seat++) {
        const Occupant *occupant = &chain->occupants[seat];
        if (chain_is_due(chain, seat))
            awaited.orders |= seat_bit(seat) & ~ready;
        if (!chain_awaits_custodian(chain, occupant->custodian))
            continue;
        awaited.keys |= seat_bit(seat);
        if (occupant->custody == CUSTODY_SELF)
            awaited.devices |= seat_bit(seat);
    }
    return awaited;
}

bool awaited_wants_player(const Chain *chain, Awaited awaited, int seat)
{
    if (chain_is_over(chain) || !(chain_people(chain) & seat_bit(seat)))
        return false;
    return chain->occupants[seat].standing_in ||
           (awaited.orders | awaited.consents | awaited.devices) & seat_bit(seat);
}
