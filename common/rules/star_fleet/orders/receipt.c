// Orders as they were understood, with each ship's form or path beneath them in comments.
#include "rules/star_fleet/orders/check.h"

#include <string.h>

#include "rules/star_fleet/orders/form_text.h"
#include "rules/star_fleet/orders/write.h"
#include "rules/star_fleet/play/energy.h"

enum { WIDTH = 72 };

// Wraps a comment between its items. If a mail program wrapped it, the rest would read as orders.
static void add_comment(Text *text, const char *lead, Texts items, const char *between)
{
    size_t start = text->size;
    text_add(text, "#   %s", lead);
    FOR_EACH (const char *, item, items) {
        text_add(text, "%s", item == items.items ? "" : between);
        if (text->size - start + strlen(*item) + 2 > WIDTH) {
            start = text->size + 1;
            text_add(text, "\n#    ");
        }
        text_add(text, " %s", *item);
    }
    text_add(text, "\n");
}

static void add_form(Text *text, const Battle *battle, const Ship *ship, Orders orders)
{
    Arena *arena = text->arena;
    Budget budget = sf_budget(battle, ship, orders);
    Texts lines = sf_form_lines(arena, ship, &budget.form, budget.charges);
    FOR_EACH (const char *, line, lines)
        text_add(text, "#   %s\n", *line);
    Texts impulses = sf_impulses_moved(arena, &budget.form);
    if (impulses.count > 0)
        add_comment(text, "Moves on", impulses, "");
}

static const char *path_item(Arena *arena, const Battle *battle, const Event *event)
{
    const char *time = text_format(arena, "%d.%d", battle->turn, event->impulse);
    bool numbered = event->at.hex.column > 0 && event->at.hex.row > 0;
    const char *place = numbered ? position_text(arena, event->at) : "beyond the numbers";
    switch (event->kind) {
    case EVENT_MOVE:
        return event->amount == AHEAD
                   ? text_format(arena, "%s %s", time, place)
                   : text_format(arena, "%s %s %s", time, SF_MANOEUVRE_NAMES[event->amount], place);
    case EVENT_TACTICAL:
        return text_format(arena, "%s turns to %s", time, place);
    case EVENT_EDGE:
        return text_format(arena, "%s stops at the edge", time);
    case EVENT_STOP:
        return text_format(arena, "%s stops", time);
    case EVENT_DISENGAGE:
        return text_format(arena, "%s leaves the map", time);
    default:
        return NULL;
    }
}

static void add_path(Text *text, const Battle *moved, int ship, Orders plot)
{
    Arena *arena = text->arena;
    Texts items = {0};
    FOR_EACH (const Event, event, moved->events) {
        const char *item = event->ship == ship ? path_item(arena, moved, event) : NULL;
        if (item)
            *APPEND(arena, items) = item;
    }
    if (items.count == 0)
        texts_add(arena, &items, "stays at %s",
                  position_text(arena, moved->ships.items[ship].counter.at));
    bool depends = false;
    FOR_EACH (const Order, order, plot)
        depends |= order->tests.count > 0 &&
                   (sf_verb_has(order->verb, IN_MOVEMENT) || order->verb == VERB_STOP);
    if (sf_find_order(plot, ship, VERB_BIT(VERB_PURSUE) | VERB_BIT(VERB_EVADE), 0))
        add_comment(text, "Path, if the enemy holds its course:", items, ",");
    else
        add_comment(text, depends ? "Path, unless a test changes it:" : "Path:", items, ",");
}

// Lists what will be in force besides the new orders.
static void add_plot(Text *text, const Battle *planned, const Battle *moved, int ship)
{
    Orders plot = planned->ships.items[ship].secrets.plot;
    FOR_EACH (const Order, order, plot)
        if (order->given != sf_half_impulses(planned))
            text_add(text, "#   %s: %s\n",
                     planned->window == WINDOW_BREAK ? "Still in force" : "By default",
                     sf_order_text(text->arena, planned, order));
    add_path(text, moved, ship, plot);
}

const char *sf_receipt(Arena *arena, const Battle *battle, int seat, Orders orders,
                       const PlotPreview *preview)
{
    Text text = {arena};
    sf_write_ship(&text, battle, NONE, orders);
    FOR_EACH (const Ship, ship, battle->ships) {
        int number = INDEX_IN(battle->ships, ship);
        if (ship->seat != seat || !sf_in_play(ship))
            continue;
        sf_write_ship(&text, battle, number, orders);
        if (!sf_find_order(orders, number, ANY_VERB, 0))
            text_add(&text, "# %s has no %sorders.\n", ship->name,
                     battle->window == WINDOW_BREAK ? "new " : "");
        if (battle->window == WINDOW_ENERGY)
            add_form(&text, battle, ship, orders);
        else
            add_plot(&text, &preview->planned, &preview->moved, number);
    }
    return text_string(&text);
}
