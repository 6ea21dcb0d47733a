// ASCII armor: JSON as a block of base64 that survives a mail program's wrapping and quoting.
#pragma once

#include "base/value.h"

// The labels that name a block's contents in its first and last lines.
#define ARMORED_ORDERS "ORDERS"
#define ARMORED_DOCKET "DOCKET"

const char *armor_write(Arena *arena, const char *label, const Value *value);

bool armor_is_in(const char *text, const char *label);
// Decodes the first block with this label.
const Value *armor_read(Arena *arena, const char *text, const char *label,
                        Error *error); // The first.

// Returns the text without its blocks of this label.
const char *armor_remove(Arena *arena, const char *text, const char *label);
