// What a ruleset has to tell one viewer, before anyone lays it out.
#pragma once

#include "base/geometry.h"

// A line that starts with spaces belongs to the line above it.
typedef struct {
    const char *heading;
    Texts lines;
    bool is_prose; // Its lines are paragraphs, not items.
} Passage;

typedef LIST(Passage) Passages;

// Something to draw on the map.
typedef struct {
    const char *name;
    const char *side; // NULL for a marker, whose name is short enough to draw.
    Point at;
    int heading; // A clock direction, or 0.
} Mark;

typedef LIST(Mark) Marks;

typedef struct {
    const char *title;
    const char *summary; // Where play stands, in a sentence.
    Passages story;      // What happened, in order.
    Passages records;    // One for each unit.
    Marks map;
    const char *wanted; // What the viewer is asked for; NULL if nothing.
    const char *orders; // Legal orders for that, ready to edit.
} Report;
