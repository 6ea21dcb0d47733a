// What the files that draw the map picture share. Lengths are in CSS pixels from the top left, and
// each is CANVAS_DENSITY pixels of the PNG. A name that ends in _TYPE is a font size.
#pragma once

#include <cairo.h>

#include "report/map_names.h"

enum { CANVAS_DENSITY = 2, RULER_HEIGHT = 16, RULER_TYPE = 9 };

// The page's dark colours, as 0xRRGGBB. No mail program recolours a picture, and these sit well on
// a light mail too.
enum {
    COLOUR_SPACE = 0x090c13,
    COLOUR_CARD = 0x1a202b,
    COLOUR_BAND = 0x141a26,
    COLOUR_GRID = 0x2a3447,
    COLOUR_AXIS = 0x4d5a73,
    COLOUR_FAINT = 0xa3abba,
    COLOUR_INK = 0xe8e6df,
    COLOUR_EDGE = 0xe9b04f
};

typedef struct {
    double x, y;
} Spot;

typedef struct {
    double left, top, right, bottom;
} Area;

// A unit or a marker, where it is drawn.
typedef struct {
    const Mark *mark;
    Spot at;
} Piece;

typedef struct {
    Arena *arena;
    cairo_t *cairo;
    const Report *report;
    Texts seats;
    MapNames names;
    int width;
    bool is_star_map;
    Area plot;    // The map itself, without its rulers and key.
    Spot origin;  // Where 0,0 falls.
    double scale; // Pixels to a thousandth of a mu, or from one column of hexes to the next.
    LIST(Piece) pieces;
    // Whether the key must explain these. A run is the dashed line to where a unit will be if it
    // goes straight on. A tether joins a piece that was moved aside to its true place.
    bool has_runs, has_tethers;
    int unnamed; // How many pieces had no room for their names.
} Canvas;

// canvas.c
void canvas_colour(Canvas *canvas, int colour);
int canvas_side_colour(const Canvas *canvas, const char *side);
void canvas_fill(Canvas *canvas, Area area, int colour);
void canvas_line(Canvas *canvas, Spot from, Spot to, int colour, double width);
double canvas_text_width(Canvas *canvas, const char *text, double size);
void canvas_text(Canvas *canvas, Spot centre, const char *text, double size, int colour);
bool area_holds(Area area, Spot spot);

// picture_frame.c
// The height of a hex, in units of the distance between columns.
extern const double HEX_HEIGHT;
// Sets the canvas's plot, origin and scale so that the action fits.
void picture_frame(Canvas *canvas);
Spot picture_spot(const Canvas *canvas, Point at);
Spot picture_run_end(const Canvas *canvas, const Mark *mark);

// picture_grid.c and picture_hexes.c. The step is how far apart the grid's lines and the rulers'
// numbers are, in mu or hexes.
int picture_grid_step(const Canvas *canvas);
void picture_grid(Canvas *canvas);
void picture_rulers(Canvas *canvas);
bool picture_hexes(Canvas *canvas); // False if they would be too small to see.
void picture_hex_path(Canvas *canvas, Point hex);

// picture_marks.c
double picture_piece_radius(const Mark *mark);
void picture_symbol(Canvas *canvas, const Mark *mark, Spot at);
void picture_run(Canvas *canvas, Spot from, Spot to, int colour);
void picture_marks(Canvas *canvas);

// picture_stars.c, which replaces picture_marks.c on a star map.
void picture_star_symbol(Canvas *canvas, const Mark *mark, Spot at);
void picture_track(Canvas *canvas, Spot from, Spot to, int colour);
void picture_stars(Canvas *canvas);

// picture_labels.c
void picture_labels(Canvas *canvas);

// picture_key.c. The key is drawn last; this returns the height of the whole picture.
double picture_key(Canvas *canvas);
