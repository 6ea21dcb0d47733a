// The time, passed in so that tests can move it.
#pragma once

#include "seal/basics/instant.h"

typedef struct Clock Clock;

struct Clock {
    int64_t (*now)(const Clock *clock); // Milliseconds since 1970.
};

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

extern const Clock SYSTEM_CLOCK;

Instant clock_instant(const Clock *clock);
Instant instant_at(int64_t time); // The second that it falls in.
int64_t instant_time(Instant instant);

// instant_text, in this computer's zone.
const char *instant_local_text(Arena *arena, Instant instant);

// UTC, or a name such as Europe/London.
bool zone_exists(const char *name);
