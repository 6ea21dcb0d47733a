// Making typed text plain, with GLib's Unicode tables.
#pragma once

#include "base/text.h"

// Normalises typed text for matching: lower case, no accents, and plain spaces, dashes and quotes.
// This is the Fold that the server and the command line give to the rules.
const char *unicode_fold(Arena *arena, const char *text);

// The first `most` code points of the text. Bytes that are not UTF-8 are replaced.
const char *unicode_start(Arena *arena, const char *text, int most);

// How many columns of a terminal the first `size` bytes take up.
int unicode_width(const char *text, size_t size);
