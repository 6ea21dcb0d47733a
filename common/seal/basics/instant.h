// Times. A ledger writes one as an Instant: 2027-01-31T20:00:00Z. To reckon with, a time is a count
// of milliseconds since 1970.
#pragma once

#include "base/field.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

typedef struct {
    char text[sizeof "2027-01-31T20:00:00Z"]; // Empty for none.
} Instant;

bool instant_is_set(Instant instant);
bool instant_is_before(Instant first, Instant second);

Instant instant_at(int64_t time);      // The second that the time falls in.
int64_t instant_time(Instant instant); // 0 for none.

// JSON's null stands for none.
Instant wire_instant(const Field *field);
void wire_put_instant(Value *object, const char *key, Instant instant);

// The rest need the time zone database, so the platform supplies them: server/platform/, or the
// page.

// True for UTC, or a name such as Europe/London.
bool zone_exists(const char *name);

// The time at which a zone's clocks show what UTC's show at `reading`.
int64_t zone_time(const char *zone, int64_t reading);

// "Sun 31 Jan 2027, 21:00 CET", in a named zone or with NULL in this computer's.
const char *instant_text(Arena *arena, Instant instant, const char *zone_or_null);
