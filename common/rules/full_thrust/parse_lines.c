// From lines to orders: who is addressed, and with which verb.
#include "rules/full_thrust/parser.h"

#include "base/spelling.h"

static bool parse_hold(Parser *parser)
{
    static const char *const DEFENCE[] = {"defence", "defense", "defences", "defenses", NULL};
    Window now = parser->battle->window;
    bool bare = words_done(&parser->words);
    Order order = {.kind = ORDER_MOVE};
    if (words_take(&parser->words, "fire") || (bare && now == WINDOW_FIRE))
        order.kind = ORDER_HOLD_FIRE;
    else if (words_take_one_of(&parser->words, texts_of(DEFENCE)) != NONE ||
             (bare && now == WINDOW_DEFEND))
        order.kind = ORDER_HOLD_DEFENCE;
    else
        words_take(&parser->words, "course");
    return ft_expect_end(parser) && ft_parser_in_window(parser, ft_order_window(order.kind)) &&
           ft_parser_add(parser, order);
}

static bool parse_stray_attack(Parser *parser)
{
    return parser_fail(parser, "\"attack\" is an order for a counter, such as T1; a ship is told "
                               "to \"fire\"");
}

// Each verb's parser checks the window itself where it is not given here.
static const struct {
    const char *verb;
    int window;
    bool (*parse)(Parser *parser);
} VERBS[] = {
    {"hold", NONE, parse_hold},
    {"launch", WINDOW_PLOT, ft_parse_launch},
    {"transmit", WINDOW_PLOT, ft_parse_transmit},
    {"load", NONE, ft_parse_load},
    {"aim", WINDOW_ALLOCATE, ft_parse_aim},
    {"attack", NONE, parse_stray_attack},
    {"defend", WINDOW_DEFEND, ft_parse_defend},
    {"fire", WINDOW_FIRE, ft_parse_fire},
    {"repair", WINDOW_FIRE, ft_parse_repair},
};

static bool parse_ship_order(Parser *parser)
{
    static const char *const MOVE_WORDS[] = {"p", "s", "port", "starboard", "face", NULL};
    Texts verbs = texts_of(MOVE_WORDS + 2);
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (words_take(&parser->words, VERBS[i].verb))
            return (VERBS[i].window == NONE || ft_parser_in_window(parser, VERBS[i].window)) &&
                   VERBS[i].parse(parser);
    Words ahead = parser->words;
    if (!words_next_is(&ahead, TOKEN_WORD) ||
        words_take_one_of(&ahead, texts_of(MOVE_WORDS)) != NONE)
        return ft_parser_in_window(parser, WINDOW_PLOT) && ft_parse_move(parser);

    for (int i = 0; i < COUNT_OF(VERBS); i++)
        *APPEND(parser->arena, verbs) = VERBS[i].verb;
    const char *typed = words_first(parser->arena, &parser->words);
    if (spelling_nearest(typed, verbs) == NONE)
        return parser_fail(parser,
                           "\"%s\" is not an order; expected a move such as P2+4, or hold, launch, "
                           "transmit, defend, fire or repair",
                           typed);
    return parser_fail(parser, "\"%s\" is not an order%s", typed,
                       spelling_hint(parser->arena, typed, verbs));
}

static bool take_choice(Parser *parser, Texts choices, int *choice)
{
    *choice = words_take_one_of(&parser->words, choices);
    const char *typed = words_first(parser->arena, &parser->words);
    return *choice != NONE ||
           parser_fail(parser, "a standing order reads like \"standing fire auto\"%s",
                       spelling_hint(parser->arena, typed, choices));
}

static bool parse_standing(Parser *parser)
{
    // "all" stands where the plot would, which is always asked for.
    static const char *const WINDOWS[] = {"all", "allocate", "defend", "fire", NULL};
    static const char *const SETTINGS[] = {"ask", "auto", NULL};
    int named;
    int automatic;
    if (!ft_parser_in_window(parser, parser->battle->window) ||
        !take_choice(parser, texts_of(WINDOWS), &named) ||
        !take_choice(parser, texts_of(SETTINGS), &automatic) || !ft_expect_end(parser))
        return false;
    for (int window = WINDOW_ALLOCATE; window < WINDOW_COUNT; window++)
        if (named == 0 || named == window)
            *APPEND(parser->arena, parser->orders->standing) =
                (StandingOrder){parser->line, parser->seat, window, automatic};
    return true;
}

static bool parse_without_unit(Parser *parser)
{
    Arena *arena = parser->arena;
    Words ahead = parser->words;
    int ship = names_take_whole(arena, parser->own_ships, &ahead);
    if (ship != NONE)
        return parser_fail(parser, "put a colon after the name: \"%s: %s\"",
                           parser->battle->ships.items[ship].name, words_rest(arena, &ahead));
    const char *first = words_first(arena, &parser->words);
    if (spelling_nearest(first, texts_of((const char *const[]){"standing", NULL})) != NONE)
        return parser_fail(parser, "\"%s\" is not an order; did you mean \"standing\"?", first);
    return parser_fail(parser, "\"%s\" is addressed to no ship; write \"NAME: order\"",
                       words_rest(arena, &parser->words));
}

static bool is_all(Words unit)
{
    return words_take(&unit, "all") && words_done(&unit);
}

static bool is_counter(Words unit)
{
    MarkerName name;
    return ft_take_marker_name(&unit, &name) && words_done(&unit);
}

static bool address_ship(Parser *parser, Words unit)
{
    const Battle *battle = parser->battle;
    int number;
    if (!names_match(parser->arena, parser->own_ships, "ship of yours", unit, &number,
                     &parser->error)) {
        if (names_match(parser->arena, parser->ships, "ship", unit, &number, &(Error){0}) &&
            battle->ships.items[number].seat != parser->seat)
            return parser_fail(parser, "%s takes its orders from %s",
                               battle->ships.items[number].name,
                               battle->seats.items[battle->ships.items[number].seat].name);
        if (is_counter(unit))
            return parser_fail(parser, "a counter takes one order: \"T1: attack NAME\"");
        return false;
    }
    parser->ship = &battle->ships.items[number];
    return parser->ship->status == SHIP_ACTIVE || parser->source == SOURCE_LOAD_PART ||
           parser_fail(parser, "%s is %s, and takes no orders", parser->ship->name,
                       FT_STATUS_NAMES[parser->ship->status]);
}

static bool parse_for_all(Parser *parser)
{
    Words order = parser->words;
    FOR_EACH (const Ship, ship, parser->battle->ships) {
        parser->ship = ship;
        parser->words = order;
        if (ship->seat == parser->seat && ship->status == SHIP_ACTIVE && !parse_ship_order(parser))
            return false;
    }
    return true;
}

static bool parse_order(Parser *parser, const OrderLine *line)
{
    if (words_take(&parser->words, "standing"))
        return parse_standing(parser);
    if (!line->has_unit)
        return parse_without_unit(parser);
    if (is_counter(line->unit) && words_take(&parser->words, "attack"))
        return ft_parser_in_window(parser, WINDOW_ALLOCATE) && ft_parse_attack(parser, line->unit);
    if (parser->for_all)
        return parse_for_all(parser);
    return address_ship(parser, line->unit) && parse_ship_order(parser);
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
static void reject_line(Parser *parser, int line)
{
    Orders *orders = parser->orders;
    int seat = parser->seat;
    remarks_add(parser->arena, &orders->faults, line, "%s", parser->error.message);
    FOR_EACH (const Name, ship, parser->own_ships)
        DROP_LINE(orders->ships[ship->number], line, true);
    DROP_LINE(orders->counters, line, orders->counters.items[i].seat == seat);
    DROP_LINE(orders->standing, line, orders->standing.items[i].seat == seat);
}

static void parse_line(Parser *parser, const OrderLine *line)
{
    parser->line = line->number;
    bool good = true;
    if (line->has_unit && line->orders.count == 0 && !parser->for_all && !is_counter(line->unit))
        good = address_ship(parser, line->unit);
    for (int i = 0; good && i < line->orders.count; i++) {
        parser->words = line->orders.items[i];
        good = parse_order(parser, line);
    }
    if (!good)
        reject_line(parser, line->number);
}

static void reject_unloaded_counters(Parser *parser)
{
    FOR_EACH (const Name, name, parser->own_ships) {
        const ShipOrders *orders = &parser->orders->ships[name->number];
        for (int i = 0; i < orders->count; i++) {
            const Order *order = &orders->items[i];
            if (order->kind != ORDER_TRANSMIT ||
                ft_find_order(parser->orders, name->number, ORDER_LOAD, order->mounts.items[0]))
                continue;
            parser_fail(parser, "the counter has no load; write it as in \"transmit MT1 salvo 2 to "
                                "0,20\" or \"transmit MT1 plasma 3 to 0,20\"");
            reject_line(parser, order->line);
            i = -1; // The list has changed.
        }
    }
}

void ft_read_orders(Arena *arena, const Battle *battle, int seat, OrderLines lines, Source source,
                    Fold *fold, Orders *orders)
{
    if (lines.count == 0)
        return;
    Parser parser = {arena, battle, seat, source, orders};
    parser.systems = arena_allocate(arena, (size_t)battle->ships.count, sizeof(Names));
    FOR_EACH (const Ship, ship, battle->ships) {
        names_add(arena, &parser.ships, ship->name, INDEX_IN(battle->ships, ship), fold);
        if (ship->seat == seat)
            *APPEND(arena, parser.own_ships) = parser.ships.items[parser.ships.count - 1];
    }
    // Lines for all ships go last, to fill in around those that name one.
    for (int pass = 0; pass < 2; pass++) {
        parser.for_all = pass == 1;
        FOR_EACH (const OrderLine, line, lines)
            if ((line->has_unit && is_all(line->unit)) == parser.for_all)
                parse_line(&parser, line);
    }
    if (source == SOURCE_TYPED)
        reject_unloaded_counters(&parser);
}
