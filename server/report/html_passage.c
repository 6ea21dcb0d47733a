// Passages and record sheets. Styles go on a whole list and not its lines, to keep a mail small.
#include "report/html.h"

#include <string.h>

#include <glib.h>

#include "platform/files.h"

enum { LONGEST_LABEL = 30, FEWEST_BOXES = 3, FEWEST_CAPITALS = 4 };

typedef const char *LineFormatter(Arena *arena, const char *line);

static const char *escape_part(Arena *arena, const char *from, const char *to)
{
    return html_escape(arena, text_format(arena, "%.*s", (int)(to - from), from));
}

// Puts a no-break space before a number, so that "#5 20," is not split across lines.
static const char *tie_numbers(Arena *arena, const char *line)
{
    g_auto(GStrv) parts = g_regex_split_simple(" (?=[0-9/]+[,.;](?: |$))", line, G_REGEX_RAW, 0);
    return arena_adopt(arena, g_strjoinv("\u00a0", parts));
}

// A sheet's lines often run "label: details - STATE", with capitals for bad news. The details may
// be a row of boxes.
static const char *format_record_line(Arena *arena, const char *line)
{
    Text html = {arena};
    const char *colon = strstr(line, ": ");
    if (colon && colon - line <= LONGEST_LABEL) {
        text_add(&html, "<b>%s</b> ", escape_part(arena, line, colon + 1));
        line = colon + 2;
    }
    const char *dash = strstr(line, " - ");
    if (strlen(line) >= FEWEST_BOXES && strspn(line, "ox*/ ") == strlen(line))
        text_add(&html, "<br><span style=\"" HTML_MONOSPACE "\">%s</span>",
                 html_escape(arena, line));
    else if (dash && strspn(dash + 3, G_CSET_A_2_Z) >= FEWEST_CAPITALS)
        text_add(&html, "%s<b style=\"color:#d6453a\">%s</b>", escape_part(arena, line, dash + 3),
                 html_escape(arena, dash + 3));
    else
        text_add(&html, "%s", html_escape(arena, tie_numbers(arena, line)));
    return text_string(&html);
}

// Wraps each line in `tag`. The indented lines that follow it go inside the same element.
static void add_items(Text *html, Texts lines, const char *tag, LineFormatter *format)
{
    for (int next = 0; next < lines.count;) {
        const char *line = lines.items[next++];
        text_add(html, "<%s>%s", tag, format(html->arena, line + strspn(line, " ")));
        int first = next;
        for (; next < lines.count && *lines.items[next] == ' '; next++) {
            if (next == first)
                text_add(html, "<div style=\"margin:2px 0 2px 16px;text-indent:-12px;"
                               "font-size:13px\">");
            line = lines.items[next];
            text_add(html, "\n<div>%s</div>", format(html->arena, line + strspn(line, " ")));
        }
        text_add(html, "%s</%s>\n", next > first ? "</div>" : "", tag);
    }
}

static bool is_list(const Passage *passage)
{
    return !passage->is_table && !passage->is_verbatim && !passage->is_prose;
}

void html_passage(Text *html, const Passage *passage)
{
    html_element(html, "h3", "margin:16px 0 4px;font-size:15px", passage->heading);
    if (passage->is_table) {
        html_table(html, passage->lines);
    } else if (passage->is_verbatim) {
        html_verbatim(html, text_join(html->arena, passage->lines, "\n", "\n"));
    } else if (passage->is_prose) {
        FOR_EACH (const char *, line, passage->lines)
            html_element(html, "p", "margin:8px 0", *line);
    } else {
        text_add(html, "<ul style=\"margin:4px 0;padding-left:18px\">\n");
        add_items(html, passage->lines, "li", html_escape);
        text_add(html, "</ul>\n");
    }
}

// In "Valiant (red), Lantern class", only the name and the side stand out.
static void add_record_heading(Text *html, const char *heading)
{
    const char *bracket = strstr(heading, "), ");
    const char *rest = bracket ? bracket + 1 : heading + strlen(heading);
    text_add(html, "<h3 style=\"margin:0 0 4px;font-size:15px\">%s",
             escape_part(html->arena, heading, rest));
    if (*rest)
        html_element(html, "span", "font-size:13px;font-weight:normal", rest);
    text_add(html, "</h3>\n");
}

void html_record(Text *html, const Passage *record)
{
    if (!is_list(record)) {
        html_passage(html, record);
        return;
    }
    text_add(html, "<div style=\"margin:10px 0;padding:8px 10px;border:" HTML_RULE ";"
                   "border-radius:6px;font-size:14px\">");
    if (record->heading)
        add_record_heading(html, record->heading);
    text_add(html, "<div style=\"padding-left:10px;text-indent:-10px\">");
    add_items(html, record->lines, "div", format_record_line);
    text_add(html, "</div></div>\n");
}
