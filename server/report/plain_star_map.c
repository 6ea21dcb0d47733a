// A star map in characters. Each name is written where its system lies, a row of hexes to a line.
#include "report/plain.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "platform/unicode.h"
#include "report/map_names.h"

// Names run on past the last column.
enum { SPAN = 50, WIDEST_PITCH = 4, LONGEST_NAME = 12, MOST_EMPTY_ROWS = 3 };

typedef struct {
    Point at;
    const char *text;
} Label;

typedef struct {
    const char *name, *letter;
} Side;

typedef struct {
    Arena *arena;
    Marks marks;
    LIST(Label) labels;
    int first_column, columns;
    LIST(Side) sides;
    MapLetters letters;
} StarMap;

static const char *letter_of(StarMap *map, const char *side)
{
    if (!side)
        return " ";
    FOR_EACH (const Side, known, map->sides)
        if (text_equal(known->name, side))
            return known->letter;
    const char *letter = text_format(map->arena, "%c", map_letter(&map->letters, side));
    *APPEND(map->arena, map->sides) = (Side){side, letter};
    return letter;
}

static bool is_at(const Mark *mark, Point at)
{
    return mark->at.x == at.x && mark->at.y == at.y;
}

// A letter for each side that has ships in the hex.
static const char *ships_at(StarMap *map, Point at)
{
    Text letters = {map->arena};
    FOR_EACH (const Mark, mark, map->marks) {
        if (mark_is_star(mark) || !is_at(mark, at))
            continue;
        const char *letter = text_lower(map->arena, letter_of(map, mark->side));
        if (!strstr(text_string(&letters), letter))
            text_add(&letters, "%s%s", letters.size ? "" : "+", letter);
    }
    return text_string(&letters);
}

static void add_label(StarMap *map, const Mark *mark)
{
    FOR_EACH (const Label, label, map->labels)
        if (is_at(mark, label->at))
            return;
    const char *text = ships_at(map, mark->at);
    if (mark_is_star(mark))
        text = text_format(map->arena, mark->kind == MARK_BASE ? "[%s]%s%s" : "(%s)%s%s",
                           letter_of(map, mark->side),
                           unicode_start(map->arena, mark->name, LONGEST_NAME), text);
    *APPEND(map->arena, map->labels) = (Label){mark->at, text};
}

static int compare_labels(const void *first, const void *second)
{
    Point a = ((const Label *)first)->at;
    Point b = ((const Label *)second)->at;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static int indent_of(const StarMap *map, int column)
{
    int across = column - map->first_column;
    return smaller(across * WIDEST_PITCH, across * SPAN / map->columns);
}

static void print_ruler(Text *text, const StarMap *map)
{
    Text numbers = {map->arena};
    int step = map->columns * WIDEST_PITCH <= SPAN ? 1 : map->columns <= SPAN ? 5 : 10;
    for (int column = map->first_column; column <= map->first_column + map->columns; column++)
        if (column % step == 0)
            text_add(&numbers, "%*s%02d", indent_of(map, column) - (int)numbers.size, "", column);
    text_add(text, "      %s\n", text_string(&numbers));
}

// Prints those labels of one row that fit on a line, and returns whether any are left for another.
static bool print_line(Text *text, StarMap *map, int row, const char *margin)
{
    bool has_more = false;
    int used = NONE;
    text_add(text, "%4s ", margin);
    FOR_EACH (Label, label, map->labels) {
        int indent = indent_of(map, label->at.x);
        if (label->at.y != row || !label->text)
            continue;
        has_more |= indent <= used;
        if (indent <= used)
            continue;
        text_add(text, "%*s%s", indent - used, "", label->text);
        used = indent + unicode_width(label->text, strlen(label->text));
        label->text = NULL;
    }
    text_add(text, "\n");
    return has_more;
}

static void print_rows(Text *text, StarMap *map)
{
    int row = map->labels.items[0].at.y - 1;
    FOR_EACH (const Label, label, map->labels) {
        if (label->at.y == row)
            continue;
        for (int empty = smaller(label->at.y - row - 1, MOST_EMPTY_ROWS); empty > 0; empty--)
            text_add(text, "   .\n");
        row = label->at.y;
        for (const char *margin = text_format(map->arena, "%02d", row);
             print_line(text, map, row, margin);)
            margin = "";
    }
}

static void print_key(Text *text, const StarMap *map)
{
    Text key = {map->arena};
    for (int i = 0; i < map->sides.count; i++)
        text_add(&key, "%s=%s%s ", map->sides.items[i].letter, map->sides.items[i].name,
                 i + 1 < map->sides.count ? "," : ".");
    text_add(&key, "A system's owner is in brackets, square ones for a base. After a + come the "
                   "sides whose ships are there, or were when last seen.");
    plain_wrap(text, 2, 0, text_string(&key));
}

void plain_star_map(Text *text, Marks marks)
{
    StarMap map = {text->arena, marks, .first_column = INT_MAX};
    int last_column = INT_MIN;
    // Systems come first, since a system's label also shows the ships that are there.
    for (int stars = 1; stars >= 0; stars--) {
        FOR_EACH (const Mark, mark, marks) {
            if (mark_is_star(mark) == stars)
                add_label(&map, mark);
            map.first_column = smaller(map.first_column, mark->at.x);
            last_column = larger(last_column, mark->at.x);
        }
    }
    if (map.labels.count == 0)
        return;
    map.columns = larger(1, last_column - map.first_column);
    qsort(map.labels.items, (size_t)map.labels.count, sizeof(Label), compare_labels);
    print_ruler(text, &map);
    print_rows(text, &map);
    print_key(text, &map);
}
