// The body of an outgoing mail, and its two layouts: plain text and HTML.
#pragma once

#include "rules/report.h"

typedef struct {
    const char *first_line, *last_line; // Written exactly as given, first and last.
    const char *title;
    Passages lead;        // What comes before any report. A heading may be NULL.
    const char *link;     // To the game's page; or NULL.
    const Report *report; // May be NULL.
    const char *viewer;   // The name of the seat that the mail is for.
    const char *picture;  // The URL of the map's picture, for the HTML; or NULL.
    Texts footer;         // Small print, a paragraph each.
} MailBody;

const char *mail_body_text(Arena *arena, const MailBody *mail_body);
const char *mail_body_html(Arena *arena, const MailBody *mail_body);
