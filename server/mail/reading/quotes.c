// Picking out what was newly written from between the quotes and signatures.
#include "mail/reading/reading.h"

#include <string.h>

#include "mail/reading/boilerplate.h"

enum {
    MOST_HEADING_LINES = 12,
    NARROWEST_WRAP = 72,
    WIDEST_WRAP = 80,
    LONGEST_MARK = 3,
    MOST_RESTS = 8
};

typedef struct {
    NewText *written;
    size_t start;   // Of this part in the written text.
    size_t settled; // What is before this stands above an earlier quote.
    size_t blank_lines;
    bool after_gap;         // Something has been left out since the last line that was kept.
    bool in_signature;      // Until the next quote.
    bool in_unmarked_quote; // Until our own last line, if that comes.
    bool in_our_marked_mail;
    size_t quoted_width; // Of the line above, if it is marked.
    const char *parted;  // The end of the latest line to hold one of ours.
    int rests;           // How often that line has been parted.
} Sieve;

// Finds one of our own lines that starts within this one, however it has been wrapped and marked.
static bool find_ours(Line line, const char *ours, Line *found)
{
    for (const char *start = line.start; (start = memchr(start, *ours, (size_t)(line.end - start)));
         start++) {
        const char *next = start;
        const char *wanted = ours;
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

// Each rest is searched afresh, so a line that is ours over and over is given up as quoted.
static Line rest_of(Sieve *sieve, Line line, Line ours)
{
    if (ours.end > line.end)
        return line_at(ours.end);
    sieve->rests = sieve->parted == line.end ? sieve->rests + 1 : 1;
    sieve->parted = line.end;
    return (Line){sieve->rests > MOST_RESTS ? line.end : ours.end, line.end};
}

static void keep(Sieve *sieve, Line line)
{
    GString *text = sieve->written->text;
    Line words = line_trimmed(line);
    if (line_size(words) == 0) {
        sieve->blank_lines++;
        return;
    }
    size_t line_ends = sieve->after_gap ? 2 : sieve->blank_lines + 1;
    for (size_t i = 0; text->len > 0 && i < line_ends; i++)
        g_string_append_c(text, '\n');
    const char *start = text->len > 0 ? line.start : words.start;
    g_string_append_len(text, start, words.end - start);
    sieve->blank_lines = 0;
    sieve->after_gap = false;
}

static void drop_introduction(Sieve *sieve)
{
    GString *text = sieve->written->text;
    const char *end = introduction_in((Line){text->str + sieve->settled, text->str + text->len});
    g_string_truncate(text, line_size(line_trimmed((Line){text->str, end})));
}

static void begin_quote(Sieve *sieve)
{
    // Twice, since a ruled line may stand over an attribution.
    for (int i = 0; i < 2 && !sieve->in_signature && sieve->written->text->len > sieve->settled;
         i++)
        drop_introduction(sieve);
    sieve->settled = sieve->written->text->len;
    sieve->after_gap = true;
    sieve->in_signature = false;
}

static Line skip_blank_lines(Line line)
{
    while (*line.start && line_is_blank(line))
        line = line_after(line);
    return line;
}

// The first line of the quote under this heading if that has marks; else the heading.
static Line marked_quote_under(Line heading)
{
    Line line = skip_blank_lines(line_after(heading));
    Line ours;
    for (int i = 0; i < MOST_HEADING_LINES && !line_is_blank(line) && !has_quote_mark(line); i++) {
        if (find_ours(line, OUR_FIRST_LINE, &ours))
            return heading;
        line = line_after(line);
    }
    line = skip_blank_lines(line);
    return has_quote_mark(line) ? line : heading;
}

// Some programs wrap a quoted line, and give the piece left over no mark.
static bool is_left_over(const Sieve *sieve, Line line)
{
    return sieve->in_our_marked_mail && sieve->quoted_width > 0 && !line_is_blank(line) &&
           sieve->quoted_width + 1 + strcspn(line.start, " \n") > NARROWEST_WRAP &&
           sieve->quoted_width <= WIDEST_WRAP && !line_has(line, ":") &&
           has_quote_mark(line_after(line));
}

// Each of these takes a line or more, and returns the next.
static Line take_marked(Sieve *sieve, Line line)
{
    begin_quote(sieve);
    Line ours = line;
    if (find_ours(line, OUR_FIRST_LINE, &ours))
        sieve->in_our_marked_mail = true;
    if (find_ours(line, OUR_LAST_LINE, &ours))
        sieve->in_our_marked_mail = false;
    sieve->quoted_width = (size_t)g_utf8_strlen(line.start, (gssize)line_size(line));
    return line_after(rest_of(sieve, line, ours));
}

static Line take_from_unmarked_quote(Sieve *sieve, Line line)
{
    // With a mark, our lines belong to a quote within this one.
    Line ours;
    bool has_mark = has_quote_mark(line);
    if (!has_mark && find_ours(line, OUR_FIRST_LINE, &ours))
        sieve->written->in_our_mail = true;
    if ((has_mark && !sieve->written->in_our_mail) || !find_ours(line, OUR_LAST_LINE, &ours))
        return line_after(line);
    sieve->in_unmarked_quote = sieve->written->in_our_mail = false;
    return rest_of(sieve, line, ours);
}

static Line take_heading(Sieve *sieve, Line heading)
{
    begin_quote(sieve);
    Line next = marked_quote_under(heading);
    sieve->in_unmarked_quote = next.start == heading.start;
    return next;
}

static void take_words(Sieve *sieve, Line line)
{
    sieve->in_signature |= !sieve->written->is_file && is_signature_divider(line);
    if (sieve->in_signature || is_program_footer(line))
        sieve->after_gap = true;
    else
        keep(sieve, line);
}

static Line take_our_first_line(Sieve *sieve, Line line, Line ours)
{
    // Beside it may stand an order, an attribution, or some other mark than ">".
    Line before = line_trimmed((Line){line.start, ours.start});
    if (line_size(before) > LONGEST_MARK && before.end[-1] != '>')
        take_words(sieve, before);
    begin_quote(sieve);
    sieve->in_unmarked_quote = sieve->written->in_our_mail = true;
    return rest_of(sieve, line, ours);
}

// Our first line has been deleted, as when a writer trims a quote down to the orders and edits
// them.
static Line take_our_last_line(Sieve *sieve, Line line, Line ours)
{
    sieve->after_gap = true;
    sieve->in_signature = false;
    return rest_of(sieve, line, ours);
}

// Under an attribution with nothing above it, the writer has deleted the quote and written there.
static void take_attribution(Sieve *sieve, Line line)
{
    take_words(sieve, line);
    begin_quote(sieve);
    sieve->in_unmarked_quote = sieve->written->text->len > sieve->start &&
                               !has_quote_mark(skip_blank_lines(line_after(line)));
}

static Line take_line(Sieve *sieve, Line line)
{
    if (sieve->in_unmarked_quote)
        return take_from_unmarked_quote(sieve, line);
    if (has_quote_mark(line))
        return take_marked(sieve, line);
    bool is_quoted = is_left_over(sieve, line);
    sieve->quoted_width = 0;
    Line ours;
    if (is_quoted)
        return line_after(line);
    if (begins_quote_heading(line))
        return take_heading(sieve, line);
    if (find_ours(line, OUR_FIRST_LINE, &ours))
        return take_our_first_line(sieve, line, ours);
    if (find_ours(line, OUR_LAST_LINE, &ours))
        return take_our_last_line(sieve, line, ours);
    if (is_full_attribution(line))
        take_attribution(sieve, line);
    else
        take_words(sieve, line);
    return line_after(line);
}

void add_new_text(NewText *written, const char *text)
{
    Sieve sieve = {written, .start = written->text->len, .settled = written->text->len,
                   .after_gap = true, .in_unmarked_quote = written->in_our_mail};
    for (Line line = line_at(text); *line.start;)
        line = take_line(&sieve, line);
}
