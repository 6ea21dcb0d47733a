// Headings such as `[3 plot red]`, which say which window some orders were written for; and the
// players' words for a window's place.
#pragma once

#include "rules/ruleset.h"

typedef struct {
    Place place;
    int seat;
} Heading;

bool is_heading(Arena *arena, const char *line, Fold *fold);
bool has_heading(Arena *arena, const char *text, Fold *fold);
bool heading_read(Arena *arena, const Ruleset *rules, Texts seats, const char *line, Fold *fold,
                  Heading *heading, Error *error);
bool heading_equal(Heading a, Heading b);
const char *heading_text(Arena *arena, const Ruleset *rules, Place place, const char *seat);

// The name of the window at a place; empty if a false ledger has given a rank that the rules lack.
const char *place_window(const Ruleset *rules, Place place);

// A window's time: "3", or "3.18" for a window that opens at a moment within the turn.
const char *place_time(Arena *arena, const Ruleset *rules, Place place);

// A window's time in the players' words: "turn 3.18", or "week 3, battle turn 1". `rules` may be
// NULL.
const char *place_words(Arena *arena, const Ruleset *rules, Place place);
const char *turn_word(const Ruleset *rules);

// Orders may carry a heading, which keeps them from landing in a later window than was meant.
// Returns the text with the heading blanked, or NULL if it is not the one expected.
const char *heading_strip(Arena *arena, const Ruleset *rules, Texts seats, const char *text,
                          Fold *fold, Heading expected, Error *error);
