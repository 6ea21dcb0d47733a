// Calls to a server's HTTP API, over one connection that is kept open.
#pragma once

#include "base/value.h"

typedef struct Api Api;

// Call once, before any thread starts.
void api_start(void);

// Lives as long as the arena.
Api *api_new(Arena *arena, const char *server);

enum { LONGEST_POLL = 50 }; // Seconds.

typedef struct {
    const char *path;  // After /api/v1.
    const char *token; // May be NULL.
    const Value *body; // Makes it a POST.
    const char *tag;   // If the reply would still have this ETag, the server waits for a change...
    int wait;          // ...for at most this many seconds.
    Bytes bytes;       // A body that is not JSON, which also makes it a POST.
} Call;

typedef struct {
    bool unchanged;
    const char *text, *tag;
} Answer;

// A refusal comes back as the server's own code and message.
bool api_call(Arena *arena, Api *api, Call call, Answer *answer, Error *error);
const Value *api_json(Arena *arena, Api *api, Call call, Error *error);
