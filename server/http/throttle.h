// A rate limit for each sender, with room for a burst. For the HTTP thread alone.
#pragma once

#include "platform/clock.h"

typedef struct Throttle Throttle;

enum { BURST_SECONDS = 10 }; // A burst may use this many seconds' worth of the rate.

Throttle *throttle_new(const Clock *clock, int per_second);
void throttle_free(Throttle *throttle);
bool throttle_allows(Throttle *throttle, const char *sender);
