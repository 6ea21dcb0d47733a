// The key under a map: its sides, its signs and its scale.
#include "report/canvas.h"

enum { KEY_TYPE = 10, ROW_HEIGHT = 19, SIGN_WIDTH = 17, GAP = 11, INSET = 8, MOST_ENTRIES = 24 };

// Writes an entry's text and advances `next`, starting a new row if need be. Returns the centre of
// the space left for the entry's symbol.
static Spot add_entry(Canvas *canvas, Spot *next, double sign_width, const char *text, int colour)
{
    double width = canvas_text_width(canvas, text, KEY_TYPE);
    if (next->x > INSET && next->x + sign_width + width > canvas->width - INSET)
        *next = (Spot){INSET, next->y + ROW_HEIGHT};
    Spot sign = {next->x + sign_width / 2 - 2, next->y};
    canvas_text(canvas, (Spot){next->x + sign_width + width / 2, next->y}, text, KEY_TYPE, colour);
    next->x += sign_width + width + GAP;
    return sign;
}

static void add_sides(Canvas *canvas, Spot *next)
{
    for (int seat = 0; seat < smaller(canvas->seats.count, MOST_ENTRIES); seat++) {
        const char *side = canvas->seats.items[seat];
        const char *label = map_label(&canvas->names, side);
        if (!label)
            continue;
        Spot at = add_entry(canvas, next, SIGN_WIDTH, label, COLOUR_INK);
        if (canvas->is_star_map)
            picture_star_symbol(canvas, &(Mark){MARK_STAR, .side = side}, at);
        else
            picture_symbol(canvas, &(Mark){MARK_UNIT, .side = side, .heading = 12},
                           (Spot){at.x, at.y + 1});
    }
}

static void add_hazards(Canvas *canvas, Spot *next)
{
    Texts listed = {0};
    FOR_EACH (const Mark, mark, canvas->report->map) {
        const char *label =
            mark->kind == MARK_HAZARD ? map_label(&canvas->names, mark->name) : NULL;
        if (!label || listed.count >= MOST_ENTRIES || texts_find(listed, label) != NONE)
            continue;
        *APPEND(canvas->arena, listed) = label;
        picture_symbol(canvas, &(Mark){MARK_HAZARD},
                       add_entry(canvas, next, SIGN_WIDTH - 4, label, COLOUR_INK));
    }
}

static void add_star_signs(Canvas *canvas, Spot *next)
{
    static const struct {
        MarkKind kind;
        const char *words;
    } SIGNS[] = {{MARK_STAR, "no owner"}, {MARK_BASE, "base"}, {MARK_UNIT, "ships"}};
    for (int i = 0; i < COUNT_OF(SIGNS); i++)
        picture_star_symbol(canvas, &(Mark){SIGNS[i].kind},
                            add_entry(canvas, next, SIGN_WIDTH + 2, SIGNS[i].words, COLOUR_FAINT));
    if (canvas->report->tracks.count == 0)
        return;
    Spot at = add_entry(canvas, next, SIGN_WIDTH + 4, "route", COLOUR_FAINT);
    picture_track(canvas, (Spot){at.x - 8, at.y}, (Spot){at.x + 8, at.y}, COLOUR_FAINT);
}

double picture_key(Canvas *canvas)
{
    Arena *arena = canvas->arena;
    Spot next = {INSET, canvas->plot.bottom + 14};
    add_sides(canvas, &next);
    add_hazards(canvas, &next);
    if (canvas->has_runs) {
        Spot at = add_entry(canvas, &next, SIGN_WIDTH + 4, "straight on", COLOUR_FAINT);
        picture_run(canvas, (Spot){at.x - 8, at.y}, (Spot){at.x + 6, at.y}, COLOUR_FAINT);
    }
    if (canvas->has_tethers) {
        Spot at = add_entry(canvas, &next, SIGN_WIDTH, "same place", COLOUR_FAINT);
        canvas_line(canvas, (Spot){at.x - 6, at.y}, (Spot){at.x + 6, at.y}, COLOUR_INK, 1);
    }
    if (canvas->is_star_map)
        add_star_signs(canvas, &next);
    else if (canvas->report->on_hexes)
        add_entry(canvas, &next, 0, "A is up", COLOUR_FAINT);
    else
        add_entry(canvas, &next, 0,
                  text_format(arena, "%d mu grid, 12 is up", picture_grid_step(canvas)),
                  COLOUR_FAINT);
    if (canvas->unnamed > 0)
        add_entry(canvas, &next, 0,
                  text_format(arena, "no room for %s", text_count(arena, canvas->unnamed, "name")),
                  COLOUR_FAINT);
    return next.y + 13;
}
