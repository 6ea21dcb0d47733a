// When a deadline falls. Lengths of time are in milliseconds, and times count them from 1970.
#pragma once

#include "seal/basics/instant.h"

enum { MOST_DAYS = 90 };

// Either a length of time, or a time of day on some days of the week.
typedef struct {
    int64_t length; // 0 for a time of day.
    int hour, minute;
    int weekdays; // A bit for each, from Monday's 1.
    const char *zone;
} Schedule;

// Reads "3 days", "1 hour 30 minutes" or "36h".
bool length_read(const char *text, int64_t *length, Error *error);

// A length in its two largest units: "2 days 3 hours".
const char *duration_text(Arena *arena, int64_t length);

// Reads a length, or "mon, thu 20:00 Europe/London". The schedule lasts as long as the arena.
bool schedule_read(Arena *arena, const char *text, Schedule *schedule, Error *error);

// The deadline of a window that opens at `now`.
int64_t schedule_next(const Schedule *schedule, int64_t now);
