// From lines to orders: who is addressed, and with which verb.
#include "rules/star_fleet/orders/parse_local.h"

#include "base/spelling.h"
#include "rules/star_fleet/orders/write.h"

// These bound the work of a step. An order for all ships counts once for each.
enum { MOST_ORDERS_A_SHIP = 100, MOST_SEAT_ORDERS = 16, MOST_ORDERS = 4000 };

void sf_reject_line(Arena *arena, ParsedOrders *parsed, int line, const char *fault)
{
    remarks_add(arena, &parsed->faults, line, "%s", fault);
    FOR_EACH (Order, order, parsed->orders)
        order->is_done = order->line == line;
    sf_drop_done(&parsed->orders);
    int kept = 0;
    FOR_EACH (const Remark, warning, parsed->warnings)
        if (warning->line != line)
            parsed->warnings.items[kept++] = *warning;
    parsed->warnings.count = kept;
}

bool sf_reject_lines(Arena *arena, ParsedOrders *parsed, Remarks faults)
{
    FOR_EACH (const Remark, fault, faults)
        if (fault == faults.items || fault->line != fault[-1].line)
            sf_reject_line(arena, parsed, fault->line, fault->text);
    return faults.count > 0;
}

// A form has one figure for each use, and a ship one course. Other orders may stand side by side.
static bool contradicts(const Order *earlier, const Order *later)
{
    if (earlier->ship != later->ship)
        return false;
    if (earlier->weapons && later->weapons && sf_verb_has(later->verb, ON_FORM))
        return (earlier->weapons & later->weapons) &&
               (earlier->verb == VERB_DROP) == (later->verb == VERB_DROP);
    if (sf_verb_has(later->verb, SETS_COURSE))
        return sf_verb_has(earlier->verb, SETS_COURSE);
    return (sf_verb_has(later->verb, ON_FORM) || later->verb == VERB_LOSE) &&
           earlier->verb == later->verb && earlier->shield == later->shield;
}

static int count_orders(Orders orders, int ship)
{
    int count = 0;
    FOR_EACH (const Order, order, orders)
        count += order->ship == ship;
    return count;
}

bool sf_add_order(Parser *parser, const Order *order)
{
    Order added = *order;
    // Keywords are gated as they are taken. This catches a verb that a later word chose.
    if (SF_VERBS[added.verb].since > parser->battle->revision)
        return parser_fail(parser, "\"%s\" is not an order", SF_VERBS[added.verb].words);
    int count = count_orders(parser->parsed.orders, added.ship) +
                (parser->ship ? parser->ship->secrets.plot.count : 0);
    FOR_EACH (const Order, earlier, parser->parsed.orders) {
        if (parser->for_all && earlier->is_own && added.verb != VERB_BREAK &&
            !sf_survives(&added, earlier))
            return true;
        if (contradicts(earlier, &added))
            return parser_fail(parser, "%s is already told \"%s\", on %s",
                               parser->battle->ships.items[added.ship].name,
                               sf_order_text(parser->arena, parser->battle, earlier),
                               earlier->line == added.line ? "this line" : "an earlier line");
    }
    if (count >= MOST_ORDERS_A_SHIP && added.verb != VERB_CLEAR)
        return parser_fail(parser, "a ship takes at most %d orders at a time", MOST_ORDERS_A_SHIP);
    added.is_own = !parser->for_all;
    *APPEND(parser->arena, parser->parsed.orders) = added;
    return true;
}

static Order begin(const Parser *parser, Verb verb)
{
    Order order =
        sf_order(verb, parser->ship ? INDEX_IN(parser->battle->ships, parser->ship) : NONE);
    order.line = parser->line;
    return order;
}

// A step passes over a line that it cannot read. A later revision's word must therefore stay
// unknown to an older game, or a line that was once ignored would come to life in a replay.
static bool is_known(const Parser *parser, const Keyword *keyword)
{
    return larger(keyword->since, SF_VERBS[keyword->verb].since) <= parser->battle->revision;
}

static const Keyword *take_keyword(Parser *parser, const Keyword *keywords)
{
    for (; keywords->word; keywords++)
        if (is_known(parser, keywords) && words_take(&parser->words, keywords->word))
            return keywords;
    return NULL;
}

static bool complain_of_verb(Parser *parser, const Keyword *keywords)
{
    bool energy = parser->battle->window == WINDOW_ENERGY;
    const char *typed = words_first(parser->arena, &parser->words);
    if (take_keyword(parser, energy ? SF_PLOT_KEYWORDS : SF_ENERGY_KEYWORDS))
        return parser_fail(parser, "\"%s\" belongs to the %s window, and this is the %s window",
                           typed, energy ? "plot" : "energy",
                           SF_WINDOW_NAMES[parser->battle->window]);
    Texts verbs = {0};
    for (; keywords->word; keywords++)
        if (is_known(parser, keywords))
            *APPEND(parser->arena, verbs) = keywords->word;
    if (spelling_nearest(typed, verbs) != NONE)
        return parser_fail(parser, "\"%s\" is not an order%s", typed,
                           spelling_hint(parser->arena, typed, verbs));
    return parser_fail(parser, "\"%s\" is not an order; expected %s or the like", typed,
                       energy ? "speed, arm, ecm, reinforce" : "move, launch, fire, break");
}

static bool parse_ship_order(Parser *parser)
{
    const Keyword *keywords =
        parser->battle->window == WINDOW_ENERGY ? SF_ENERGY_KEYWORDS : SF_PLOT_KEYWORDS;
    if (++parser->orders_read > MOST_ORDERS)
        return parser_fail(parser, "this is past the %d orders that one window takes", MOST_ORDERS);
    const Keyword *keyword = take_keyword(parser, keywords);
    if (!keyword)
        return complain_of_verb(parser, keywords);
    Order order = begin(parser, keyword->verb);
    order.amount = keyword->amount;
    return keyword->parse(parser, &order);
}

static bool parse_for_all(Parser *parser)
{
    Words order = parser->words;
    FOR_EACH (const Ship, ship, parser->battle->ships) {
        parser->ship = ship;
        parser->words = order;
        if (ship->seat == parser->seat && sf_in_play(ship) && !parse_ship_order(parser))
            return false;
    }
    return true;
}

static bool parse_standing(Parser *parser)
{
    Order order = begin(parser, VERB_STANDING);
    bool named = TAKE_ANY(parser, "break", "breaks", "all");
    order.amount = words_take_one_of(&parser->words, texts_of(CHOICES("ask", "auto")));
    if (!named || order.amount == NONE)
        return parser_fail(parser, "the standing order is \"standing break auto\", and \"standing "
                                   "break ask\" undoes it");
    return sf_expect_end(parser) && sf_add_order(parser, &order);
}

static bool take_no_breaks(Words *words)
{
    Words ahead = *words;
    bool found =
        words_take(&ahead, "no") && (words_take(&ahead, "breaks") || words_take(&ahead, "break"));
    if (found)
        *words = ahead;
    return found;
}

static bool parse_no_breaks(Parser *parser)
{
    Order order = begin(parser, VERB_NO_BREAKS);
    if (parser->battle->window == WINDOW_ENERGY)
        return parser_fail(parser,
                           "\"no breaks\" goes with a plot; to waive them from now on, write "
                           "\"standing break auto\"");
    return sf_expect_end(parser) && sf_add_order(parser, &order);
}

static bool speaks_to_all(const OrderLine *line)
{
    return !line->has_unit || names_all(line->unit);
}

// A bare `break` is read as if for one ship, but names none, so each keeps its default orders.
static bool parse_seat_break(Parser *parser)
{
    Orders *orders = &parser->parsed.orders;
    parser->ship = &parser->battle->ships.items[parser->roster.own_ships.items[0].number];
    if (count_orders(*orders, NONE) >= MOST_SEAT_ORDERS)
        return parser_fail(parser, "at most %d orders may be for no one ship", MOST_SEAT_ORDERS);
    if (!parse_ship_order(parser))
        return false;
    orders->items[orders->count - 1].ship = NONE;
    return true;
}

static bool parse_without_unit(Parser *parser)
{
    if (words_take(&parser->words, "continue"))
        return sf_expect_end(parser);
    if (words_take(WORDS_AHEAD(parser->words), "break"))
        return parse_seat_break(parser);
    if (words_take(WORDS_AHEAD(parser->words), "clear"))
        return parse_for_all(parser);
    return roster_refuse_unaddressed(parser->arena, &parser->roster, parser->words,
                                     texts_of(CHOICES("continue", "clear", "break", "standing")),
                                     &parser->error);
}

static bool address_ship(Parser *parser, Words unit)
{
    int number;
    if (!roster_address(parser->arena, &parser->roster, unit, &number, &parser->error))
        return false;
    parser->ship = &parser->battle->ships.items[number];
    return sf_in_play(parser->ship) ||
           parser_fail(parser, "%s is %s, and takes no orders", parser->ship->name,
                       SF_STATUS_NAMES[parser->ship->status]);
}

static bool parse_order(void *context, const OrderLine *line, Words order)
{
    Parser *parser = context;
    parser->line = line->number;
    parser->words = order;
    parser->for_all = speaks_to_all(line);
    parser->ship = NULL;
    if (words_take(&parser->words, "standing"))
        return parse_standing(parser);
    if (take_no_breaks(&parser->words))
        return parse_no_breaks(parser);
    if (!line->has_unit)
        return parse_without_unit(parser);
    bool heading = words_done(&parser->words);
    if (names_all(line->unit))
        return heading || parse_for_all(parser);
    return address_ship(parser, line->unit) && (heading || parse_ship_order(parser));
}

static void reject_line(void *context, int line)
{
    Parser *parser = context;
    sf_reject_line(parser->arena, &parser->parsed, line, parser->error.message);
}

ParsedOrders sf_read_orders(Arena *arena, const Battle *battle, int seat, OrderLines lines,
                            Fold *fold)
{
    Parser parser = {arena, battle, seat};
    if (lines.count == 0)
        return parser.parsed;
    FOR_EACH (const Ship, ship, battle->ships)
        roster_add(arena, &parser.roster, ship->name,
                   ship->seat == seat ? NULL : battle->seats.items[ship->seat].name,
                   ship->seat == seat, fold);
    address_lines(lines, (LineReader){&parser, speaks_to_all, parse_order, reject_line});
    if (battle->window == WINDOW_ENERGY)
        sf_check_forms(&parser);
    else
        sf_check_arming(&parser);
    return parser.parsed;
}
