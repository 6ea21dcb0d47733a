// A sheet of hexes, with their numbers and the map's edges.
#include "report/canvas.h"

#include <math.h>

// The least pixels between columns at which hexes are drawn, and at which they are numbered.
enum { PITCH_TO_DRAW = 5, PITCH_TO_NUMBER = 24 };

enum { HEX_TYPE = 7, COLOUR_NUMBER = 0x8590a5, COLOUR_HEX = 0x3d4a63, COLOUR_STAR_HEX = 0x242d3e };

typedef LIST(Point) Points;

// Corner 0 is at the right, and the rest run clockwise.
static Spot corner(const Canvas *canvas, Point hex, int number)
{
    Spot centre = picture_spot(canvas, hex);
    double radius = canvas->scale * 2 / 3;
    return (Spot){centre.x + radius * cos(number * M_PI / 3),
                  centre.y + radius * sin(number * M_PI / 3)};
}

// The hex across a side. A side has the number of the corner at which it starts.
static Point neighbour(Point hex, int side)
{
    static const Point FROM_ODD[] = {{1, 0}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    Point step = FROM_ODD[side];
    return (Point){hex.x + step.x, hex.y + step.y + (step.x && hex.x % 2 == 0)};
}

static bool is_on_map(const Canvas *canvas, Point hex)
{
    Point edge = canvas->report->edge;
    return !edge.x || (hex.x >= 1 && hex.y >= 1 && hex.x <= edge.x && hex.y <= edge.y);
}

void picture_hex_path(Canvas *canvas, Point hex)
{
    cairo_new_sub_path(canvas->cairo);
    for (int number = 0; number < 6; number++) {
        Spot spot = corner(canvas, hex, number);
        cairo_line_to(canvas->cairo, spot.x, spot.y);
    }
    cairo_close_path(canvas->cairo);
}

static Points hexes_in_sight(const Canvas *canvas)
{
    Area plot = canvas->plot;
    double height = canvas->scale * HEX_HEIGHT;
    Point first = {(int)floor((plot.left - canvas->origin.x) / canvas->scale),
                   (int)floor((plot.top - canvas->origin.y) / height) - 1};
    Point last = {(int)ceil((plot.right - canvas->origin.x) / canvas->scale),
                  (int)ceil((plot.bottom - canvas->origin.y) / height)};
    Points hexes = {0};
    for (Point hex = first; hex.x <= last.x; hex.x++)
        for (hex.y = first.y; hex.y <= last.y; hex.y++)
            if (is_on_map(canvas, hex))
                *APPEND(canvas->arena, hexes) = hex;
    return hexes;
}

static void fill_hexes(Canvas *canvas, Points hexes, int every, int colour)
{
    FOR_EACH (const Point, hex, hexes)
        if (hex->x % every == 0 || hex->y % every == 0)
            picture_hex_path(canvas, *hex);
    canvas_colour(canvas, colour);
    cairo_fill(canvas->cairo);
}

static void stroke_sides(Canvas *canvas, Points hexes, bool at_edge)
{
    FOR_EACH (const Point, hex, hexes) {
        // A side that two hexes share is drawn by the upper one.
        for (int side = 0; side < (at_edge ? 6 : 3); side++) {
            if (is_on_map(canvas, neighbour(*hex, side)) == at_edge)
                continue;
            Spot from = corner(canvas, *hex, side);
            Spot to = corner(canvas, *hex, side + 1);
            cairo_move_to(canvas->cairo, from.x, from.y);
            cairo_line_to(canvas->cairo, to.x, to.y);
        }
    }
    canvas_colour(canvas, at_edge               ? COLOUR_EDGE
                          : canvas->is_star_map ? COLOUR_STAR_HEX
                                                : COLOUR_HEX);
    cairo_set_line_width(canvas->cairo, at_edge ? 1 : 1.0 / CANVAS_DENSITY);
    // Smoothing so many slopes would double the file.
    cairo_save(canvas->cairo);
    cairo_set_antialias(canvas->cairo, CAIRO_ANTIALIAS_NONE);
    cairo_stroke(canvas->cairo);
    cairo_restore(canvas->cairo);
}

static void add_numbers(Canvas *canvas, Points hexes)
{
    FOR_EACH (const Point, hex, hexes) {
        Spot at = picture_spot(canvas, *hex);
        at.y -= canvas->scale * HEX_HEIGHT / 2 - HEX_TYPE + 1;
        if (smaller(hex->x, hex->y) >= 1 && larger(hex->x, hex->y) < 100)
            canvas_text(canvas, at, text_format(canvas->arena, "%02d%02d", hex->x, hex->y),
                        HEX_TYPE, COLOUR_NUMBER);
    }
}

bool picture_hexes(Canvas *canvas)
{
    if (canvas->scale < PITCH_TO_DRAW)
        return false;
    Points hexes = hexes_in_sight(canvas);
    fill_hexes(canvas, hexes, 1, COLOUR_SPACE);
    if (canvas->is_star_map) {
        // A star map's hexes only measure distance, and must not compete with the names.
        stroke_sides(canvas, hexes, false);
        return true;
    }
    // Without numbers, shaded rows and columns lead the eye to the rulers.
    if (canvas->scale < PITCH_TO_NUMBER)
        fill_hexes(canvas, hexes, picture_grid_step(canvas) == 2 ? 4 : 5, COLOUR_BAND);
    else
        add_numbers(canvas, hexes);
    stroke_sides(canvas, hexes, false);
    stroke_sides(canvas, hexes, true);
    return true;
}
