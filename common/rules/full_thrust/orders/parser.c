// The pieces that orders of every kind are made of.
#include "rules/full_thrust/orders/parser.h"

#include "base/spelling.h"
#include "rules/full_thrust/play/gunnery.h"

bool ft_parser_in_window(Parser *parser, Window window)
{
    Window now = parser->battle->window;
    bool typed = parser->source == SOURCE_TYPED || parser->source == SOURCE_TYPED_UNASKED;
    if (parser->source == SOURCE_LOAD_PART)
        return parser_fail(parser, "only loads belong in this part");
    return window == now || (typed && now == WINDOW_PLOT) ||
           parser_fail(parser, "this order belongs in the %s window, and the %s window is open",
                       FT_WINDOW_NAMES[window], FT_WINDOW_NAMES[now]);
}

const Verb *ft_take_verb(Parser *parser, const Verb *verbs)
{
    for (const Verb *verb = verbs; verb->word; verb++)
        if (verb->since <= parser->battle->revision && words_take(&parser->words, verb->word))
            return verb;
    return NULL;
}

bool ft_parse_verb(Parser *parser, const Verb *verb)
{
    return (verb->window == NONE || ft_parser_in_window(parser, verb->window)) &&
           verb->parse(parser);
}

Texts ft_verb_words(const Parser *parser, const Verb *verbs, Texts words)
{
    for (const Verb *verb = verbs; verb->word; verb++)
        if (verb->since <= parser->battle->revision)
            *APPEND(parser->arena, words) = verb->word;
    return words;
}

bool ft_parser_can_check(const Parser *parser, Window window)
{
    return parser->source == SOURCE_TYPED && parser->battle->window == window;
}

int ft_parser_ship(const Parser *parser)
{
    return INDEX_IN(parser->battle->ships, parser->ship);
}

UnitOrders *ft_parser_orders(const Parser *parser)
{
    if (parser->group)
        return &parser->orders->groups[INDEX_IN(parser->battle->groups, parser->group)];
    return &parser->orders->ships[ft_parser_ship(parser)];
}

Order ft_order_for(Parser *parser, OrderKind kind, int mount)
{
    Order order = {.kind = kind, .locus = {NONE, NONE}};
    *APPEND(parser->arena, order.mounts) = mount;
    return order;
}

const System *ft_parser_system(const Parser *parser, int mount)
{
    return &parser->ship->design.systems.items[mount];
}

static int shared_mount(const Order *a, const Order *b)
{
    FOR_EACH (const int, mount, a->mounts)
        FOR_EACH (const int, other, b->mounts)
            if (*mount == *other)
                return *mount;
    return NONE;
}

static bool forbids(OrderKind a, OrderKind b)
{
    return (a == ORDER_HOLD_FIRE && b == ORDER_FIRE) ||
           (a == ORDER_HOLD_DEFENCE && b == ORDER_DEFEND) ||
           (a == ORDER_FLY && b == ORDER_MISSION) || (a == ORDER_FTL && b == ORDER_ABORT_FTL);
}

const Order *ft_parser_clash(const Parser *parser, const Order *order)
{
    FOR_EACH (const Order, earlier, *ft_parser_orders(parser)) {
        bool alike = earlier->kind == order->kind ||
                     (ft_uses_transmitter(earlier->kind) && ft_uses_transmitter(order->kind));
        bool whole_unit = order->mounts.count + earlier->mounts.count == 0;
        if (alike ? whole_unit || shared_mount(order, earlier) != NONE
                  : forbids(order->kind, earlier->kind) || forbids(earlier->kind, order->kind))
            return earlier;
    }
    return NULL;
}

bool ft_parser_add(Parser *parser, Order order)
{
    const Order *earlier = ft_parser_clash(parser, &order);
    if (!earlier) {
        order.line = parser->line;
        order.general = parser->for_all;
        *APPEND(parser->arena, *ft_parser_orders(parser)) = order;
    }
    if (!earlier || parser->for_all)
        return true;
    int mount = shared_mount(&order, earlier);
    if (mount == NONE)
        return parser_fail(parser, "%s already has an order of this kind above; keep one",
                           parser->group
                               ? ft_group_name(parser->arena, parser->battle, parser->group)
                               : parser->ship->name);
    return parser_fail(parser, "%s already has an order above, and may act only once a turn%s",
                       ft_parser_system(parser, mount)->id,
                       ft_uses_transmitter(order.kind) ? " (MT3)" : "");
}

bool ft_expect_word(Parser *parser, const char *word, const char *example)
{
    if (words_take(&parser->words, word))
        return true;
    if (words_done(&parser->words))
        return parser_fail(parser, "\"%s\" is missing, as in \"%s\"", word, example);
    return parser_fail(parser, "expected \"%s\" in place of \"%s\", as in \"%s\"", word,
                       words_first(parser->arena, &parser->words), example);
}

bool ft_expect_end(Parser *parser)
{
    return words_done(&parser->words) ||
           parser_fail(parser,
                       "\"%s\" is left over; put \";\" between orders, or \"#\" before a "
                       "comment",
                       words_rest(parser->arena, &parser->words));
}

bool ft_expect_ready(Parser *parser, int mount)
{
    const System *system = ft_parser_system(parser, mount);
    if (ft_system_ready(system, parser->battle->turn))
        return true;
    const char *why = system->lost               ? "is knocked out"
                      : !ft_system_works(system) ? "is spent"
                      : ft_is_launcher(system)   ? "is recharging this turn"
                                                 : "has already acted this turn";
    return parser_fail(parser, "%s's %s %s", parser->ship->name, system->id, why);
}

bool ft_expect_reach(Parser *parser, const System *mount, int range, Point point)
{
    Arena *arena = parser->arena;
    const Battle *battle = parser->battle;
    const Planet *planet = ft_planet_at(battle, point);
    if (planet)
        return parser_fail(parser, "the point %s is inside the planet %s",
                           point_rounded_text(arena, point), planet->name);
    return ft_bears(battle, parser->ship, mount, range, point) ||
           ft_expect_bearing(arena, battle, parser->ship, mount, range, point,
                             text_format(arena, "the point %s", point_rounded_text(arena, point)),
                             &parser->error);
}

int ft_take_system_if_any(Parser *parser, const Ship *ship)
{
    Names *ids = &parser->systems[INDEX_IN(parser->battle->ships, ship)];
    if (!ids->items)
        RESERVE(parser->arena, *ids, ship->design.systems.count);
    for (int i = ids->count; i < ship->design.systems.count; i++)
        names_add(parser->arena, ids, ship->design.systems.items[i].id, i, text_lower);
    return names_take_whole(parser->arena, *ids, &parser->words);
}

bool ft_parser_sees_system(Parser *parser)
{
    Words before = parser->words;
    bool seen = ft_take_system_if_any(parser, parser->ship) != NONE;
    parser->words = before;
    return seen;
}

bool ft_take_system(Parser *parser, const Ship *ship, bool (*fits)(const System *),
                    const char *what, int *mount)
{
    Arena *arena = parser->arena;
    *mount = ft_take_system_if_any(parser, ship);
    const System *named = *mount == NONE ? NULL : &ship->design.systems.items[*mount];
    if (named && (!fits || fits(named)))
        return true;
    Texts ids = {0};
    FOR_EACH (const System, system, ship->design.systems)
        if (!fits || fits(system))
            *APPEND(arena, ids) = system->id;
    if (ids.count == 0)
        return parser_fail(parser, "%s has no %s", ship->name, what);
    const char *choices = text_join(arena, ids, ", ", " or ");
    if (named)
        return parser_fail(parser, "%s is a %s, not a %s; expected %s", named->id,
                           ft_type_of(named)->title, what, choices);
    if (words_done(&parser->words))
        return parser_fail(parser, "name a %s: %s", what, choices);
    const char *typed = words_first(arena, &parser->words);
    return parser_fail(parser, "%s has no %s \"%s\"%s", ship->name, what, typed,
                       spelling_hint(arena, typed, ids));
}

bool ft_take_mounts(Parser *parser, bool (*fits)(const System *), const char *what,
                    const char *until, Numbers *mounts)
{
    for (;;) {
        int mount;
        if (!ft_take_system(parser, parser->ship, fits, what, &mount))
            return false;
        FOR_EACH (const int, earlier, *mounts)
            if (*earlier == mount)
                return parser_fail(parser, "%s is named twice",
                                   ft_parser_system(parser, mount)->id);
        *APPEND(parser->arena, *mounts) = mount;
        words_take(&parser->words, "and");
        Words ahead = parser->words;
        if (words_done(&ahead) || words_take(&ahead, until))
            return true;
    }
}

#define DROP_LINE(list, number, belongs)                                                           \
    do {                                                                                           \
        int kept = 0;                                                                              \
        for (int i = 0; i < (list).count; i++)                                                     \
            if ((list).items[i].line != (number) || !(belongs))                                    \
                (list).items[kept++] = (list).items[i];                                            \
        (list).count = kept;                                                                       \
    } while (0)

// A line counts whole or not at all.
void ft_reject_line(Parser *parser, int line)
{
    Orders *orders = parser->orders;
    int seat = parser->seat;
    remarks_add(parser->arena, &orders->faults, line, "%s", parser->error.message);
    FOR_EACH (const Name, ship, parser->roster.own_ships)
        DROP_LINE(orders->ships[ship->number], line, true);
    for (int group = 0; group < orders->group_count; group++)
        DROP_LINE(orders->groups[group], line, parser->battle->groups.items[group].seat == seat);
    DROP_LINE(orders->counters, line, orders->counters.items[i].seat == seat);
    DROP_LINE(orders->standing, line, orders->standing.items[i].seat == seat);
    DROP_LINE(orders->muster, line, orders->muster.items[i].seat == seat);
}
