// Reading how long a player will be away.
#pragma once

#include "seal/basics/schedule.h"

// The end of an absence: "until 2027-01-31", from that day's first minute, or "for 5 days".
bool return_read(const char *text, const char *zone_or_null, int64_t now, int64_t *time,
                 Error *error);
