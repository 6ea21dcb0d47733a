// The seed corpus for the ledger fuzzer, which has every kind of entry. Each seed is a JSON list of
// entries.
#pragma once

#include "base/arena.h"

void ledger_seeds_add(Arena *arena);
