// Making typed text plain, with GLib's Unicode tables.
#pragma once

#include "base/text.h"

// The Fold of this program's doors.
const char *unicode_fold(Arena *arena, const char *text);

// Columns on a terminal.
int unicode_width(const char *text, size_t size);
