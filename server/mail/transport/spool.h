// Messages from a mail server's pipe, which wait in the data folder whether or not the server runs.
// Each is sealed to the referee, since it may hold orders.
#pragma once

#include "base/error.h"
#include "seal/basics/crypto.h"

bool spool_add(Arena *arena, const char *data, BoxKey referee, Bytes message, Error *error);

Texts spool_list(Arena *arena, const char *data); // Paths, oldest first.
bool spool_read(Arena *arena, const char *path, const Keys *referee, Bytes *message, Error *error);
