// Checking that a database file is sound and is ours, without changing it.
#pragma once

#include "base/error.h"
#include "seal/basics/crypto.h"

// For a server that is about to write to the file. Refuses one that is damaged, belongs to another
// program, is encrypted with another secret, or has a newer format. Changes neither the file nor
// its write-ahead log.
bool store_inspect(const char *path, const Keys *referee, Error *error);

// For `sealed doctor`: checks the format, the pages and the secret, even while a server is writing.
bool store_diagnose(const char *path, const Keys *referee, Error *error);
