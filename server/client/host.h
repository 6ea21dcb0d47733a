// The host's calls to the server that runs on a data folder.
#pragma once

#include "base/value.h"

// Returns the server's reply: the game's id and its links.
const Value *host_new_game(Arena *arena, const char *data, const Value *scenario,
                           const Value *options, Texts bots, Error *error);

// `game` may be just the start of an id. Returns the server's reply: the game's pace.
const Value *host_rule(Arena *arena, const char *data, const char *game, const Value *ruling,
                       Error *error);
