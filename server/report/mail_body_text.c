// A mail's body as plain text.
#include "report/mail_body_local.h"

#include "report/plain.h"

static void add_paragraph(Text *text, const char *paragraph)
{
    plain_wrap(text, 0, 0, paragraph);
    text_add(text, "\n");
}

static void add_passages(Text *text, Passages passages)
{
    FOR_EACH (const Passage, passage, passages) {
        if (passage_is_empty(passage))
            continue;
        plain_passage(text, passage);
        text_add(text, "\n");
    }
}

static void add_report(Text *text, const Report *report)
{
    if (report->summary)
        add_paragraph(text, report->summary);
    if (report->map.count > 0) {
        plain_report_map(text, report);
        text_add(text, "\n");
    }
    add_passages(text, report->story);
    if (report->records.count > 0) {
        plain_title(text, "Records", '-');
        plain_passages(text, report->records);
    }
    if (!report->wanted)
        return;
    plain_title(text, "Your orders", '-');
    add_paragraph(text, report->wanted);
    if (report->orders && *report->orders) {
        add_paragraph(text, HOW_TO_REPLY);
        text_add(text, "%s", report->orders);
        text_add(text, text->data[text->size - 1] == '\n' ? "\n" : "\n\n");
    }
}

const char *mail_body_text(Arena *arena, const MailBody *mail_body)
{
    Text text = {arena};
    if (mail_body->first_line)
        text_add(&text, "%s\n\n", mail_body->first_line);
    if (mail_body->title) {
        plain_title(&text, mail_body->title, '=');
        text_add(&text, "\n");
    }
    add_passages(&text, mail_body->lead);
    if (mail_body->link)
        text_add(&text, LINK_WORDS ":\n%s\n\n", mail_body->link);
    if (mail_body->report)
        add_report(&text, mail_body->report);
    FOR_EACH (const char *, paragraph, mail_body->footer)
        add_paragraph(&text, *paragraph);
    if (mail_body->last_line)
        text_add(&text, "%s\n", mail_body->last_line);
    return text_string(&text);
}
