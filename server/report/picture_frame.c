// Choosing how much of the map a picture shows, and where each point falls in it.
#include "report/canvas.h"

#include <math.h>

#include <glib.h>

const double HEX_HEIGHT = 1.1547005383792515;

// The margin leaves room for the names of the outermost units.
enum { MARGIN = 28, SHORTEST = 230, MOST_OVER_WIDTH = 40, FEWEST_MU = 20, FEWEST_COLUMNS = 8 };

// A map point before scaling, with y increasing downward.
static Spot flat_spot(const Report *report, Point at)
{
    if (report->on_hexes)
        return (Spot){at.x, (at.y + (at.x % 2 == 0 ? 0.5 : 0)) * HEX_HEIGHT};
    return (Spot){at.x, -(double)at.y};
}

Spot picture_spot(const Canvas *canvas, Point at)
{
    Spot flat = flat_spot(canvas->report, at);
    return (Spot){canvas->origin.x + flat.x * canvas->scale,
                  canvas->origin.y + flat.y * canvas->scale};
}

Spot picture_run_end(const Canvas *canvas, const Mark *mark)
{
    Spot at = picture_spot(canvas, mark->at);
    return (Spot){at.x + mark->run.x * canvas->scale, at.y - mark->run.y * canvas->scale};
}

static void take_in(Area *area, Spot spot, double radius)
{
    *area = (Area){fmin(area->left, spot.x - radius), fmin(area->top, spot.y - radius),
                   fmax(area->right, spot.x + radius), fmax(area->bottom, spot.y + radius)};
}

static Area bounds(const Report *report, bool with_hazards)
{
    Area area = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    FOR_EACH (const Mark, mark, report->map) {
        if (mark->kind == MARK_HAZARD && !with_hazards)
            continue;
        Spot at = flat_spot(report, mark->at);
        take_in(&area, at, mark->radius);
        take_in(&area, (Spot){at.x + mark->run.x, at.y - mark->run.y}, 0);
    }
    return area;
}

static double longer_side(Area area)
{
    return fmax(area.right - area.left, area.bottom - area.top);
}

static void fit(Canvas *canvas, Area action, double least, double ruler_width)
{
    double width = action.right - action.left;
    double height = action.bottom - action.top;
    double scale = fmin((canvas->width - ruler_width - 2 * MARGIN) / fmax(width, least),
                        (canvas->width + MOST_OVER_WIDTH - 2 * MARGIN) / fmax(height, least));
    // Columns a whole number of dots apart are drawn alike, and so compress well.
    if (canvas->report->on_hexes && scale > 4)
        scale = floor(scale * CANVAS_DENSITY) / CANVAS_DENSITY;
    Area plot = {ruler_width, RULER_HEIGHT, canvas->width,
                 RULER_HEIGHT + ceil(fmax(SHORTEST, height * scale + 2 * MARGIN))};
    canvas->plot = plot;
    canvas->scale = scale;
    canvas->origin =
        (Spot){round((plot.left + plot.right - (action.left + action.right) * scale) / 2),
               round((plot.top + plot.bottom - (action.top + action.bottom) * scale) / 2)};
}

void picture_frame(Canvas *canvas)
{
    const Report *report = canvas->report;
    double least = report->on_hexes ? FEWEST_COLUMNS : FEWEST_MU * MU;
    Area action = bounds(report, false);
    Area all = bounds(report, true);
    // Hazards are included in the frame unless that would shrink the action too much.
    if (action.left > action.right || longer_side(all) <= 1.5 * fmax(least, longer_side(action)))
        action = all;

    // The ruler at the left must be wide enough for the furthest row, which a first fit finds.
    fit(canvas, action, least, 0);
    double furthest = fmax(fabs(canvas->plot.top - canvas->origin.y),
                           fabs(canvas->plot.bottom - canvas->origin.y)) /
                      canvas->scale / (report->on_hexes ? HEX_HEIGHT : MU);
    const char *widest = text_format(canvas->arena, "-%02.0f", 1.2 * furthest);
    fit(canvas, action, least, ceil(canvas_text_width(canvas, widest, RULER_TYPE)) + 6);
}
