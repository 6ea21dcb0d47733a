// Mail addresses, as people type them.
#pragma once

#include "base/error.h"

// Returns the bare address in lower case, from "ann@example.org" or "Ann <ann@example.org>". The
// result is safe in a header, an SMTP command and a program's arguments.
const char *address_read(Arena *arena, const char *typed, Error *error);
