// The host's calls to the server that runs on a data folder. Each returns the server's reply.
#pragma once

#include "seal/basics/wire.h"

// `path` is after /api/v1. A body makes it a POST.
const Value *host_call(Arena *arena, const char *data, const char *path, const Value *body,
                       Error *error);

// A call under a game's own path. `game` may be just the start of an id.
const Value *host_call_game(Arena *arena, const char *data, const char *game, const char *path,
                            const Value *body, Error *error);

// True if this person holds the host's token for a running server that has the game.
bool host_has_game(Arena *arena, const char *data, GameId game);

const Value *host_new_game(Arena *arena, const char *data, const Value *scenario,
                           const Value *options, Texts bots, const Value *mail_or_null,
                           Error *error);
