// The labels on a map picture. A name that is too long, or that the font cannot draw, gets a
// number, and the mail around the picture says what each number stands for.
#pragma once

#include "rules/report.h"

typedef struct {
    const char *name, *label;
} MapName;

typedef struct {
    LIST(MapName) names;
    Texts key; // A line for each number, such as "[1] is 大和".
    int most;
} MapNames;

bool mark_is_star(const Mark *mark);
int count_stars(Marks marks); // A map that has any is a star map.

// Labels for the sides and the marks, up to as many as a picture could have room for.
MapNames map_names(Arena *arena, Marks marks);
MapNames report_map_names(Arena *arena, const Report *report); // With its insets and their titles.

// The label for a name, or NULL if it has none.
const char *map_label(const MapNames *names, const char *name);
