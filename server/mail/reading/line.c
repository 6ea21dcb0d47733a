// Line slices, and patterns on top of GRegex.
#include "mail/reading/line.h"

#include <string.h>

#include "platform/files.h"

Line line_at(const char *start)
{
    const char *end = start;
    while (*end && *end != '\n')
        end++;
    return (Line){start, end};
}

Line line_after(Line line)
{
    return line_at(line.end + (*line.end == '\n'));
}

Line line_trimmed(Line line)
{
    while (line.start < line.end && g_ascii_isspace(*line.start))
        line.start++;
    while (line.start < line.end && g_ascii_isspace(line.end[-1]))
        line.end--;
    return line;
}

size_t line_size(Line line)
{
    return (size_t)(line.end - line.start);
}

bool line_is_blank(Line line)
{
    return line_size(line_trimmed(line)) == 0;
}

bool line_is(Line line, const char *text)
{
    return line_size(line) == strlen(text) && memcmp(line.start, text, line_size(line)) == 0;
}

bool line_has(Line line, const char *text)
{
    return g_strstr_len(line.start, (gssize)line_size(line), text) != NULL;
}

static GRegex *compiled(Pattern *pattern)
{
    if (!pattern->compiled)
        pattern->compiled = g_regex_new(
            pattern->source, G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_OPTIMIZE, 0, NULL);
    return pattern->compiled;
}

bool line_matches(Line line, Pattern *pattern)
{
    return g_regex_match_full(compiled(pattern), line.start, (gssize)line_size(line), 0, 0, NULL,
                              NULL);
}

bool text_matches(const char *text, Pattern *pattern)
{
    return g_regex_match(compiled(pattern), text, 0, NULL);
}

const char *text_capture(Arena *arena, const char *text, Pattern *pattern)
{
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(compiled(pattern), text, 0, &match)
               ? arena_adopt(arena, g_match_info_fetch(match, 1))
               : NULL;
}
