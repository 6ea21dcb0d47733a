#include "seal/ledger/docket.h"

#include <limits.h>

#include "seal/ledger/table.h"

Signed docket_sign(Arena *arena, const Chain *chain, const Keys *referee, const Docket *docket)
{
    const Occupant *occupant = &chain->occupants[docket->seat];
    Value *statement = statement_new(arena, chain->id, chain->terms.format);
    value_put_text(statement, "seat", chain->seats.items[docket->seat]);
    value_put_number(statement, "height", chain->height);
    value_put_number(statement, "epoch", chain->epoch);
    wire_put(arena, statement, "opened", BYTES_OF(chain->opened));
    wire_put_window(statement, chain->seats, &chain->wait);
    value_put_number(statement, "revision", docket->revision);
    value_put_number(statement, "counter", occupant->counter);
    value_put_truth(statement, "stand_in", occupant->standing_in);
    int table_key = table_key_for(chain, docket->seat);
    if (table_members(chain) & seat_bit(docket->seat))
        value_put_number(statement, "table_key", table_key);
    wire_put(arena, statement, "facts", docket->facts);
    return statement_sign(arena, referee, "docket", statement);
}

bool docket_follow(Arena *arena, Chain *chain, Signed text, Docket *docket, Error *error)
{
    const Field *field = statement_read(arena, text, chain->id, chain->terms.format, error);
    if (!field_ok(field))
        return false;
    if (!statement_check(text, "docket", chain->referee.signing, error))
        return fail(error, "the referee did not sign this; if the host has changed its key, run "
                           "\"sealed status\" once with a connection");
    docket->seat = wire_seat(field_at(field, "seat"), chain->seats);
    docket->revision = field_number(field_at(field, "revision"), 0, INT_MAX - 1);
    docket->facts = wire_bytes(field_at(field, "facts"));
    Hash opened = wire_hash(field_at(field, "opened"));
    if (field_number(field_at(field, "height"), 1, INT_MAX) <= chain->height)
        return field_ok(field) &&
               ((chain->stage == STAGE_OPEN && hash_equal(opened, chain->opened)) ||
                refuse(error, ERROR_STALE_WINDOW, "play has moved on since this report"));
    // The referee's word can only stop the sealing. The key itself comes from the device's own
    // ledger.
    const Field *table_key = field_at(field, "table_key");
    if (field_present(table_key) &&
        field_number(table_key, NONE, INT_MAX) != table_key_for(chain, docket->seat))
        return refuse(error, ERROR_STALE_WINDOW,
                      "the players' keys have changed since this device last saw the game; run "
                      "\"sealed status\" once with a connection");
    Occupant *occupant = &chain->occupants[docket->seat];
    occupant->counter = field_number(field_at(field, "counter"), 0, INT_MAX - 1);
    occupant->standing_in = field_truth(field_at(field, "stand_in"));
    // If it has not, the referee refuses the envelope.
    chain->custodians.items[occupant->custodian].committed = true;
    chain->epoch = field_number(field_at(field, "epoch"), 0, INT_MAX);
    chain->wait = wire_window(chain->arena, field, chain->seats);
    chain->opened = opened;
    chain->stage = STAGE_OPEN;
    return field_ok(field);
}
