// A receipt: the referee's signed word that it has stored an envelope. The player keeps it, outside
// the ledger, as proof if those orders are not counted.
#pragma once

#include "seal/ledger/envelope.h"

typedef struct {
    Hash opened;
    int seat, revision;
    Hash header;
} Receipt;

Receipt receipt_for(const Header *header);
bool receipt_equal(Receipt a, Receipt b);

// Signatures are deterministic, so one header always gets the same bytes.
Value *receipt_sign(Arena *arena, const Chain *chain, const Keys *referee, Receipt receipt);
bool receipt_read(const Field *field, const Chain *chain, Receipt *receipt);

// The highest revision that a seat has a true receipt for in one window, or 0. Each of `receipts`
// is a line of JSON.
int receipts_last_revision(Arena *arena, const Chain *chain, Texts receipts, Hash opened, int seat);
