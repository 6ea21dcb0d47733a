// Reading an INI file of [groups] and "key = value" lines, with inih.
#pragma once

#include "base/error.h"

// One "key = value" line. The group and key are in lower case, and the value is without its quotes
// or any comment after it.
typedef struct {
    int line;
    const char *group, *key, *value;
} IniEntry;

typedef LIST(IniEntry) IniEntries;

// Refuses a heading that is not in `groups`, and a key that is set twice. The error names the file
// and the line but never quotes the line, since it may hold a password.
bool ini_read(Arena *arena, const char *path, Texts groups, IniEntries *entries, Error *error);
