// A mail's two layouts.
#include "unit/check.h"

#include <string.h>

#include "report/mail_body.h"

#define LINES(...) copied((const char *[]){__VA_ARGS__, NULL})

static Texts copied(const char *const *lines)
{
    Texts texts = {0};
    for (; *lines; lines++)
        *APPEND(arena, texts) = *lines;
    return texts;
}

static MailBody only(Passage passage)
{
    MailBody mail_body = {0};
    *APPEND(arena, mail_body.lead) = passage;
    return mail_body;
}

static const char *text_of(MailBody mail_body)
{
    return mail_body_text(arena, &mail_body);
}

static const char *body_of(MailBody mail_body)
{
    return strstr(mail_body_html(arena, &mail_body), "<body");
}

// Each of its texts ends with `tail`.
static MailBody whole_mail_body(const char *tail, const char *wanted)
{
#define SAY(words) text_format(arena, "%s%s", words, tail)
    Report *report = NEW(arena, Report);
    *report = (Report){.summary = SAY("Summary"), .wanted = wanted, .orders = SAY("Valiant: +2")};
    *APPEND(arena, report->map) = (Mark){MARK_UNIT, SAY("大和"), SAY("red")};
    *APPEND(arena, report->story) = (Passage){SAY("Story"), LINES(SAY("Deed"), SAY("  Dice"))};
    *APPEND(arena, report->records) =
        (Passage){text_format(arena, "Sheet%s (red), %s", tail, tail),
                  LINES(text_format(arena, "%s: %s - KNOCKED OUT%s", tail, tail, tail))};
    *APPEND(arena, report->records) =
        (Passage){SAY("Units"), LINES(SAY("Unit\t"), SAY("Pike\t")), .is_table = true};
    *APPEND(arena, report->records) = (Passage){SAY("Brigand: destroyed")};
    MailBody mail_body = only((Passage){NULL, LINES(SAY("Lead")), .is_prose = true});
    return (MailBody){SAY("First"),   SAY("Last"),      SAY("Title"),
                      mail_body.lead, SAY("http://a/"), report,
                      "red",          SAY("cid:m"),     LINES(SAY("Footer"))};
#undef SAY
}

static void expect_in_order(const char *text, Texts parts)
{
    FOR_EACH (const char *, part, parts) {
        text = strstr(text, *part);
        REQUIRE(text, *part);
    }
}

TEST(both_forms_have_their_parts_in_order)
{
    MailBody mail_body = whole_mail_body("", "Wanted");
    Texts parts = LINES("First", "Title", "Lead", "Open the game", "Summary", "Map", "Story",
                        "Deed", "Dice", "Sheet", "Pike", "Brigand: destroyed", "Wanted",
                        "above the quoted mail", "Valiant: +2", "Footer", "Last");
    const char *text = text_of(mail_body);
    expect_in_order(text, parts);
    expect_in_order(body_of(mail_body), parts);
    EXPECT(strncmp(text, "First\n", 6) == 0);
    EXPECT_TEXT(strstr(text, "Last"), "Last\n");
    EXPECT_TEXT(strstr(body_of(mail_body), "Last"), "Last</p>\n</div></body></html>\n");
}

TEST(orders_are_offered_only_when_wanted)
{
    MailBody mail_body = whole_mail_body("", NULL);
    EXPECT(!strstr(text_of(mail_body), "Valiant: +2"));
    EXPECT(!strstr(body_of(mail_body), "Valiant: +2"));
}

TEST(no_text_becomes_markup)
{
    MailBody mail_body = whole_mail_body("<x>\"&'", "<x>");
    const char *html = mail_body_html(arena, &mail_body);
    EXPECT(!strstr(html, "<x") && !strstr(html, "\"&"));
    EXPECT_HAS(html, "href=\"http://a/&lt;x&gt;&quot;&amp;&#39;\"");
    EXPECT_HAS(body_of(only((Passage){NULL, LINES("a\xff")})), "a\uFFFD");
}

TEST(empty_passages_are_left_out)
{
    Passage empty[] = {{"Faults"}, {"Faults", LINES("Line\tFault"), .is_table = true}};
    for (int i = 0; i < COUNT_OF(empty); i++) {
        EXPECT_TEXT(text_of(only(empty[i])), "");
        EXPECT(!strstr(body_of(only(empty[i])), "Faults"));
    }
}

TEST(verbatim_lines_stay_whole)
{
    const char *line = text_format(arena, "Valiant: +2 %80s", "# far out");
    MailBody mail_body = only((Passage){"Orders", LINES(line, "", "  b"), .is_verbatim = true});
    EXPECT_TEXT(text_of(mail_body), text_format(arena, "Orders\n%s\n\n  b\n\n", line));
    EXPECT_HAS(body_of(mail_body), text_format(arena, ">%s\n\n  b</pre>", line));
}

TEST(prose_without_a_heading_is_plain_paragraphs)
{
    EXPECT_TEXT(text_of(only((Passage){NULL, LINES("One.", "Two."), .is_prose = true})),
                "One.\n\nTwo.\n\n");
}

TEST(an_indented_line_is_inside_the_item_above)
{
    expect_in_order(body_of(only((Passage){NULL, LINES("One", "  more", "Two")})),
                    LINES("<li>One<div", ">more</div></div></li>", "<li>Two</li>"));
}

TEST(a_table_too_wide_for_a_phone_becomes_entries)
{
    Passage table = {NULL, LINES("Unit\tAt\tNotes", "Pike\t2215/D\t"), .is_table = true};
    EXPECT_HAS(body_of(only(table)), "<td>Pike</td><td>2215/D</td>");
    texts_add(arena, &table.lines, "%050d\t0101/A", 0);
    EXPECT(!strstr(body_of(only(table)), "<table"));
    EXPECT_HAS(body_of(only(table)), "<b>Pike</b><br>At:\u00a02215/D</div>");
}

TEST(a_name_that_the_picture_numbers_is_given_under_it)
{
    EXPECT_HAS(body_of(whole_mail_body("", NULL)), "[1] is 大和");
}

TEST(a_row_of_boxes_has_a_fixed_width)
{
    Report report = {0};
    *APPEND(arena, report.records) = (Passage){"Valiant", LINES("Hull 5 of 8: xxxo / oo*o")};
    EXPECT_HAS(body_of((MailBody){.report = &report}), "monospace\">xxxo / oo*o<");
}
