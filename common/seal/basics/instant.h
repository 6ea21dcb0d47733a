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

// "Sun 31 Jan 2027, 21:00 CET", in a named zone or with NULL in this computer's. It needs a
// calendar, so the platform supplies it: server/platform/clock.c, or the page.
const char *instant_text(Arena *arena, Instant instant, const char *zone_or_null);
