// A report as plain text, narrow enough for any terminal or mail program.
#pragma once

#include "seal/ledger/news_text.h"

// `viewer` is a seat's name, or NULL for spectators.
const char *plain_report(Arena *arena, const Report *report, const char *viewer);

// The same under the game's news, as of the end of a turn or with NONE as things stand.
const char *report_with_news(Arena *arena, const Chain *chain, Report *report, int viewer,
                             int turn);

// Underlined with `rule`.
void plain_title(Text *text, const char *title, char rule);

void plain_passage(Text *text, const Passage *passage);
void plain_passages(Text *text, Passages passages);

// Wraps a line at spaces. Later rows are indented further than the first.
void plain_wrap(Text *text, int indent, int hanging, const char *line);

// Lines up rows whose cells are parted by tabs.
void plain_table(Text *text, int indent, Texts rows);

void plain_report_map(Text *text, const Report *report); // Of any kind, under a title.
void plain_map(Text *text, Marks marks);
void plain_hex_map(Text *text, Marks marks, Point edge);
void plain_star_map(Text *text, Marks marks);

// For the first two. A unit is drawn as a letter that no other has, and an arrow for its heading.
typedef struct {
    bool taken[26];
} MapLetters;

char map_letter(MapLetters *letters, const char *name);
const char *map_arrow(int heading);
