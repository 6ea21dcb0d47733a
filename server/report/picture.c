#include "report/picture.h"

#include <math.h>

#include <fontconfig/fontconfig.h>

#include "report/canvas.h"

// The height allowed for each map. The picture is cropped once the last key has been drawn.
enum { SHEET_HEIGHT = 900 };

// A large star map would not be legible at a phone's width, so it is drawn to be zoomed into.
enum { PHONE_WIDTH = 330, WIDE = 560, MOST_STARS_ON_PHONE = 24 };

enum { TITLE_HEIGHT = 22, TITLE_TYPE = 12, MOST_INSETS = 5 };

static void choose_font(cairo_t *cairo)
{
    cairo_select_font_face(cairo, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    // Subpixel smoothing suits one screen alone, and leaves coloured fringes on others.
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
}

static void prepare(cairo_t *cairo)
{
    cairo_scale(cairo, CANVAS_DENSITY, CANVAS_DENSITY);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    // Fewer shades at the edges of shapes make a smaller file.
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_FAST);
    choose_font(cairo);
    canvas_colour(&(Canvas){.cairo = cairo}, COLOUR_CARD);
    cairo_paint(cairo);
}

// Returns the height used.
static double draw(Canvas *canvas)
{
    cairo_t *cairo = canvas->cairo;
    picture_frame(canvas);
    picture_rulers(canvas);

    Area plot = canvas->plot;
    cairo_rectangle(cairo, plot.left, plot.top, plot.right - plot.left, plot.bottom - plot.top);
    cairo_clip(cairo);
    if (!canvas->report->on_hexes || !picture_hexes(canvas))
        picture_grid(canvas);
    if (canvas->is_star_map)
        picture_stars(canvas);
    else
        picture_marks(canvas);
    picture_labels(canvas);
    cairo_reset_clip(cairo);
    return picture_key(canvas);
}

// Draws a map below those already drawn, and returns the height used.
static double add_map(Canvas blank, Report report, Inset map)
{
    report.map = map.marks;
    Canvas canvas = blank;
    canvas.report = &report;
    double height = 0;
    if (map.title) {
        const char *label = map_label(&canvas.names, map.title);
        canvas_text(&canvas, (Spot){canvas.width / 2.0, TITLE_HEIGHT / 2.0 + 2}, label ? label : "",
                    TITLE_TYPE, COLOUR_INK);
        cairo_translate(canvas.cairo, 0, height = TITLE_HEIGHT);
    }
    double used = ceil(fmin(draw(&canvas), SHEET_HEIGHT - height));
    cairo_translate(canvas.cairo, 0, used);
    return height + used;
}

static cairo_status_t collect(void *png, const unsigned char *data, unsigned size)
{
    text_append(png, (Bytes){data, size});
    return CAIRO_STATUS_SUCCESS;
}

static Bytes png_of_top(Arena *arena, cairo_surface_t *sheet, int rows)
{
    cairo_surface_flush(sheet);
    cairo_surface_t *top = cairo_image_surface_create_for_data(
        cairo_image_surface_get_data(sheet), CAIRO_FORMAT_RGB24,
        cairo_image_surface_get_width(sheet), rows, cairo_image_surface_get_stride(sheet));
    Text png = {arena};
    cairo_status_t status = cairo_surface_write_to_png_stream(top, collect, &png);
    cairo_surface_destroy(top);
    return status == CAIRO_STATUS_SUCCESS ? text_bytes(&png) : (Bytes){0};
}

Bytes picture_of_map(Arena *arena, const Report *report, Texts seats)
{
    if (report->map.count == 0)
        return (Bytes){0};
    int stars = count_stars(report->map);
    int width = stars > MOST_STARS_ON_PHONE ? WIDE : PHONE_WIDTH;
    int insets = smaller(report->insets.count, MOST_INSETS);
    cairo_surface_t *sheet = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, width * CANVAS_DENSITY, (1 + insets) * SHEET_HEIGHT * CANVAS_DENSITY);
    Canvas canvas = {
        arena, cairo_create(sheet), NULL, seats, report_map_names(arena, report), width, stars > 0};
    prepare(canvas.cairo);
    double height = add_map(canvas, *report, (Inset){report->map_title, report->map});
    for (int i = 0; i < insets; i++)
        height += add_map(canvas, *report, report->insets.items[i]);
    int rows = (int)(height * CANVAS_DENSITY);
    bool drawn = cairo_status(canvas.cairo) == CAIRO_STATUS_SUCCESS;
    Bytes png = drawn ? png_of_top(arena, sheet, rows) : (Bytes){0};
    cairo_destroy(canvas.cairo);
    cairo_surface_destroy(sheet);
    return png;
}

// Safe only once no thread holds anything of cairo's, which in turn holds fontconfig's patterns.
void picture_stop(void)
{
    cairo_debug_reset_static_data();
    FcFini();
}
