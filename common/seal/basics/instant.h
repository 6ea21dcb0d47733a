// A time as a ledger writes it: 2027-01-31T20:00:00Z. Its order is that of its text, so following a
// ledger needs no calendar.
#pragma once

#include "base/field.h"

typedef struct {
    char text[sizeof "2027-01-31T20:00:00Z"]; // Empty for none.
} Instant;

bool instant_is_set(Instant instant);
bool instant_is_before(Instant first, Instant second);

// JSON's null stands for none.
Instant wire_instant(const Field *field);
void wire_put_instant(Value *object, const char *key, Instant instant);
