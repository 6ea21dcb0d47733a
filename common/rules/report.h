// One viewer's report as a ruleset gives it, before it is laid out as text, HTML or a picture.
#pragma once

#include "base/geometry.h"

// One section of a report. A line that starts with spaces belongs to the line above it.
typedef struct {
    const char *heading;
    Texts lines;
    bool is_prose; // Its lines are paragraphs, not items.
    bool is_table; // Its lines are rows, with a tab between cells. The first row names the columns.
    bool is_verbatim; // Its lines are to be copied, as orders are, and so are never wrapped.
    const char *unit; // The ship that it is the record of, if any.
} Passage;

typedef LIST(Passage) Passages;

typedef enum {
    MARK_UNIT,
    MARK_MARKER, // Its name is short enough to draw.
    MARK_HAZARD, // One of many, all alike.
    MARK_BODY,   // A disc.
    MARK_STAR,   // A system of a star map, coloured for its owner if it has one.
    MARK_BASE    // The same, with a base.
} MarkKind;

// Something to draw on the map.
typedef struct {
    MarkKind kind;
    const char *name;
    const char *side;
    Point at;    // On a hex map, the column and the row.
    int heading; // A clock direction, or 0.
    int radius;
    Point run; // How far it goes in a turn if it holds on. Not for hex maps.
} Mark;

typedef LIST(Mark) Marks;

// A line on the map: a leg of a route.
typedef struct {
    const char *side;
    Point from, to;
} Track;

// The map of one more battle.
typedef struct {
    const char *title;
    Marks marks;
} Inset;

typedef struct {
    const char *title;
    const char *summary; // Where play stands, in a sentence.
    Passages story;      // What happened, in order.
    Passages records;    // One for each unit.
    Marks map;
    const char *map_title; // May be NULL.
    LIST(Inset) insets;    // To be drawn below it.
    LIST(Track) tracks;
    bool on_hexes;      // Flat-topped, with 0101 at the top left and even columns half a hex lower.
    Point edge;         // If the map has edges: its last hex, or the corner of one centred on 0,0.
    const char *wanted; // What the viewer is asked for; NULL if nothing.
    const char *orders; // Legal orders for that, or for a draft, ready to edit.
} Report;
