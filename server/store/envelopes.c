// Sealed orders and their receipts.
#include "store/query.h"
#include "store/tables.h"

#define AS_SLOT(slot)                                                                              \
    AS_NUMBER((slot).game), AS_BLOB(BYTES_OF((slot).opened)), AS_NUMBER((slot).seat)
#define WHERE_SLOT " WHERE game = ? AND opened = ? AND seat = ?"

void store_put_envelope(Store *store, Slot slot, int revision, bool ready, Hash header,
                        Bytes envelope)
{
    EXECUTE(store,
            "INSERT INTO envelopes VALUES (?, ?, ?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET revision = ?4, ready = ?5, envelope = ?6",
            AS_SLOT(slot), AS_NUMBER(revision), AS_NUMBER(ready), AS_BLOB(envelope));
    EXECUTE(store, "INSERT INTO receipts VALUES (?, ?, ?, ?)", AS_SLOT(slot),
            AS_BLOB(BYTES_OF(header)));
}

void store_drop_envelope(Store *store, Slot slot)
{
    EXECUTE(store, "DELETE FROM envelopes" WHERE_SLOT, AS_SLOT(slot));
    EXECUTE(store, "DELETE FROM receipts" WHERE_SLOT, AS_SLOT(slot));
}

Bytes store_envelope(Arena *arena, Store *store, Slot slot)
{
    Query query = QUERY(store, "SELECT envelope FROM envelopes" WHERE_SLOT, AS_SLOT(slot));
    return query_row(query) ? query_bytes(arena, query, 0) : (Bytes){0};
}

int store_revision(Store *store, Slot slot)
{
    return query_number_or(QUERY(store, "SELECT revision FROM envelopes" WHERE_SLOT, AS_SLOT(slot)),
                           0);
}

SeatSet store_ready_seats(Store *store, int64_t game, Hash opened)
{
    return query_number_or(
        QUERY(store, "SELECT sum(1 << seat) FROM envelopes WHERE game = ? AND opened = ? AND ready",
              AS_NUMBER(game), AS_BLOB(BYTES_OF(opened))),
        0);
}

bool store_has_receipt(Store *store, Slot slot, Hash header)
{
    return query_row(QUERY(store, "SELECT 1 FROM receipts" WHERE_SLOT " AND header_hash = ?",
                           AS_SLOT(slot), AS_BLOB(BYTES_OF(header))));
}

int store_count_receipts(Store *store, Slot slot)
{
    return query_number_or(QUERY(store, "SELECT count(*) FROM receipts" WHERE_SLOT, AS_SLOT(slot)),
                           0);
}
