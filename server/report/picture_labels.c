// Putting each name where it covers no counter and no other name.
#include "report/canvas.h"

#include <math.h>

#include <glib.h>

// More names than MOST_LABELS would hide the map.
enum { LABEL_TYPE = 10, LABEL_HEIGHT = 12, RINGS = 5, RING_GAP = 11, MOST_LABELS = 40 };
enum { MOST_STAR_LABELS = 160 };

typedef struct {
    const Mark *mark;
    const char *text;
    Area area;
    Spot from, to; // The leader line, from the piece to the label.
    bool is_far;
} Label;

typedef LIST(Label) Labels;

static Area around(Spot centre, double half_width, double half_height)
{
    return (Area){centre.x - half_width, centre.y - half_height, centre.x + half_width,
                  centre.y + half_height};
}

static bool overlap(Area a, Area b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static bool crosses(Area area, Spot from, Spot to)
{
    int steps = (int)(hypot(to.x - from.x, to.y - from.y) / 3) + 1;
    for (int i = 1; i <= steps; i++)
        if (area_holds(area, (Spot){from.x + (to.x - from.x) * i / steps,
                                    from.y + (to.y - from.y) * i / steps}))
            return true;
    return false;
}

static double distance_to(Area area, Spot spot)
{
    return hypot(spot.x - CLAMP(spot.x, area.left, area.right),
                 spot.y - CLAMP(spot.y, area.top, area.bottom));
}

// A penalty for how much a label here would mislead or hide; infinite where it cannot go.
static double cost(const Canvas *canvas, Labels labels, const Label *label)
{
    Area area = label->area;
    if (!area_holds(canvas->plot, (Spot){area.left, area.top}) ||
        !area_holds(canvas->plot, (Spot){area.right, area.bottom}))
        return INFINITY;
    double own = distance_to(area, label->from);
    double total = own;
    FOR_EACH (const Label, other, labels) {
        if (overlap(area, other->area))
            return INFINITY;
        total += 40 * (crosses(area, other->from, other->to) +
                       crosses(other->area, label->from, label->to));
    }
    FOR_EACH (const Piece, piece, canvas->pieces) {
        double away = distance_to(area, piece->at);
        if (away < picture_piece_radius(piece->mark) + 1)
            return INFINITY;
        if (piece->mark != label->mark && away < 14)
            total += 12;
        if (canvas->has_runs && crosses(area, piece->at, picture_run_end(canvas, piece->mark)))
            total += 8;
    }
    FOR_EACH (const Mark, mark, canvas->report->map)
        if (mark->kind == MARK_HAZARD && distance_to(area, picture_spot(canvas, mark->at)) < 3)
            total += 6;
    return total;
}

static bool place(Canvas *canvas, Labels *labels, const Mark *mark, Spot at, double radius)
{
    static const Spot WAYS[] = {{0, 1},     {0, -1},     {1, 0},      {-1, 0},
                                {0.7, 0.7}, {-0.7, 0.7}, {0.7, -0.7}, {-0.7, -0.7}};
    const char *text = map_label(&canvas->names, mark->name);
    if (!text || labels->count >= (canvas->is_star_map ? MOST_STAR_LABELS : MOST_LABELS))
        return false;
    double half_width = canvas_text_width(canvas, text, LABEL_TYPE) / 2 + 2;
    Label best = {0};
    double least = INFINITY;
    for (int ring = 0; ring < RINGS; ring++) {
        double reach = radius + 2 + ring * RING_GAP;
        for (const Spot *way = WAYS; way < WAYS + COUNT_OF(WAYS) && reach < least; way++) {
            Spot to = {at.x + way->x * reach, at.y + way->y * reach};
            Spot centre = {to.x + round(way->x) * half_width,
                           to.y + round(way->y) * LABEL_HEIGHT / 2};
            Label label = {mark, text, around(centre, half_width, LABEL_HEIGHT / 2.0),
                           at,   to,   ring > 0};
            // Earlier directions win a tie, so that labels are placed alike where they can be.
            double found = cost(canvas, *labels, &label) + 0.2 * (double)(way - WAYS);
            if (found < least) {
                least = found;
                best = label;
            }
        }
    }
    if (best.mark)
        *APPEND(canvas->arena, *labels) = best;
    return best.mark;
}

static void add_leader(Canvas *canvas, const Label *label)
{
    Spot way = {label->to.x - label->from.x, label->to.y - label->from.y};
    double hidden = (picture_piece_radius(label->mark) - 1) / hypot(way.x, way.y);
    canvas_line(canvas, (Spot){label->from.x + way.x * hidden, label->from.y + way.y * hidden},
                label->to, COLOUR_FAINT, 0.6);
}

static void add_label(Canvas *canvas, const Label *label)
{
    Area area = label->area;
    canvas_fill(
        canvas,
        (Area){round(area.left + 1), round(area.top), round(area.right - 1), round(area.bottom)},
        COLOUR_SPACE);
    canvas_text(canvas, (Spot){(area.left + area.right) / 2, (area.top + area.bottom) / 2},
                label->text, LABEL_TYPE,
                mark_is_star(label->mark) ? COLOUR_INK
                                          : canvas_side_colour(canvas, label->mark->side));
}

void picture_labels(Canvas *canvas)
{
    Labels labels = {0};
    FOR_EACH (const Piece, piece, canvas->pieces)
        canvas->unnamed +=
            !place(canvas, &labels, piece->mark, piece->at, picture_piece_radius(piece->mark));
    FOR_EACH (const Mark, mark, canvas->report->map)
        if (mark->kind == MARK_BODY)
            canvas->unnamed += !place(canvas, &labels, mark, picture_spot(canvas, mark->at),
                                      fmax(3, mark->radius * canvas->scale));
    FOR_EACH (const Label, label, labels)
        if (label->is_far && label->mark->kind != MARK_BODY)
            add_leader(canvas, label);
    FOR_EACH (const Label, label, labels)
        add_label(canvas, label);
}
