// A star map's systems, the forces at them and between them, and their routes.
#include "report/canvas.h"

#include <math.h>

// Forces stand round their system, which would otherwise hide them.
enum { ORBIT = 14, PLACES_IN_ORBIT = 6, CLEAR = 9, ORBITS = 3 };

static void paint(Canvas *canvas, int colour, bool is_filled)
{
    canvas_colour(canvas, is_filled ? colour : COLOUR_SPACE);
    cairo_fill_preserve(canvas->cairo);
    canvas_colour(canvas, colour);
    cairo_set_line_width(canvas->cairo, 1.2);
    cairo_stroke(canvas->cairo);
}

void picture_star_symbol(Canvas *canvas, const Mark *mark, Spot at)
{
    cairo_t *cairo = canvas->cairo;
    int colour = canvas_side_colour(canvas, mark->side);
    if (mark->kind == MARK_BASE) {
        cairo_rectangle(cairo, at.x - 6.5, at.y - 6.5, 13, 13);
        paint(canvas, colour, false);
    }
    if (mark_is_star(mark)) {
        cairo_arc(cairo, at.x, at.y, 3.8, 0, 2 * M_PI);
    } else {
        cairo_move_to(cairo, at.x, at.y - 4.5);
        cairo_line_to(cairo, at.x + 3.8, at.y + 3.5);
        cairo_line_to(cairo, at.x - 3.8, at.y + 3.5);
        cairo_close_path(cairo);
    }
    paint(canvas, colour, mark->side || !mark_is_star(mark));
}

void picture_track(Canvas *canvas, Spot from, Spot to, int colour)
{
    static const double DASHES[] = {4, 3};
    cairo_set_dash(canvas->cairo, DASHES, COUNT_OF(DASHES), 0);
    canvas_line(canvas, from, to, colour, 1.2);
    cairo_set_dash(canvas->cairo, NULL, 0, 0);
    double back = atan2(from.y - to.y, from.x - to.x);
    for (int side = -1; side <= 1; side += 2)
        canvas_line(canvas, to,
                    (Spot){to.x + 6 * cos(back + side * 0.5), to.y + 6 * sin(back + side * 0.5)},
                    colour, 1.2);
}

// A track stops short of its end, so that the system there does not hide its arrowhead.
static void add_track(Canvas *canvas, const Track *track)
{
    Spot from = picture_spot(canvas, track->from);
    Spot to = picture_spot(canvas, track->to);
    double length = hypot(to.x - from.x, to.y - from.y);
    if (length <= CLEAR)
        return;
    double share = 1 - CLEAR / length;
    picture_track(canvas, from,
                  (Spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share},
                  canvas_side_colour(canvas, track->side));
}

static bool is_clear(const Canvas *canvas, Spot at)
{
    FOR_EACH (const Piece, piece, canvas->pieces)
        if (hypot(piece->at.x - at.x, piece->at.y - at.y) < picture_piece_radius(piece->mark) + 5)
            return false;
    return true;
}

static Spot find_orbit_place(const Canvas *canvas, const Mark *force)
{
    Spot centre = picture_spot(canvas, force->at);
    Spot at = centre;
    for (int i = 0; i < ORBITS * PLACES_IN_ORBIT && !is_clear(canvas, at); i++) {
        // From the upper right, against the clock, to leave room below for the system's name.
        double angle = -M_PI / 6 - i * 2 * M_PI / PLACES_IN_ORBIT;
        int ring = i / PLACES_IN_ORBIT;
        double reach = ORBIT + ring * (CLEAR + 1);
        at = (Spot){centre.x + reach * cos(angle), centre.y + reach * sin(angle)};
    }
    return at;
}

void picture_stars(Canvas *canvas)
{
    const Report *report = canvas->report;
    FOR_EACH (const Track, track, report->tracks)
        add_track(canvas, track);
    // Systems come first, so that they have the first choice of room for their names.
    FOR_EACH (const Mark, mark, report->map)
        if (mark_is_star(mark))
            *APPEND(canvas->arena, canvas->pieces) = (Piece){mark, picture_spot(canvas, mark->at)};
    FOR_EACH (const Mark, mark, report->map) {
        if (mark_is_star(mark))
            continue;
        Piece piece = {mark, find_orbit_place(canvas, mark)};
        *APPEND(canvas->arena, canvas->pieces) = piece;
    }
    FOR_EACH (const Piece, piece, canvas->pieces)
        picture_star_symbol(canvas, piece->mark, piece->at);
}
