#include "seal/ledger/awaited.h"

Awaited chain_awaited(const Chain *chain, SeatSet ready)
{
    Awaited awaited = {.consents = chain_consents_awaited(chain)};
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
