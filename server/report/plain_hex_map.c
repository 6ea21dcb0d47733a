// A hex map in characters. Each hex is a dot, and neighbouring columns share a row's two lines.
#include "report/plain.h"

#include <limits.h>
#include <string.h>

// A hex has room for four characters, since the next on its line is two columns away.
enum { WIDTH = 64, LABEL = 4, MARGIN = 2, FEWEST_COLUMNS = 13, MOST_ROWS = 30, MOST_LISTED = 26 };

// A run of empty rows or columns that is this long is left out.
enum { LONG_GAP = 8 };

// The columns or the rows that are drawn, in order.
typedef Numbers Axis;

typedef struct {
    Axis columns, rows;
    int pitch; // Characters from one column to the next.
    char (*lines)[WIDTH + LABEL + 1];
    bool is_whole; // Every unit has found a place.
} HexGrid;

static int coordinate(const Mark *mark, bool across)
{
    return across ? mark->at.x : mark->at.y;
}

static bool is_scenery(const Mark *mark)
{
    return mark->kind == MARK_HAZARD || mark->kind == MARK_BODY;
}

static int next_occupied(Marks marks, bool across, int from)
{
    int next = INT_MAX;
    FOR_EACH (const Mark, mark, marks)
        if (!is_scenery(mark) && coordinate(mark, across) >= from)
            next = smaller(next, coordinate(mark, across));
    return next;
}

// The columns or rows to draw: from a little before the first unit to a little past the last,
// leaving out empty stretches longer than `gap`.
static Axis fit_axis(Arena *arena, Marks marks, bool across, int edge, int gap)
{
    int first = next_occupied(marks, across, INT_MIN);
    int last = first;
    while (last < INT_MAX && next_occupied(marks, across, last + 1) < INT_MAX)
        last = next_occupied(marks, across, last + 1);
    Axis axis = {0};
    if (first == INT_MAX)
        return axis;
    int margin = across ? larger(MARGIN, (FEWEST_COLUMNS - (last - first)) / 2) : MARGIN;
    int end = smaller(last + margin, edge ? edge : INT_MAX);
    for (int at = larger(1, first - margin); at <= end; at++) {
        *APPEND(arena, axis) = at;
        int next = next_occupied(marks, across, at - MARGIN + 1);
        if (at > first && at < last && next - at > gap)
            at = next - MARGIN - 1;
    }
    return axis;
}

static HexGrid fit_grid(Arena *arena, Marks marks, Point edge)
{
    HexGrid grid = {fit_axis(arena, marks, true, edge.x, WIDTH / 2),
                    fit_axis(arena, marks, false, edge.y, LONG_GAP), .is_whole = true};
    if (grid.columns.count > WIDTH / 2)
        grid.columns = fit_axis(arena, marks, true, edge.x, LONG_GAP / 2);
    grid.columns.count = smaller(grid.columns.count, WIDTH / 2);
    grid.rows.count = smaller(grid.rows.count, MOST_ROWS);
    grid.pitch = grid.columns.count <= WIDTH / 3 ? 3 : 2;
    grid.lines = arena_allocate(arena, 2 * (size_t)grid.rows.count, sizeof *grid.lines);
    for (int line = 0; line < 2 * grid.rows.count; line++)
        memset(grid.lines[line], ' ', WIDTH + LABEL);
    return grid;
}

static int axis_index(Axis axis, int at)
{
    FOR_EACH (const int, each, axis)
        if (*each == at)
            return INDEX_IN(axis, each);
    return NONE;
}

static char *cell_at(const HexGrid *grid, Point hex)
{
    int column = axis_index(grid->columns, hex.x);
    int row = axis_index(grid->rows, hex.y);
    if (column == NONE || row == NONE)
        return NULL;
    return &grid->lines[2 * row + (hex.x % 2 == 0)][(ptrdiff_t)column * grid->pitch];
}

static void write_label(char *cell, const char *label)
{
    for (int i = 0; i < LABEL && label[i]; i++)
        cell[i] = label[i];
}

// Whatever comes to a hex that is already taken shows as a plus sign.
static void draw(HexGrid *grid, const Mark *mark, const char *label)
{
    char *cell = cell_at(grid, mark->at);
    if (!cell)
        grid->is_whole &= is_scenery(mark);
    else if (*cell == '.')
        write_label(cell, label);
    else if (!is_scenery(mark) && !memchr(cell, '+', LABEL))
        cell[smaller(LABEL - 1, (int)strcspn(cell, " "))] = '+';
}

static void print_trimmed(Text *text, const char *margin, const char *line)
{
    int size = (int)strlen(line);
    while (size > 0 && line[size - 1] == ' ')
        size--;
    text_add(text, "%4s  %.*s\n", margin, size, line);
}

static void print_grid(Text *text, const HexGrid *grid)
{
    Arena *arena = text->arena;
    for (int even = 0; even <= 1; even++) {
        Text numbers = {arena};
        FOR_EACH (const int, column, grid->columns) {
            int indent = INDEX_IN(grid->columns, column) * grid->pitch - (int)numbers.size;
            if ((*column % 2 == 0) == even && indent >= 0)
                text_add(&numbers, "%*s%02d", indent, "", *column);
        }
        print_trimmed(text, "", text_string(&numbers));
    }
    FOR_EACH (const int, row, grid->rows) {
        ptrdiff_t index = INDEX_IN(grid->rows, row);
        if (index > 0 && *row > row[-1] + 1)
            text_add(text, "      ~~~ rows %02d to %02d are left out ~~~\n", row[-1] + 1, *row - 1);
        print_trimmed(text, text_format(arena, "%02d", *row), grid->lines[2 * index]);
        print_trimmed(text, "", grid->lines[2 * index + 1]);
    }
}

static void note_gaps(Text *key, const HexGrid *grid)
{
    for (const int *column = grid->columns.items + 1;
         column < grid->columns.items + grid->columns.count; column++)
        if (*column > column[-1] + 1)
            text_add(key, " Columns %02d to %02d are left out.", column[-1] + 1, *column - 1);
    if (!grid->is_whole)
        text_add(key, " Some units lie beyond this map.");
}

void plain_hex_map(Text *text, Marks marks, Point edge)
{
    Arena *arena = text->arena;
    HexGrid grid = fit_grid(arena, marks, edge);
    if (grid.columns.count == 0)
        return;
    FOR_EACH (const int, column, grid.columns)
        FOR_EACH (const int, row, grid.rows)
            *cell_at(&grid, (Point){*column, *row}) = '.';
    MapLetters letters = {0};
    Texts names = {0};
    FOR_EACH (const Mark, mark, marks) {
        const char *entry = NULL;
        if (mark->kind == MARK_UNIT) {
            char letter = map_letter(&letters, mark->name);
            draw(&grid, mark, text_format(arena, "%c%s", letter, map_arrow(mark->heading)));
            entry = text_format(arena, "%c=%s (%s)", letter, mark->name, mark->side);
        } else if (is_scenery(mark)) {
            draw(&grid, mark, "::");
            entry = text_format(arena, "::=%s", mark->name);
        } else {
            draw(&grid, mark,
                 text_format(arena, strlen(mark->name) > 2 ? "%s" : "(%s)", mark->name));
        }
        if (entry && names.count < MOST_LISTED && texts_find(names, entry) == NONE)
            *APPEND(arena, names) = entry;
    }
    print_grid(text, &grid);
    Text key = {arena};
    text_add(&key, "%s. Facing A is up; + marks a shared hex.",
             text_join(arena, names, ", ", ", "));
    note_gaps(&key, &grid);
    plain_wrap(text, 2, 0, text_string(&key));
}
