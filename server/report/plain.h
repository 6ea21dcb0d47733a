// A report as plain text, narrow enough for any terminal or mail program.
#pragma once

#include "rules/report.h"

// `viewer` is a seat's name, or NULL for spectators.
const char *plain_report(Arena *arena, const Report *report, const char *viewer);
// For a report that was asked for by its turn: the window that it ends on may be long closed.
void plain_look_back(Arena *arena, Report *report);

void plain_passage(Text *text, const Passage *passage);
void plain_passages(Text *text, Passages passages);

// Wraps a line at spaces. Later rows are indented further than the first.
void plain_wrap(Text *text, int indent, int hanging, const char *line);

void plain_map(Text *text, Marks marks);
