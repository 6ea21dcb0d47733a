#include "report/plain.h"

#include <string.h>

#include "platform/unicode.h"
#include "report/map_names.h"

enum { WIDTH = 72 };

void plain_wrap(Text *text, int indent, int hanging, const char *line)
{
    text_add(text, "%*s", *line ? indent : 0, "");
    for (int column = indent, start = indent; *line;) {
        size_t gap = strspn(line, " ");
        size_t size = strcspn(line + gap, " ");
        int width = unicode_width(line + gap, size);
        if (column > start && column + (int)gap + width > WIDTH) {
            column = start = indent + hanging;
            text_add(text, "\n%*s", column, "");
            line += gap;
            gap = 0;
        }
        text_append(text, (Bytes){(const uint8_t *)line, gap + size});
        column += (int)gap + width;
        line += gap + size;
    }
    text_add(text, "\n");
}

void plain_table(Text *text, int indent, Texts rows)
{
    Numbers widths = {0};
    for (int printing = 0; printing <= 1; printing++) {
        FOR_EACH (const char *, row, rows) {
            int gap = indent;
            const char *cell = *row;
            for (int column = 0; *cell; column++) {
                size_t size = strcspn(cell, "\t");
                int width = unicode_width(cell, size);
                if (column == widths.count)
                    *APPEND(text->arena, widths) = 0;
                widths.items[column] = larger(widths.items[column], width);
                if (printing)
                    text_add(text, "%*s%.*s", gap, "", (int)size, cell);
                gap = widths.items[column] - width + 2;
                cell += size + (cell[size] == '\t');
            }
            text_add(text, "%s", printing ? "\n" : "");
        }
    }
}

void plain_passage(Text *text, const Passage *passage)
{
    int indent = passage->heading ? 2 : 0;
    if (passage->heading)
        plain_wrap(text, 0, 4, passage->heading);
    if (passage->is_table) {
        plain_table(text, indent, passage->lines);
        return;
    }
    FOR_EACH (const char *, line, passage->lines) {
        if (passage->is_verbatim) {
            text_add(text, "%s\n", *line);
            continue;
        }
        if (passage->is_prose && !passage->heading && line > passage->lines.items)
            text_add(text, "\n");
        plain_wrap(text, indent, passage->is_prose ? 0 : 4, *line);
    }
}

void plain_title(Text *text, const char *title, char rule)
{
    text_add(text, "%s\n", title);
    for (int i = smaller(WIDTH, unicode_width(title, strlen(title))); i > 0; i--)
        text_add(text, "%c", rule);
    text_add(text, "\n");
}

void plain_passages(Text *text, Passages passages)
{
    FOR_EACH (const Passage, passage, passages) {
        plain_passage(text, passage);
        text_add(text, "\n");
    }
}

static void add_map_title(Text *text, const char *title)
{
    plain_title(text, title ? text_format(text->arena, "Map of %s", title) : "Map", '-');
}

void plain_report_map(Text *text, const Report *report)
{
    add_map_title(text, report->map_title);
    if (count_stars(report->map) > 0)
        plain_star_map(text, report->map);
    else if (report->on_hexes)
        plain_hex_map(text, report->map, report->edge);
    else
        plain_map(text, report->map);
    FOR_EACH (const Inset, inset, report->insets) {
        text_add(text, "\n");
        add_map_title(text, inset->title);
        plain_map(text, inset->marks);
    }
}

const char *report_title(Arena *arena, const Report *report, const char *viewer)
{
    return text_format(arena, "%s: report for %s", report->title, viewer ? viewer : "spectators");
}

const char *plain_report(Arena *arena, const Report *report, const char *viewer)
{
    Text text = {arena};
    plain_title(&text, report_title(arena, report, viewer), '=');
    plain_wrap(&text, 0, 0, report->summary);
    text_add(&text, "\n");
    plain_passages(&text, report->story);
    plain_title(&text, "Records", '-');
    plain_passages(&text, report->records);
    if (report->map.count > 0)
        plain_report_map(&text, report);
    if (report->wanted) {
        text_add(&text, "\n");
        plain_title(&text, "Your orders", '-');
        plain_wrap(&text, 0, 0, report->wanted);
        text_add(&text, "\n%s", report->orders);
    }
    return text_string(&text);
}

const char *report_with_news(Arena *arena, const Chain *chain, Report *report, int viewer, int turn)
{
    Text text = {arena};
    Texts lines = report_take_news(arena, chain, report, viewer, turn, NULL);
    FOR_EACH (const char *, line, lines)
        plain_wrap(&text, 0, 2, *line);
    text_add(&text, "%s%s", lines.count ? "\n" : "",
             plain_report(arena, report, viewer == SPECTATOR ? NULL : chain->seats.items[viewer]));
    return text_string(&text);
}
