// Drawing a battle's bodies, hazards, markers and units.
#include "report/canvas.h"

#include <math.h>

// With more than CROWD pieces, runs and tethers would only hide the units, and are left out.
enum { CROWD = 60, COLOUR_BODY = 0x2f3b52, COLOUR_ROCK = 0x4a4238, COLOUR_GRAVEL = 0xb5a48c };

static bool is_piece(const Mark *mark)
{
    return mark->kind == MARK_UNIT || mark->kind == MARK_MARKER;
}

double picture_piece_radius(const Mark *mark)
{
    return (mark->kind == MARK_UNIT && mark->heading) || mark->kind == MARK_BASE ? 8 : 5;
}

// Neighbouring seats differ in the tail too, for those who cannot tell the colours apart.
static void arrowhead_path(Canvas *canvas, const char *side)
{
    static const Spot TAILS[][2] = {
        {{6, 7}, {0, 3}}, {{5.5, 6.5}, {0, 6.5}}, {{4, 7.5}, {0, 5.5}}, {{7, 7}, {0, -0.5}}};
    int seat = side ? larger(0, texts_find(canvas->seats, side)) : 0;
    const Spot *tail = TAILS[(seat + seat / 8) % COUNT_OF(TAILS)];
    cairo_move_to(canvas->cairo, 0, -10);
    cairo_line_to(canvas->cairo, tail[0].x, tail[0].y);
    cairo_line_to(canvas->cairo, tail[1].x, tail[1].y);
    cairo_line_to(canvas->cairo, -tail[0].x, tail[0].y);
    cairo_close_path(canvas->cairo);
}

static void marker_path(cairo_t *cairo, bool is_pointed)
{
    cairo_move_to(cairo, -3.5, -3.5);
    if (is_pointed)
        cairo_line_to(cairo, 0, -7.5);
    cairo_line_to(cairo, 3.5, -3.5);
    cairo_line_to(cairo, 3.5, 3.5);
    cairo_line_to(cairo, -3.5, 3.5);
    cairo_close_path(cairo);
}

void picture_symbol(Canvas *canvas, const Mark *mark, Spot at)
{
    cairo_t *cairo = canvas->cairo;
    int colour = mark->side ? canvas_side_colour(canvas, mark->side) : COLOUR_GRAVEL;
    if (mark->kind == MARK_HAZARD) {
        for (int way = -1; way <= 1; way += 2)
            canvas_line(canvas, (Spot){at.x - 2.5, at.y - 2.5 * way},
                        (Spot){at.x + 2.5, at.y + 2.5 * way}, colour, 1.3);
        return;
    }
    cairo_save(cairo);
    cairo_translate(cairo, at.x, at.y);
    cairo_rotate(cairo, mark->heading * M_PI / 6);
    if (mark->kind == MARK_MARKER)
        marker_path(cairo, mark->heading);
    else if (mark->heading)
        arrowhead_path(canvas, mark->side);
    else
        cairo_arc(cairo, 0, 0, 3.8, 0, 2 * M_PI);
    canvas_colour(canvas, COLOUR_SPACE);
    cairo_set_line_width(cairo, 2);
    cairo_stroke_preserve(cairo);
    canvas_colour(canvas, colour);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

void picture_run(Canvas *canvas, Spot from, Spot to, int colour)
{
    static const double DASHES[] = {2, 3};
    cairo_set_dash(canvas->cairo, DASHES, COUNT_OF(DASHES), 0);
    canvas_line(canvas, from, to, colour, 1);
    cairo_set_dash(canvas->cairo, NULL, 0, 0);
    cairo_arc(canvas->cairo, to.x, to.y, 2, 0, 2 * M_PI);
    cairo_stroke(canvas->cairo);
}

static void add_body(Canvas *canvas, const Mark *body)
{
    Spot at = picture_spot(canvas, body->at);
    cairo_arc(canvas->cairo, at.x, at.y, fmax(3, body->radius * canvas->scale), 0, 2 * M_PI);
    canvas_colour(canvas, COLOUR_BODY);
    cairo_fill_preserve(canvas->cairo);
    canvas_colour(canvas, COLOUR_FAINT);
    cairo_set_line_width(canvas->cairo, 1);
    cairo_stroke(canvas->cairo);
}

static void add_hazard(Canvas *canvas, const Mark *hazard)
{
    Spot at = picture_spot(canvas, hazard->at);
    if (!area_holds(canvas->plot, at))
        return;
    if (canvas->report->on_hexes) {
        picture_hex_path(canvas, hazard->at);
        canvas_colour(canvas, COLOUR_ROCK);
        cairo_fill(canvas->cairo);
    }
    picture_symbol(canvas, hazard, at);
}

static bool is_hidden(const Canvas *canvas, Spot at, double within)
{
    FOR_EACH (const Piece, piece, canvas->pieces)
        if (hypot(piece->at.x - at.x, piece->at.y - at.y) < within)
            return true;
    return false;
}

// A piece that another would hide stands aside, on a tether to its true place.
static Spot find_place(Canvas *canvas, const Mark *mark)
{
    enum { HIDDEN = 6, CLEAR = 12, ASIDE = 19, WAYS = 6 };
    Spot at = picture_spot(canvas, mark->at);
    if (canvas->pieces.count >= CROWD || !is_hidden(canvas, at, HIDDEN))
        return at;
    for (int way = 0; way < WAYS; way++) {
        double angle = way * 2 * M_PI / WAYS;
        Spot aside = {at.x + ASIDE * cos(angle), at.y + ASIDE * sin(angle)};
        if (!is_hidden(canvas, aside, CLEAR)) {
            canvas_line(canvas, at, aside, COLOUR_INK, 1);
            canvas->has_tethers = true;
            return aside;
        }
    }
    return at;
}

// In a crowd, pieces are smaller, and are not antialiased, to keep the file small.
static void add_piece(Canvas *canvas, const Piece *piece)
{
    cairo_t *cairo = canvas->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, piece->at.x, piece->at.y);
    if (canvas->pieces.count > CROWD) {
        cairo_scale(cairo, 0.6, 0.6);
        cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    }
    picture_symbol(canvas, piece->mark, (Spot){0});
    cairo_restore(cairo);
}

void picture_marks(Canvas *canvas)
{
    Marks marks = canvas->report->map;
    int pieces = 0;
    FOR_EACH (const Mark, mark, marks) {
        pieces += is_piece(mark);
        if (mark->kind == MARK_BODY)
            add_body(canvas, mark);
    }
    FOR_EACH (const Mark, mark, marks) {
        if (mark->kind == MARK_HAZARD)
            add_hazard(canvas, mark);
        if (!is_piece(mark))
            continue;
        if (pieces <= CROWD && (mark->run.x || mark->run.y)) {
            picture_run(canvas, picture_spot(canvas, mark->at), picture_run_end(canvas, mark),
                        canvas_side_colour(canvas, mark->side));
            canvas->has_runs = true;
        }
        Piece piece = {mark, find_place(canvas, mark)};
        *APPEND(canvas->arena, canvas->pieces) = piece;
    }
    // Drawn in reverse, so that the viewer's own units, which a report lists first, are on top.
    for (int i = canvas->pieces.count - 1; i >= 0; i--)
        add_piece(canvas, &canvas->pieces.items[i]);
}
