// Filters a reply line by line, keeping what the sender wrote and dropping quotes and signatures.
//
// A "marked" quote has ">" before each line. An "unmarked" quote has only a heading or an
// attribution, and runs to the end of the text or to OUR_LAST_LINE. A "delimiter" is OUR_FIRST_LINE
// or OUR_LAST_LINE.
#include "mail/reading/reading.h"

#include <string.h>

#include "mail/reading/boilerplate.h"

enum {
    MOST_HEADING_LINES = 12,
    NARROWEST_WRAP = 72,
    WIDEST_WRAP = 80,
    LONGEST_MARK = 3,
    MOST_SPLITS = 8
};

typedef struct {
    NewText *written;
    size_t start;       // Where this part begins in the written text.
    size_t settled;     // Written text before this offset is above an earlier quote, and is final.
    size_t blank_lines; // How many have passed since the last line that was kept.
    bool after_gap;     // Something has been left out since the last line that was kept.
    bool in_signature;  // A signature lasts until the next quote.
    bool in_unmarked_quote;
    bool in_our_marked_mail;    // Between the two delimiters, within a marked quote.
    size_t quoted_width;        // The width of the line above if it has a quote mark, or else 0.
    const char *split_line_end; // The end of the latest line that held a delimiter.
    int splits;                 // How many delimiters that line has held.
} QuoteFilter;

// Finds a delimiter that starts within this line, even if it has been wrapped or given quote marks.
static bool find_delimiter(Line line, const char *delimiter, Line *found)
{
    for (const char *start = line.start;
         (start = memchr(start, *delimiter, (size_t)(line.end - start))); start++) {
        const char *next = start;
        const char *wanted = delimiter;
        for (; *wanted; wanted++) {
            while (g_ascii_isspace(*next) || *next == '>')
                next++;
            if (*wanted != ' ' && *next++ != *wanted)
                break;
        }
        if (!*wanted) {
            *found = (Line){start, next};
            return true;
        }
    }
    return false;
}

// The rest of the line after a delimiter. The caller searches that rest again, so to bound the
// work, a line with very many delimiters is dropped as a quote.
static Line rest_of_line(QuoteFilter *filter, Line line, Line delimiter)
{
    if (delimiter.end > line.end)
        return line_at(delimiter.end);
    filter->splits = filter->split_line_end == line.end ? filter->splits + 1 : 1;
    filter->split_line_end = line.end;
    return (Line){filter->splits > MOST_SPLITS ? line.end : delimiter.end, line.end};
}

static void keep(QuoteFilter *filter, Line line)
{
    GString *text = filter->written->text;
    Line words = line_trimmed(line);
    if (line_size(words) == 0) {
        filter->blank_lines++;
        return;
    }
    size_t line_ends = filter->after_gap ? 2 : filter->blank_lines + 1;
    for (size_t i = 0; text->len > 0 && i < line_ends; i++)
        g_string_append_c(text, '\n');
    const char *start = text->len > 0 ? line.start : words.start;
    g_string_append_len(text, start, words.end - start);
    filter->blank_lines = 0;
    filter->after_gap = false;
}

// Removes an attribution or a ruled line from the end of the text that has been kept.
static void drop_introduction(QuoteFilter *filter)
{
    GString *text = filter->written->text;
    const char *end = introduction_in((Line){text->str + filter->settled, text->str + text->len});
    g_string_truncate(text, line_size(line_trimmed((Line){text->str, end})));
}

static void begin_quote(QuoteFilter *filter)
{
    // Twice, since a ruled line may stand over an attribution.
    for (int i = 0; i < 2 && !filter->in_signature && filter->written->text->len > filter->settled;
         i++)
        drop_introduction(filter);
    filter->settled = filter->written->text->len;
    filter->after_gap = true;
    filter->in_signature = false;
}

static Line skip_blank_lines(Line line)
{
    while (*line.start && line_is_blank(line))
        line = line_after(line);
    return line;
}

// If a marked quote follows this heading, returns its first line. Otherwise returns the heading.
static Line marked_quote_under(Line heading)
{
    Line line = skip_blank_lines(line_after(heading));
    Line delimiter;
    for (int i = 0; i < MOST_HEADING_LINES && !line_is_blank(line) && !has_quote_mark(line); i++) {
        if (find_delimiter(line, OUR_FIRST_LINE, &delimiter))
            return heading;
        line = line_after(line);
    }
    line = skip_blank_lines(line);
    return has_quote_mark(line) ? line : heading;
}

// True if this line is the tail of the quoted line above. Some mail programs wrap a quoted line and
// put no mark before the tail.
static bool is_wrapped_tail(const QuoteFilter *filter, Line line)
{
    return filter->in_our_marked_mail && filter->quoted_width > 0 && !line_is_blank(line) &&
           filter->quoted_width + 1 + strcspn(line.start, " \n") > NARROWEST_WRAP &&
           filter->quoted_width <= WIDEST_WRAP && !line_has(line, ":") &&
           has_quote_mark(line_after(line));
}

// Each take_ function consumes input. One that returns a Line returns the next line to look at.
static Line take_marked(QuoteFilter *filter, Line line)
{
    begin_quote(filter);
    Line delimiter = line;
    if (find_delimiter(line, OUR_FIRST_LINE, &delimiter))
        filter->in_our_marked_mail = true;
    if (find_delimiter(line, OUR_LAST_LINE, &delimiter))
        filter->in_our_marked_mail = false;
    filter->quoted_width = (size_t)g_utf8_strlen(line.start, (gssize)line_size(line));
    return line_after(rest_of_line(filter, line, delimiter));
}

static Line take_from_unmarked_quote(QuoteFilter *filter, Line line)
{
    // A delimiter with a quote mark belongs to an older quote that is nested in this one.
    Line delimiter;
    bool has_mark = has_quote_mark(line);
    if (!has_mark && find_delimiter(line, OUR_FIRST_LINE, &delimiter))
        filter->written->in_our_mail = true;
    if ((has_mark && !filter->written->in_our_mail) ||
        !find_delimiter(line, OUR_LAST_LINE, &delimiter))
        return line_after(line);
    filter->in_unmarked_quote = filter->written->in_our_mail = false;
    return rest_of_line(filter, line, delimiter);
}

static Line take_heading(QuoteFilter *filter, Line heading)
{
    begin_quote(filter);
    Line next = marked_quote_under(heading);
    filter->in_unmarked_quote = next.start == heading.start;
    return next;
}

static void take_words(QuoteFilter *filter, Line line)
{
    filter->in_signature |= !filter->written->is_file && is_signature_divider(line);
    if (filter->in_signature || is_program_footer(line))
        filter->after_gap = true;
    else
        keep(filter, line);
}

static Line take_our_first_line(QuoteFilter *filter, Line line, Line delimiter)
{
    // Text before the delimiter is an order or an attribution, unless it is just a quote mark.
    Line before = line_trimmed((Line){line.start, delimiter.start});
    if (line_size(before) > LONGEST_MARK && before.end[-1] != '>')
        take_words(filter, before);
    begin_quote(filter);
    filter->in_unmarked_quote = filter->written->in_our_mail = true;
    return rest_of_line(filter, line, delimiter);
}

// Handles OUR_LAST_LINE with no OUR_FIRST_LINE above it. The text above is kept, since the sender
// has probably trimmed the quote down to the orders and edited them.
static Line take_our_last_line(QuoteFilter *filter, Line line, Line delimiter)
{
    filter->after_gap = true;
    filter->in_signature = false;
    return rest_of_line(filter, line, delimiter);
}

// An attribution begins an unmarked quote, unless a marked one follows. If nothing is written above
// it, though, the sender has deleted the quote and written in its place.
static void take_attribution(QuoteFilter *filter, Line line)
{
    take_words(filter, line);
    begin_quote(filter);
    filter->in_unmarked_quote = filter->written->text->len > filter->start &&
                                !has_quote_mark(skip_blank_lines(line_after(line)));
}

static Line take_line(QuoteFilter *filter, Line line)
{
    if (filter->in_unmarked_quote)
        return take_from_unmarked_quote(filter, line);
    if (has_quote_mark(line))
        return take_marked(filter, line);
    bool is_quoted = is_wrapped_tail(filter, line);
    filter->quoted_width = 0;
    Line delimiter;
    if (is_quoted)
        return line_after(line);
    if (begins_quote_heading(line))
        return take_heading(filter, line);
    if (find_delimiter(line, OUR_FIRST_LINE, &delimiter))
        return take_our_first_line(filter, line, delimiter);
    if (find_delimiter(line, OUR_LAST_LINE, &delimiter))
        return take_our_last_line(filter, line, delimiter);
    if (is_full_attribution(line))
        take_attribution(filter, line);
    else
        take_words(filter, line);
    return line_after(line);
}

void add_new_text(NewText *written, const char *text)
{
    QuoteFilter filter = {written, .start = written->text->len, .settled = written->text->len,
                          .after_gap = true, .in_unmarked_quote = written->in_our_mail};
    for (Line line = line_at(text); *line.start;)
        line = take_line(&filter, line);
}
