// The server's log, on standard error.
#pragma once

#include "base/text.h"

typedef enum { LOG_FAULTS, LOG_GAMES, LOG_REQUESTS } LogLevel;

// Call before any thread starts.
void log_set_level(LogLevel level);

// A line may name games, seats and error codes, but never a secret or anything that a client sent.
void log_line(LogLevel level, const char *pattern, ...) PRINTF_LIKE(2, 3);
