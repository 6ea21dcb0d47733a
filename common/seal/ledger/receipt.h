// The referee's word that it holds an envelope. It stands outside the ledger.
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
