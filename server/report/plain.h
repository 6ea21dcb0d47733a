// A report as plain text, narrow enough for any terminal or mail program.
#pragma once

#include "seal/ledger/news_text.h"

// `viewer` is a seat's name, or NULL for spectators.
const char *report_title(Arena *arena, const Report *report, const char *viewer);
const char *plain_report(Arena *arena, const Report *report, const char *viewer);

// A plain report under the game's news, as of the end of `turn`, or with NONE as things stand.
const char *report_with_news(Arena *arena, const Chain *chain, Report *report, int viewer,
                             int turn);

// Adds a title, underlined with the character `rule`.
void plain_title(Text *text, const char *title, char rule);

void plain_passage(Text *text, const Passage *passage);
void plain_passages(Text *text, Passages passages);

// Adds a line, wrapped at spaces. Rows after the first are indented by a further `hanging`.
void plain_wrap(Text *text, int indent, int hanging, const char *line);

// Adds rows of tab-separated cells, in aligned columns.
void plain_table(Text *text, int indent, Texts rows);

// Adds the report's map and insets under their titles, using whichever of the next three fits.
void plain_report_map(Text *text, const Report *report);
void plain_map(Text *text, Marks marks);
void plain_hex_map(Text *text, Marks marks, Point edge);
void plain_star_map(Text *text, Marks marks);

// For plain_map and plain_hex_map, which draw a unit as a letter of its own and an arrow for its
// heading.
typedef struct {
    bool taken[26];
} MapLetters;

char map_letter(MapLetters *letters, const char *name);
const char *map_arrow(int heading);
