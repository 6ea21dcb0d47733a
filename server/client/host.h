// The host's calls to the server that runs on a data folder. Each returns the server's reply.
#pragma once

#include "base/value.h"

// `path` is after /api/v1. A body makes it a POST.
const Value *host_call(Arena *arena, const char *data, const char *path, const Value *body,
                       Error *error);

// A call under a game's own path. `game` may be just the start of an id.
const Value *host_call_game(Arena *arena, const char *data, const char *game, const char *path,
                            const Value *body, Error *error);

const Value *host_new_game(Arena *arena, const char *data, const Value *scenario,
                           const Value *options, Texts bots, const Value *mail_or_null,
                           Error *error);
