// Unwraps format=flowed text (RFC 3676): a line that ends in a space continues on the next line, if
// both have the same quote depth.
#include "mail/reading/reading.h"

#include <string.h>

#include "mail/reading/line.h"

static size_t quote_depth(Line line)
{
    const char *next = line.start;
    while (*next == '>')
        next++;
    return (size_t)(next - line.start);
}

// The line without its quote marks and the one space that may follow them.
static Line content_of(Line line)
{
    line.start += quote_depth(line);
    line.start += *line.start == ' ';
    return line;
}

static bool flows_into(Line line, Line next)
{
    Line content = content_of(line);
    return line_size(content) > 0 && content.end[-1] == ' ' && !line_is(content, "-- ") &&
           !line_is(content_of(next), "-- ") && quote_depth(line) == quote_depth(next) &&
           line_size(content_of(next)) > 0;
}

void unflow(GString *text, bool delete_spaces)
{
    char *end = text->str;
    bool continues = false;
    for (Line line = line_at(text->str), next; *line.start; line = next) {
        next = line_after(line);
        Line kept = continues || quote_depth(line) == 0 ? content_of(line) : line;
        continues = flows_into(line, next);
        kept.end = continues ? line.end - delete_spaces : next.start;
        memmove(end, kept.start, line_size(kept));
        end += line_size(kept);
    }
    g_string_truncate(text, (size_t)(end - text->str));
}
