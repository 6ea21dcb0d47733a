// Walks the lines of a text without copying them, and matches regular expressions against them.
#pragma once

#include <glib.h>

#include "base/text.h"

// A slice of a longer text. For a whole line, `end` points at its \n, or at the text's NUL.
typedef struct {
    const char *start, *end;
} Line;

Line line_at(const char *start);
Line line_after(Line line); // After the last line, returns an empty line at the text's NUL.
Line line_trimmed(Line line);
size_t line_size(Line line);
bool line_is_blank(Line line);
bool line_is(Line line, const char *text);
bool line_has(Line line, const char *text);

// A regular expression that ignores case, and whose ^ and $ match at every line. It is compiled at
// first use and never freed, so declare it static.
typedef struct {
    const char *source;
    GRegex *compiled;
} Pattern;

bool line_matches(Line line, Pattern *pattern);
bool text_matches(const char *text, Pattern *pattern);

// The text that the pattern's first group captures, or NULL if the pattern does not match.
const char *text_capture(Arena *arena, const char *text, Pattern *pattern);
