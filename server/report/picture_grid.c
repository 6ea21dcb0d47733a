// Grid lines, the table's edges, and the rulers that number them.
#include "report/canvas.h"

#include <math.h>

#include <glib.h>

// Pixels to a mu, a column or a row. Negative where the numbers rise toward the top.
static double pitch(const Canvas *canvas, bool across)
{
    if (canvas->report->on_hexes)
        return canvas->scale * (across ? 1 : HEX_HEIGHT);
    return canvas->scale * (across ? MU : -MU);
}

static const char *number_text(const Canvas *canvas, double number)
{
    return text_format(canvas->arena, canvas->report->on_hexes ? "%02.0f" : "%.0f", number);
}

// The first of 1, 2, 5, 10... that keeps the longest numbers apart.
int picture_grid_step(const Canvas *canvas)
{
    static const int ROUND[] = {1, 2, 5};
    double furthest =
        fmax(fabs(canvas->origin.x), fabs(canvas->width - canvas->origin.x)) / pitch(canvas, true);
    double digits = floor(log10(fmax(furthest, 10))) + 1;
    double room = 6 * digits + (canvas->report->on_hexes ? 5 : 16);
    for (int power = 1;; power *= 10)
        for (int i = 0; i < COUNT_OF(ROUND); i++)
            if (ROUND[i] * power * pitch(canvas, true) >= room || power >= 100000000)
                return ROUND[i] * power;
}

typedef struct {
    double number, at;
} Tick;

typedef LIST(Tick) Ticks;

static Ticks ticks(const Canvas *canvas, bool across)
{
    const Report *report = canvas->report;
    double step = picture_grid_step(canvas);
    double origin = across ? canvas->origin.x : canvas->origin.y;
    double from =
        ((across ? canvas->plot.left : canvas->plot.top) - origin) / pitch(canvas, across);
    double to =
        ((across ? canvas->plot.right : canvas->plot.bottom) - origin) / pitch(canvas, across);
    double low = fmin(from, to);
    double high = fmax(from, to);
    if (report->on_hexes) {
        int last = across ? report->edge.x : report->edge.y;
        low = fmax(low, 1);
        high = last ? fmin(high, last) : high;
    }
    Ticks found = {0};
    for (int64_t i = (int64_t)ceil(low / step); (double)i * step <= high; i++) {
        double number = (double)i * step;
        *APPEND(canvas->arena, found) = (Tick){number, origin + number * pitch(canvas, across)};
    }
    return found;
}

static void add_lines(Canvas *canvas)
{
    Area plot = canvas->plot;
    for (int across = 0; across <= 1; across++) {
        Ticks lines = ticks(canvas, across);
        FOR_EACH (const Tick, line, lines) {
            double at = round(line->at * CANVAS_DENSITY) / CANVAS_DENSITY;
            canvas_line(canvas, across ? (Spot){at, plot.top} : (Spot){plot.left, at},
                        across ? (Spot){at, plot.bottom} : (Spot){plot.right, at},
                        line->number == 0 ? COLOUR_AXIS : COLOUR_GRID, 1);
        }
    }
}

// The table's area, clipped to just beyond the plot, since cairo cannot take large coordinates.
static Area table_area(const Canvas *canvas)
{
    Point edge = canvas->report->edge;
    Area near = {canvas->plot.left - 2, canvas->plot.top - 2, canvas->plot.right + 2,
                 canvas->plot.bottom + 2};
    if (!edge.x)
        return near;
    bool on_hexes = canvas->report->on_hexes;
    Spot first = picture_spot(canvas, on_hexes ? (Point){1, 1} : (Point){-edge.x, edge.y});
    Spot last = picture_spot(canvas, on_hexes ? edge : (Point){edge.x, -edge.y});
    return (Area){CLAMP(first.x, near.left, near.right), CLAMP(first.y, near.top, near.bottom),
                  CLAMP(last.x, near.left, near.right), CLAMP(last.y, near.top, near.bottom)};
}

void picture_grid(Canvas *canvas)
{
    Area table = table_area(canvas);
    canvas_fill(canvas, table, COLOUR_SPACE);
    add_lines(canvas);
    canvas_colour(canvas, COLOUR_EDGE);
    cairo_set_line_width(canvas->cairo, 1);
    cairo_rectangle(canvas->cairo, table.left, table.top, table.right - table.left,
                    table.bottom - table.top);
    cairo_stroke(canvas->cairo);
}

void picture_rulers(Canvas *canvas)
{
    Ticks columns = ticks(canvas, true);
    FOR_EACH (const Tick, column, columns) {
        const char *text = number_text(canvas, column->number);
        if (column->at + canvas_text_width(canvas, text, RULER_TYPE) / 2 < canvas->width - 1)
            canvas_text(canvas, (Spot){column->at, RULER_HEIGHT / 2.0}, text, RULER_TYPE,
                        COLOUR_FAINT);
    }
    // A row of hexes zigzags, so its number goes halfway between the odd ones and the even.
    double drop = canvas->report->on_hexes ? pitch(canvas, false) / 4 : 0;
    Ticks rows = ticks(canvas, false);
    FOR_EACH (const Tick, row, rows) {
        const char *text = number_text(canvas, row->number);
        double x = canvas->plot.left - 4 - canvas_text_width(canvas, text, RULER_TYPE) / 2;
        if (row->at + drop <= canvas->plot.bottom)
            canvas_text(canvas, (Spot){x, row->at + drop}, text, RULER_TYPE, COLOUR_FAINT);
    }
}
