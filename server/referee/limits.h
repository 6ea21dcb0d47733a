// How much the server takes before it refuses. A refusal names the limit.
#pragma once

#include "base/error.h"

typedef enum {
    LIMIT_ORDERS,      // Bytes of order text.
    LIMIT_SCENARIO,    // Bytes.
    LIMIT_MAIL,        // Bytes of a message that comes in.
    LIMIT_SEATS,       // In a game.
    LIMIT_SHIPS,       // In a battle.
    LIMIT_REVISIONS,   // For each seat and window.
    LIMIT_MESSAGES,    // For each seat in a game.
    LIMIT_REMATCHES,   // In a row.
    LIMIT_REPLIES,     // In an hour, to one seat's mail that changes nothing.
    LIMIT_RATE,        // Writes or sign-ins a second, for each seat or address.
    LIMIT_CONNECTIONS, // Open at once.
    LIMIT_COUNT
} Limit;

typedef struct {
    int of[LIMIT_COUNT];
} Limits;

// The highest size limits that a host may set, and so the most that a command reads from a file.
enum {
    LONGEST_ORDERS = 64 * 1024,
    LARGEST_SCENARIO = 16 * 1024 * 1024,
    LARGEST_MAIL = 64 * 1024 * 1024
};

Limits limits_default(void);

// Sets one limit from "NAME=NUMBER".
bool limits_set(Arena *arena, Limits *limits, const char *setting, Error *error);
