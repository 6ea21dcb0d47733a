// One line of a ledger: {"entry":TEXT,"signature":"..."}, where the signature covers TEXT exactly.
#pragma once

#include "seal/basics/wire.h"

typedef struct {
    const char *text;
    Hash hash;
    Signature signature;
} Entry;

Entry entry_sign(Arena *arena, const Keys *referee, const Value *body);
const char *entry_line(Arena *arena, Entry entry);
bool entry_of_line(Arena *arena, const char *line, Entry *entry, Error *error);

// Splits a ledger into its lines, whichever kind of line end it has.
Texts ledger_lines(Arena *arena, const char *ledger);
