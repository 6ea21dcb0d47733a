// The time of day. Read the time only through
// here: the test builds replace SYSTEM_CLOCK and steady_time with a clock that tests can move.
#pragma once

#include "seal/basics/instant.h"

typedef struct Clock Clock;

struct Clock {
    int64_t (*now)(const Clock *clock); // Milliseconds since 1970.
};

extern const Clock SYSTEM_CLOCK;

// Milliseconds from an arbitrary start, for timeouts. Setting the computer's clock does not move
// it.
int64_t steady_time(void);

// The second that the clock is in.
Instant clock_instant(const Clock *clock);

// The instant as a person reads it, in this computer's time zone.
const char *instant_local_text(Arena *arena, Instant instant);
