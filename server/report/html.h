// Passages as HTML that mail programs keep: plain tags, with inline styles.
//
// An inline style cannot ask whether the screen is dark. So text keeps the reader's own colour and
// background, and the few colours used are middle tones that read on both.
#pragma once

#include "rules/report.h"

#define HTML_GREY "opacity:.7"
#define HTML_RULE "1px solid #aaa49a"
#define HTML_MONOSPACE "font-family:Menlo,Consolas,'DejaVu Sans Mono',monospace"

// Escapes text for use between tags or in a quoted attribute.
const char *html_escape(Arena *arena, const char *text);

// Adds an element with escaped content, whose line breaks are kept. Adds nothing if `content` is
// NULL.
void html_element(Text *html, const char *tag, const char *style, const char *content);

// Adds preformatted lines, which wrap on the screen but are unbroken when copied.
void html_verbatim(Text *html, const char *lines);

// Adds a table from rows of tab-separated cells. The first row names the columns.
void html_table(Text *html, Texts lines);

void html_passage(Text *html, const Passage *passage);
void html_record(Text *html, const Passage *record);
