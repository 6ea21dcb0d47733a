// Looking a database over before anything is written to it.
#pragma once

#include "base/error.h"
#include "seal/basics/crypto.h"

// Refuses a file that is damaged, somebody else's, locked with another secret, or past the
// `newest` migration. Neither the file nor its log is changed.
bool store_inspect(const char *path, const Keys *referee, int newest, Error *error);
