// A mail's body as HTML.
#include "report/mail_body_local.h"

#include "report/html.h"
#include "report/map_names.h"

#define SERIF "font-family:Palatino,'Palatino Linotype',Georgia,serif;line-height:1.2"
#define SMALL_PRINT "margin:8px 0;font-size:12px;" HTML_GREY
#define PARAGRAPH "margin:10px 0"

static void add_section(Text *html, const char *title)
{
    html_element(html, "h2", "margin:24px 0 8px;font-size:19px;" SERIF, title);
}

static void add_passages(Text *html, Passages passages)
{
    FOR_EACH (const Passage, passage, passages)
        if (!passage_is_empty(passage))
            html_passage(html, passage);
}

// The button is a table, since Outlook honours padding on a cell but not on a link.
static void add_link(Text *html, const char *link)
{
    text_add(html,
             "<table role=\"presentation\" cellpadding=\"0\" cellspacing=\"0\" "
             "style=\"margin:14px 0\"><tr><td bgcolor=\"#a5352a\" "
             "style=\"border-radius:6px;mso-padding-alt:10px 18px\"><a href=\"%s\" "
             "style=\"display:block;padding:10px 18px;color:#fff8ee;font-weight:bold;"
             "text-decoration:none\">" LINK_WORDS "</a></td></tr></table>\n",
             html_escape(html->arena, link));
}

static const char *map_description(Arena *arena, Marks marks)
{
    enum { MOST_NAMED = 8 };
    if (count_stars(marks) > 0)
        return "The star map. The records list its systems and your forces.";
    Texts names = {0};
    int others = 0;
    FOR_EACH (const Mark, mark, marks) {
        if (mark->kind == MARK_UNIT && names.count < MOST_NAMED)
            *APPEND(arena, names) = mark->name;
        else
            others += mark->kind == MARK_UNIT;
    }
    if (others > 0)
        texts_add(arena, &names, "%d more", others);
    return names.count > 0 ? text_format(arena, "Map of %s. The records give their positions.",
                                         text_join(arena, names, ", ", " and "))
                           : "Map";
}

static void add_map(Text *html, const Report *report, const char *address)
{
    Arena *arena = html->arena;
    text_add(html,
             "<div><img src=\"%s\" alt=\"%s\" width=\"520\" style=\"display:block;width:100%%;"
             "max-width:520px;height:auto;border-radius:6px\"></div>\n",
             html_escape(arena, address), html_escape(arena, map_description(arena, report->map)));
    Texts key = report_map_names(arena, report).key;
    if (key.count > 0)
        html_element(html, "p", "margin:6px 0;font-size:13px", text_join(arena, key, "\n", "\n"));
}

static void add_report(Text *html, const Report *report, const char *picture)
{
    html_element(html, "p", PARAGRAPH, report->summary);
    if (picture)
        add_map(html, report, picture);
    add_passages(html, report->story);
    if (report->records.count > 0)
        add_section(html, "Records");
    FOR_EACH (const Passage, record, report->records)
        html_record(html, record);
    if (!report->wanted)
        return;
    add_section(html, "Your orders");
    html_element(html, "p", PARAGRAPH, report->wanted);
    if (report->orders && *report->orders) {
        html_element(html, "p", PARAGRAPH ";font-weight:bold", HOW_TO_REPLY);
        html_verbatim(html, report->orders);
    }
}

const char *mail_body_html(Arena *arena, const MailBody *mail_body)
{
    Text html = {arena};
    // Web mail throws the body's own style away, so a div carries it.
    text_add(&html,
             "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
             "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
             "<meta name=\"color-scheme\" content=\"light dark\">\n"
             "<meta name=\"format-detection\" content=\"telephone=no,date=no,address=no\">\n"
             "<title>%s</title></head>\n<body style=\"margin:0\">"
             "<div lang=\"en\" style=\"max-width:600px;margin:0 auto;padding:8px 12px;"
             "font-family:-apple-system,'Segoe UI',Roboto,Arial,sans-serif;font-size:15px;"
             "line-height:1.45;word-wrap:break-word;word-break:break-word;"
             "-webkit-text-size-adjust:100%%\">\n",
             html_escape(arena, mail_body->title ? mail_body->title : "Sealed Orders"));
    html_element(&html, "p", SMALL_PRINT, mail_body->first_line);
    html_element(&html, "h1", "margin:12px 0;font-size:23px;" SERIF, mail_body->title);
    add_passages(&html, mail_body->lead);
    if (mail_body->link)
        add_link(&html, mail_body->link);
    if (mail_body->report)
        add_report(&html, mail_body->report, mail_body->picture);
    if (mail_body->footer.count > 0 || mail_body->last_line)
        text_add(&html, "<hr style=\"margin:24px 0 12px;border:0;border-top:" HTML_RULE "\">\n");
    FOR_EACH (const char *, paragraph, mail_body->footer)
        html_element(&html, "p", SMALL_PRINT, *paragraph);
    html_element(&html, "p", SMALL_PRINT, mail_body->last_line);
    text_add(&html, "</div></body></html>\n");
    return text_string(&html);
}
