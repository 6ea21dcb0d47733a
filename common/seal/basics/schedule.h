// Reading lengths of time and schedules, and working out deadlines from them. Lengths are in
// milliseconds, and times in milliseconds since 1970.
#pragma once

#include <glib.h>

#include "base/error.h"
#include "platform/clock.h"

enum { MOST_DAYS = 90 };

// Either a length of time, or a time of day on certain weekdays.
typedef struct {
    int64_t length; // 0 for a time of day.
    int hour, minute;
    int weekdays; // A bit for each, from Monday's 1.
    GTimeZone *zone;
} Schedule;

// Reads "3 days", "1 hour 30 minutes", "36h".
bool length_read(const char *text, int64_t *length, Error *error);

// Reads the end of an absence: "until 2027-01-31", from that day's first minute, or "for 5 days".
bool return_read(const char *text, const char *zone_or_null, int64_t now, int64_t *time,
                 Error *error);

// A length in its two largest units: "2 days 3 hours".
const char *duration_text(Arena *arena, int64_t length);

// Reads a length, or "mon, thu 20:00 Europe/London". The schedule lasts as long as the arena.
bool schedule_read(Arena *arena, const char *text, Schedule *schedule, Error *error);

// The deadline of a window that opens at `now`.
int64_t schedule_next(const Schedule *schedule, int64_t now);
