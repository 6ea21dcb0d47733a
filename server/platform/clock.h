// The time of day, and its conversion to and from the ledger's instants. Read the time only through
// here: the test builds replace SYSTEM_CLOCK and steady_time with a clock that tests can move.
#pragma once

#include "seal/basics/instant.h"

typedef struct Clock Clock;

struct Clock {
    int64_t (*now)(const Clock *clock); // Milliseconds since 1970.
};

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

extern const Clock SYSTEM_CLOCK;

// Milliseconds from an arbitrary start, for timeouts. Setting the computer's clock does not move
// it.
int64_t steady_time(void);

// An instant has whole seconds, so these two round down.
Instant clock_instant(const Clock *clock);
Instant instant_at(int64_t time);

int64_t instant_time(Instant instant); // 0 if the instant is not set.

// The instant as a person reads it, in this computer's time zone.
const char *instant_local_text(Arena *arena, Instant instant);

// True for UTC, or a known name such as Europe/London.
bool zone_exists(const char *name);
