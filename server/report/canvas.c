// Drawing primitives for the map picture: colours, lines and text.
#include "report/canvas.h"

#include <math.h>

static const struct {
    const char *name;
    int colour;
} SIDES[] = {
    {"red", 0xff7a6b},     {"blue", 0x6fb0ff},   {"green", 0x62d394},  {"gold", 0xe8c547},
    {"purple", 0xc79bff},  {"orange", 0xffa557}, {"teal", 0x4fd1d9},   {"grey", 0xaab2c0},
    {"pink", 0xffb8d5},    {"brown", 0xb98a5e},  {"lime", 0xc3f03c},   {"navy", 0x7482ff},
    {"magenta", 0xf55ce8}, {"olive", 0x9aa04a},  {"maroon", 0xdd5a7f}, {"ink", COLOUR_INK}};

static int colour_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(SIDES); i++)
        if (text_equal_ignoring_case(SIDES[i].name, name))
            return i;
    return NONE;
}

// As on the page: a seat that is named for a colour gets it, and the others share out the rest.
int canvas_side_colour(const Canvas *canvas, const char *side)
{
    int seat = side ? texts_find(canvas->seats, side) : NONE;
    if (seat == NONE)
        return COLOUR_FAINT;
    if (colour_named(side) != NONE)
        return SIDES[colour_named(side)].colour;
    bool taken[COUNT_OF(SIDES)] = {0};
    int place = 0;
    for (int other = 0; other < canvas->seats.count; other++) {
        int named = colour_named(canvas->seats.items[other]);
        if (named != NONE)
            taken[named] = true;
        else if (other < seat)
            place++;
    }
    int spare[COUNT_OF(SIDES)];
    int spares = 0;
    for (int i = 0; i < COUNT_OF(SIDES); i++)
        if (!taken[i])
            spare[spares++] = SIDES[i].colour;
    return spares > 0 ? spare[place % spares] : COLOUR_FAINT;
}

void canvas_colour(Canvas *canvas, int colour)
{
    cairo_set_source_rgb(canvas->cairo, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0);
}

void canvas_fill(Canvas *canvas, Area area, int colour)
{
    canvas_colour(canvas, colour);
    cairo_rectangle(canvas->cairo, area.left, area.top, area.right - area.left,
                    area.bottom - area.top);
    cairo_fill(canvas->cairo);
}

void canvas_line(Canvas *canvas, Spot from, Spot to, int colour, double width)
{
    canvas_colour(canvas, colour);
    cairo_set_line_width(canvas->cairo, width);
    cairo_move_to(canvas->cairo, from.x, from.y);
    cairo_line_to(canvas->cairo, to.x, to.y);
    cairo_stroke(canvas->cairo);
}

double canvas_text_width(Canvas *canvas, const char *text, double size)
{
    cairo_text_extents_t extents;
    cairo_set_font_size(canvas->cairo, size);
    cairo_text_extents(canvas->cairo, text, &extents);
    return extents.x_advance;
}

void canvas_text(Canvas *canvas, Spot centre, const char *text, double size, int colour)
{
    const double half_capital = 0.36;
    double width = canvas_text_width(canvas, text, size);
    canvas_colour(canvas, colour);
    cairo_move_to(canvas->cairo, round(centre.x - width / 2),
                  round(centre.y + size * half_capital));
    cairo_show_text(canvas->cairo, text);
    cairo_new_path(canvas->cairo);
}

bool area_holds(Area area, Spot spot)
{
    return spot.x >= area.left && spot.x <= area.right && spot.y >= area.top &&
           spot.y <= area.bottom;
}
