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

typedef enum {
    MARK_UNIT,
    MARK_MARKER, // Its name is short enough to draw.
    MARK_HAZARD, // One of many, all alike.
    MARK_BODY    // A disc.
} MarkKind;

// Something to draw on the map.
typedef struct {
    MarkKind kind;
    const char *name;
    const char *side;
    Point at;
    int heading; // A clock direction, or 0.
    int radius;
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
