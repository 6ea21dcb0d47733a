// The pieces that orders of every kind are made of.
#include "rules/full_thrust/parser.h"

#include "base/spelling.h"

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

bool ft_parser_can_judge(const Parser *parser, Window window)
{
    return parser->source == SOURCE_TYPED && parser->battle->window == window;
}

int ft_parser_ship(const Parser *parser)
{
    return INDEX_IN(parser->battle->ships, parser->ship);
}

ShipOrders *ft_parser_orders(const Parser *parser)
{
    return &parser->orders->ships[ft_parser_ship(parser)];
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

static bool forbids(OrderKind hold, OrderKind act)
{
    return (hold == ORDER_HOLD_FIRE && act == ORDER_FIRE) ||
           (hold == ORDER_HOLD_DEFENCE && act == ORDER_DEFEND);
}

const Order *ft_parser_clash(const Parser *parser, const Order *order)
{
    FOR_EACH (const Order, earlier, *ft_parser_orders(parser)) {
        bool whole_ship = order->mounts.count + earlier->mounts.count == 0;
        if (earlier->kind == order->kind
                ? whole_ship || shared_mount(order, earlier) != NONE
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
        *APPEND(parser->arena, *ft_parser_orders(parser)) = order;
    }
    if (!earlier || parser->for_all)
        return true;
    int mount = shared_mount(&order, earlier);
    if (mount == NONE)
        return parser_fail(parser, "%s already has an order of this kind above; keep one",
                           parser->ship->name);
    return parser_fail(parser, "%s already has an order above, and may act only once a turn%s",
                       ft_parser_system(parser, mount)->id,
                       order.kind == ORDER_TRANSMIT ? " (MT3)" : "");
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

int ft_take_system_if_any(Parser *parser, const Ship *ship)
{
    Names *ids = &parser->systems[INDEX_IN(parser->battle->ships, ship)];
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
                           FT_SYSTEM_TYPES[named->kind].title, what, choices);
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

static bool take_target(Parser *parser, Window window, bool with_systems, Target *target)
{
    const Battle *battle = parser->battle;
    Words ahead = parser->words;
    *target = (Target){NEAREST, NONE};
    if (names_take_whole(parser->arena, parser->ships, &ahead) == NONE &&
        words_take(&parser->words, "nearest"))
        return true;
    if (!names_take(parser->arena, parser->ships, "ship", &parser->words, &target->ship,
                    &parser->error))
        return false;
    const Ship *ship = &battle->ships.items[target->ship];
    if (!ft_hostile(battle, parser->seat, ship->seat) && ft_parser_can_judge(parser, window))
        return parser_fail(parser, "%s is on your own side", ship->name);
    if (!with_systems || (target->system = ft_take_system_if_any(parser, ship)) != NONE)
        return true;
    words_take(&parser->words, "s"); // Of "Brigand's drive".
    ahead = parser->words;
    if (words_done(&ahead) || words_take(&ahead, "else"))
        return true;
    return ft_take_system(parser, ship, NULL, "system", &target->system);
}

bool ft_take_targets(Parser *parser, Window window, bool with_systems, Targets *targets)
{
    // Whose side a ship is on is known when early orders are written, too.
    if (parser->battle->window == WINDOW_PLOT)
        window = WINDOW_PLOT;
    do {
        if (targets->count == MOST_TARGETS)
            return parser_fail(parser, "name at most %d targets", MOST_TARGETS);
        if (!take_target(parser, window, with_systems, APPEND(parser->arena, *targets)))
            return false;
    } while (words_take(&parser->words, "else"));
    return ft_expect_end(parser);
}

bool ft_take_marker_name(Words *words, MarkerName *name)
{
    name->is_counter = words_take(words, "t");
    return (name->is_counter || words_take(words, "m")) && words_take_number(words, &name->number);
}
