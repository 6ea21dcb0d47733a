// The time, passed in so that tests can move it.
#pragma once

#include "base/text.h"

typedef struct Clock Clock;

struct Clock {
    int64_t (*now)(const Clock *clock); // Milliseconds since 1970.
};

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE };

extern const Clock SYSTEM_CLOCK;

// ISO 8601, in UTC, to the second.
const char *clock_text(Arena *arena, const Clock *clock);
