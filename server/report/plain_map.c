// A small map in characters, drawn to fit whatever is on it.
#include "report/plain.h"

#include <string.h>

#include <glib.h>

// A character is about twice as tall as it is wide, so a row covers two columns' worth of space.
enum { COLUMNS = 56, ROWS = 17, FEWEST_ROWS = 7, MARGIN = 4, MOST_LISTED = 26 };

typedef struct {
    int step; // The length that a column stands for.
    int left, top;
    int rows;
    char cells[ROWS][COLUMNS + 1];
} Grid;

static int floor_to(int length, int step)
{
    return length - (length % step + step) % step;
}

static void fit_grid(Grid *grid, Marks marks)
{
    Point low = marks.items[0].at;
    Point high = low;
    FOR_EACH (const Mark, mark, marks) {
        low = (Point){smaller(low.x, mark->at.x - mark->radius),
                      smaller(low.y, mark->at.y - mark->radius)};
        high = (Point){larger(high.x, mark->at.x + mark->radius),
                       larger(high.y, mark->at.y + mark->radius)};
    }
    // Round steps keep the labels of the axes whole.
    int step = MU / 2;
    while ((high.x - low.x) / step >= COLUMNS - 2 * MARGIN ||
           (high.y - low.y) / (2 * step) > ROWS - 3)
        step += step < 3 * MU ? MU / 2 : floor_to(step / 3, MU);
    grid->step = step;
    grid->rows = larger(FEWEST_ROWS, (high.y - low.y) / (2 * step) + 3);
    grid->left = floor_to((low.x + high.x) / 2 - COLUMNS / 2 * step, 2 * step);
    grid->top = floor_to((low.y + high.y) / 2 + grid->rows * step, 2 * step);
    for (int row = 0; row < grid->rows; row++)
        memset(grid->cells[row], ' ', COLUMNS);
}

// Writes a label in its point's row, in the nearest columns that are free.
static void draw(Grid *grid, Point at, const char *label)
{
    int size = (int)strlen(label);
    int row = CLAMP((grid->top - at.y + grid->step) / (2 * grid->step), 0, grid->rows - 1);
    int wanted = (at.x - grid->left + grid->step / 2) / grid->step;
    for (int tries = 0; tries < 4 * MARGIN; tries++) {
        int column = wanted + (tries % 2 ? (tries + 1) / 2 : -tries / 2);
        if (column >= 0 && column + size <= COLUMNS &&
            (int)strspn(grid->cells[row] + column, " ") >= size) {
            memcpy(grid->cells[row] + column, label, (size_t)size);
            return;
        }
    }
}

static void shade(Grid *grid, const Mark *body)
{
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            Point cell = {grid->left + column * grid->step, grid->top - 2 * row * grid->step};
            if (grid->cells[row][column] == ' ' &&
                distance_between(cell, body->at) <= larger(body->radius, grid->step))
                grid->cells[row][column] = ':';
        }
    }
}

// Chooses a unit's letter: its initial if that is free, else a later letter of its name, else any.
char map_letter(MapLetters *letters, const char *name)
{
    g_autofree char *choices = g_strconcat(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", NULL);
    for (const char *next = choices; *next; next++) {
        char letter = g_ascii_toupper(*next);
        if (g_ascii_isupper(letter) && !letters->taken[letter - 'A']) {
            letters->taken[letter - 'A'] = true;
            return letter;
        }
    }
    return '*';
}

const char *map_arrow(int heading)
{
    static const char *const ARROWS[] = {"",   "^>", "^>", ">",  "v>", "v>", "v",
                                         "<v", "<v", "<",  "<^", "<^", "^"};
    return ARROWS[heading];
}

static void print_grid(Text *text, const Grid *grid)
{
    enum { LABEL_EVERY = 14 };
    Arena *arena = text->arena;
    g_autofree char *rule = g_strnfill(COLUMNS, '-');
    text_add(text, "%6s +%s+\n", "", rule);
    for (int row = 0; row < grid->rows; row++)
        text_add(text, "%6s |%s|\n",
                 row % 2 ? "" : length_text(arena, grid->top - 2 * row * grid->step),
                 grid->cells[row]);
    Text labels = {arena};
    for (int column = 0; column < COLUMNS; column += LABEL_EVERY) {
        rule[column] = '+';
        text_add(&labels, "%*s%s", larger(column > 0, column - (int)labels.size), "",
                 length_text(arena, grid->left + column * grid->step));
    }
    text_add(text, "%6s +%s+\n%8s%s\n", "", rule, "", text_string(&labels));
}

void plain_map(Text *text, Marks marks)
{
    Arena *arena = text->arena;
    Grid grid = {0};
    MapLetters letters = {0};
    Texts key = {0};
    fit_grid(&grid, marks);
    FOR_EACH (const Mark, mark, marks) {
        if (mark->kind == MARK_MARKER)
            draw(&grid, mark->at, text_format(arena, "(%s)", mark->name));
        if (mark->kind != MARK_UNIT)
            continue;
        char letter = map_letter(&letters, mark->name);
        draw(&grid, mark->at, text_format(arena, "%c%s", letter, map_arrow(mark->heading)));
        if (key.count < MOST_LISTED)
            texts_add(arena, &key, "%c=%s (%s)", letter, mark->name, mark->side);
    }
    // Scenery fills in behind the rest.
    FOR_EACH (const Mark, mark, marks) {
        if (mark->kind != MARK_HAZARD && mark->kind != MARK_BODY)
            continue;
        if (mark->kind == MARK_BODY)
            shade(&grid, mark);
        else
            draw(&grid, mark->at, "x");
        const char *entry =
            text_format(arena, "%s=%s", mark->kind == MARK_BODY ? "::" : "x", mark->name);
        if (texts_find(key, entry) == NONE)
            *APPEND(arena, key) = entry;
    }
    print_grid(text, &grid);
    plain_wrap(text, 2, 0,
               text_format(arena, "%s. Course 12 is up.", text_join(arena, key, ", ", ", ")));
}
