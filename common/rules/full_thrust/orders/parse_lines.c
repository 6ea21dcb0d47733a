// From lines to orders: who is addressed, and with which verb.
#include "rules/full_thrust/orders/parse.h"

#include "base/spelling.h"
#include "rules/full_thrust/orders/parser.h"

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

static bool parse_misaddressed(Parser *parser)
{
    parser->words.next--;
    return parser_fail(
        parser,
        "\"%s\" is an order for a fighter group, such as Ark/1, or a counter; a ship "
        "moves as in P2+4, and is told to \"fire\"",
        words_first(parser->arena, &parser->words));
}

// The verbs of orders for ships. A move has none.
static const Verb VERBS[] = {
    {"hold", NONE, FT_FIRST_REVISION, parse_hold},
    {"fire", WINDOW_FIRE, FT_FIRST_REVISION, ft_parse_fire},
    {"defend", WINDOW_DEFEND, FT_FIRST_REVISION, ft_parse_defend},
    {"launch", WINDOW_PLOT, FT_FIRST_REVISION, ft_parse_launch},
    {"transmit", WINDOW_PLOT, FT_FIRST_REVISION, ft_parse_transmit},
    {"receive", WINDOW_PLOT, FT_FIRST_REVISION, ft_parse_receive},
    {"smite", WINDOW_PLOT, FT_FIRST_REVISION, ft_parse_smite},
    {"load", NONE, FT_FIRST_REVISION, ft_parse_load},
    {"aim", WINDOW_ALLOCATE, FT_FIRST_REVISION, ft_parse_aim},
    {"ram", WINDOW_PLOT, FT_FIRST_REVISION, ft_parse_ram},
    {"board", WINDOW_PLOT, FT_FIRST_REVISION, ft_parse_board},
    {"ftl", WINDOW_PLOT, FT_FIRST_REVISION, ft_parse_ftl},
    {"surrender", WINDOW_PLOT, FT_FIRST_REVISION, ft_parse_surrender},
    {"lay", WINDOW_PLOT, FT_FIRST_REVISION, ft_parse_lay},
    {"sweep", WINDOW_PLOT, FT_FIRST_REVISION, ft_parse_sweep},
    {"repair", WINDOW_FIRE, FT_FIRST_REVISION, ft_parse_repair},
    {"abandon", WINDOW_FIRE, FT_FIRST_REVISION, ft_parse_abandon},
    {"attack", NONE, FT_FIRST_REVISION, parse_misaddressed},
    {"move", NONE, FT_FIRST_REVISION, parse_misaddressed},
    {"strike", NONE, FT_FIRST_REVISION, parse_misaddressed},
    {0},
};

static bool parse_ship_order(Parser *parser)
{
    const Verb *verb = ft_take_verb(parser, VERBS);
    if (verb)
        return ft_parse_verb(parser, verb);
    if (ft_sees_move(parser))
        return ft_parser_in_window(parser, WINDOW_PLOT) && ft_parse_move(parser);

    Texts verbs =
        ft_verb_words(parser, VERBS, texts_of(CHOICES("port", "starboard", "face", "roll")));
    const char *typed = words_first(parser->arena, &parser->words);
    if (spelling_nearest(typed, verbs) == NONE)
        return parser_fail(parser,
                           "\"%s\" is not an order; expected a move such as %s, or hold, launch, "
                           "transmit, defend, fire or the like",
                           typed, parser->battle->settings.vector ? "TP3 MD6" : "P2+4");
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
    // Indexed by Window. "all" takes the place of the plot, which is always asked for.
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

static bool is_counter(Words unit)
{
    ThreatName name;
    return ft_take_marker_name(&unit, &name) && words_done(&unit);
}

// True for parts that hold only orders about counters. A ship may be addressed in those even if it
// has been lost since the plot.
static bool is_about_counters(const Parser *parser)
{
    return parser->source == SOURCE_LOAD_PART ||
           (parser->source == SOURCE_PART && parser->battle->window == WINDOW_ALLOCATE);
}

static bool address_ship(Parser *parser, Words unit)
{
    int number;
    if (!roster_address(parser->arena, &parser->roster, unit, &number, &parser->error))
        return is_counter(unit) &&
               parser_fail(parser, "a counter takes one order: \"T1: attack NAME\"");
    parser->ship = &parser->battle->ships.items[number];
    return parser->ship->status == SHIP_ACTIVE || is_about_counters(parser) ||
           parser_fail(parser, "%s is %s, and takes no orders", parser->ship->name,
                       FT_STATUS_NAMES[parser->ship->status]);
}

static bool parse_for_all(Parser *parser)
{
    // An order for all is read once for every ship, so their number is limited.
    enum { MOST_FOR_ALL = 50 };
    if (++parser->orders_for_all > MOST_FOR_ALL)
        return parser_fail(parser, "at most %d orders may be for all", MOST_FOR_ALL);
    Words order = parser->words;
    FOR_EACH (const Ship, ship, parser->battle->ships) {
        parser->ship = ship;
        parser->words = order;
        if (ship->seat == parser->seat && ft_in_control(ship) && !parse_ship_order(parser))
            return false;
    }
    return true;
}

// True for "all" and for "Ark/*". The star is not a token, so the second ends at its slash.
static bool is_for_several(const OrderLine *line)
{
    Words unit = line->unit;
    bool all = names_all(unit);
    unit.next = larger(unit.next, unit.end - 1);
    return line->has_unit && (all || words_take(&unit, "/"));
}

static bool parse_for_group(Parser *parser, int number, Words order)
{
    const Battle *battle = parser->battle;
    parser->group = &battle->groups.items[number];
    parser->words = order;
    if (parser->group->seat != parser->seat)
        return parser->for_all || parser_fail(parser, "%s takes its orders from %s",
                                              ft_group_name(parser->arena, battle, parser->group),
                                              battle->seats.items[parser->group->seat].name);
    return words_done(&order) || ft_parse_group_order(parser);
}

static bool parse_for_groups(Parser *parser, int carrier, Words unit)
{
    const Battle *battle = parser->battle;
    Words order = parser->words;
    parser->ship = &battle->ships.items[carrier];
    int number;
    if (!parser->for_all)
        return ft_take_bay_number(parser, &unit, carrier, &number) &&
               (words_done(&unit) || parser_fail(parser, "\"%s\" is no part of a group's name",
                                                 words_rest(parser->arena, &unit))) &&
               parse_for_group(parser, number, order);
    bool own = false;
    for (number = 0; number < battle->groups.count; number++) {
        if (battle->groups.items[number].ship != carrier)
            continue;
        own |= battle->groups.items[number].seat == parser->seat;
        if (!parse_for_group(parser, number, order))
            return false;
    }
    return own || parser_fail(parser, "%s's groups are not yours", parser->ship->name);
}

// Reads one order. With no words, as in a heading, it checks only that the unit can be addressed.
static bool parse_order(void *context, const OrderLine *line, Words order)
{
    Parser *parser = context;
    Words unit = line->unit;
    parser->line = line->number;
    parser->words = order;
    parser->for_all = is_for_several(line);
    parser->alone_on_line = line->orders.count == 1;
    parser->ship = NULL;
    parser->group = NULL;
    if (words_take(&parser->words, "standing"))
        return parse_standing(parser);
    if (!line->has_unit)
        return roster_refuse_unaddressed(parser->arena, &parser->roster, parser->words,
                                         texts_of(CHOICES("standing")), &parser->error);
    if (parser->battle->window == WINDOW_MUSTER)
        return ft_parse_muster(parser, line);
    if (is_counter(unit) && words_take(&parser->words, "attack"))
        return ft_parser_in_window(parser, WINDOW_ALLOCATE) && ft_parse_attack(parser, unit);
    int carrier = ft_take_carrier(parser, &unit);
    if (carrier != NONE)
        return parse_for_groups(parser, carrier, unit);
    bool heading = words_done(&parser->words);
    if (names_all(unit))
        return heading || parse_for_all(parser);
    return (heading && is_counter(unit)) ||
           (address_ship(parser, unit) && (heading || parse_ship_order(parser)));
}

static void reject_line(void *parser, int line)
{
    ft_reject_line(parser, line);
}

static bool sent_counter(const Parser *parser, int ship)
{
    FOR_EACH (const Marker, marker, parser->battle->markers)
        if (marker->ship == ship && marker->seat == parser->seat)
            return true;
    return false;
}

static void learn_names(Parser *parser)
{
    Arena *arena = parser->arena;
    const Battle *battle = parser->battle;
    parser->systems = arena_allocate(arena, (size_t)battle->ships.count, sizeof(Names));
    FOR_EACH (const Ship, ship, battle->ships) {
        int number = INDEX_IN(battle->ships, ship);
        bool is_own = ship->seat == parser->seat;
        roster_add(arena, &parser->roster, ship->name,
                   is_own ? NULL : battle->seats.items[ship->seat].name,
                   is_about_counters(parser) ? sent_counter(parser, number) : is_own, parser->fold);
        if (battle->groups.count > 0 && ft_first_system(ship, SYSTEM_FIGHTER_BAY))
            *APPEND(arena, parser->carriers) = parser->roster.ships.items[number];
    }
    FOR_EACH (const Site, site, battle->sites)
        names_add(arena, &parser->sites, site->name, INDEX_IN(battle->sites, site), parser->fold);
}

void ft_read_orders(Arena *arena, const Battle *battle, int seat, OrderLines lines, Source source,
                    Fold *fold, Orders *orders)
{
    if (lines.count == 0)
        return;
    Parser parser = {arena, battle, seat, source, fold, orders};
    learn_names(&parser);
    if (ft_parser_can_check(&parser, WINDOW_DEFEND))
        parser.threats = ft_threats(arena, battle);
    address_lines(lines, (LineReader){&parser, is_for_several, parse_order, reject_line});
    if (battle->window == WINDOW_PLOT)
        ft_check_plot(&parser);
}
