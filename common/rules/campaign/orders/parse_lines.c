// From lines to orders: who is addressed, with which verb, and in what order they are carried out.
#include "rules/campaign/orders/orders.h"

#include <limits.h>

#include "base/spelling.h"
#include "rules/campaign/orders/parser.h"

enum { MOST_ORDERS = 1000, MOST_ATTEMPTS = 12 };

typedef struct {
    const char *word;
    int since; // The revision that brought it. Under an earlier one it is an unknown word.
    WeekOrderKind kind;
    bool (*for_force)(Parser *parser, Force *force);
    bool (*parse)(Parser *parser);
    const char *example; // If it must be addressed to something.
} Verb;

static const Verb VERBS[] = {
    {"move", WAR_FIRST_REVISION, WEEK_ORDER_ROUTE, war_parse_move,
     .example = "FORCE: move to SYSTEM"},
    {"hold", WAR_FIRST_REVISION, WEEK_ORDER_ROUTE, war_parse_hold, .example = "FORCE: hold"},
    {"fight", WAR_FIRST_REVISION, WEEK_ORDER_STANCE, war_parse_stance, .example = "FORCE: fight"},
    {"stand", WAR_FIRST_REVISION, WEEK_ORDER_STANCE, war_parse_stance,
     .example = "FORCE: stand off"},
    {"standoff", WAR_FIRST_REVISION, WEEK_ORDER_STANCE, war_parse_stance,
     .example = "FORCE: stand off"},
    {"withdraw", WAR_FIRST_REVISION, WEEK_ORDER_STANCE, war_parse_stance,
     .example = "FORCE: withdraw"},
    {"auto", WAR_FIRST_REVISION, WEEK_ORDER_AUTO, war_parse_auto, .example = "FORCE: auto"},
    {"ask", WAR_FIRST_REVISION, WEEK_ORDER_AUTO, war_parse_ask, .example = "FORCE: ask"},
    {"detach", WAR_FIRST_REVISION, WEEK_ORDER_DETACH, war_parse_detach,
     .example = "FORCE: detach SHIP as NAME"},
    {"join", WAR_FIRST_REVISION, WEEK_ORDER_JOIN, war_parse_join, .example = "FORCE: join FORCE"},
    {"design", WAR_FIRST_REVISION, WEEK_ORDER_DESIGN, NULL, war_parse_design,
     "NAME: design mass 60 hull 18"},
    {"build", WAR_FIRST_REVISION, WEEK_ORDER_BUILD, NULL, war_parse_build,
     "SYSTEM: build DESIGN as NAME"},
    {"cancel", WAR_FIRST_REVISION, WEEK_ORDER_CANCEL, NULL, war_parse_cancel,
     "SYSTEM: cancel SHIP"},
    {"repair", WAR_FIRST_REVISION, WEEK_ORDER_REPAIR, NULL, war_parse_repair, "SHIP: repair drive"},
    {"scuttle", WAR_FIRST_REVISION, WEEK_ORDER_SCUTTLE, NULL, war_parse_scuttle, "SHIP: scuttle"},
    {"truce", WAR_FIRST_REVISION, WEEK_ORDER_TRUCE, NULL, war_parse_truce},
    {"war", WAR_FIRST_REVISION, WEEK_ORDER_TRUCE, NULL, war_parse_war},
    {"give", WAR_FIRST_REVISION, WEEK_ORDER_GIVE, NULL, war_parse_give},
};

// The lines are read three times: first for regrouping and spending, then for orders to `all`, and
// last for orders to a named force, which override those.
typedef enum { PASS_REGROUP_AND_PAY, PASS_ALL, PASS_NAMED } Pass;

// What stays from one attempt at the orders to the next.
typedef struct {
    OrderLines lines;
    const char **refusals; // For each line that is known to be bad.
    WeekOrders refused;    // What those lines were about.
    bool plain_lines_only;
} Reading;

bool war_accept_order(Parser *parser, const char *comment, const char *pattern, ...)
{
    Text text = {parser->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&text, pattern, arguments);
    va_end(arguments);
    *APPEND(parser->arena, parser->result->orders) = (WeekOrder){
        parser->line->number, parser->kind, parser->subject, text_string(&text), comment};
    return true;
}

static const Verb *take_verb(const Parser *parser, Words *words)
{
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (VERBS[i].since <= parser->war->revision && words_take(words, VERBS[i].word))
            return &VERBS[i];
    return NULL;
}

bool war_sees_verb(const Parser *parser, Words words)
{
    return take_verb(parser, &words);
}

static Pass pass_of(const OrderLine *line, const Verb *verb)
{
    return !verb || verb->kind < WEEK_ORDER_TRUCE ? PASS_REGROUP_AND_PAY
           : war_is_for_all(line)                 ? PASS_ALL
                                                  : PASS_NAMED;
}

static bool refuse_verb(Parser *parser)
{
    Arena *arena = parser->arena;
    Texts verbs = {0};
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (VERBS[i].since <= parser->war->revision)
            *APPEND(arena, verbs) = VERBS[i].word;
    const char *typed = words_first(arena, &parser->words);
    if (spelling_nearest(typed, verbs) != NONE)
        return parser_fail(parser, "\"%s\" is not an order%s", typed,
                           spelling_hint(arena, typed, verbs));
    if (!parser->line->has_unit)
        return parser_fail(parser, "\"%s\" is addressed to nothing; write \"NAME: order\"",
                           words_rest(arena, &parser->words));
    return parser_fail(parser,
                       "\"%s\" is not an order for the week; expected move, hold, fight, stand "
                       "off, withdraw, detach, join, build or the like",
                       typed);
}

// A ship that is a force by itself may be addressed by either name. A whole name comes before the
// start of one.
static bool address_force(Parser *parser, Force **force)
{
    int number;
    bool is_force = war_addressee(parser, OF_FORCES, &number);
    *force = is_force ? &parser->power->forces.items[number] : NULL;
    Error no_force = parser->error;
    Force *own = NULL;
    const Vessel *vessel = war_addressee(parser, OF_SHIPS, &number)
                               ? war_numbered_ship(parser->power, number, &own)
                               : NULL;
    parser->error = no_force;
    if (!vessel || (is_force && (war_is_addressed_in_full(parser, (*force)->name) ||
                                 !war_is_addressed_in_full(parser, vessel->name))))
        return is_force;
    *force = own;
    return (*force)->ships.count == 1 ||
           parser_fail(parser, "%s sails with %s; give this order to %s, or detach %s first",
                       vessel->name, (*force)->name, (*force)->name, vessel->name);
}

static bool order_forces(Parser *parser, const Verb *verb)
{
    Force *force;
    if (!war_is_for_all(parser->line) || verb->kind < WEEK_ORDER_TRUCE) {
        if (!address_force(parser, &force))
            return false;
        parser->subject = force->name;
        return verb->for_force(parser, force);
    }
    Words order = parser->words;
    FOR_EACH (Force, each, parser->power->forces) {
        parser->words = order;
        parser->subject = each->name;
        if (verb->for_force == war_parse_move && war_straggler(each))
            remarks_add(parser->arena, &parser->result->warnings, parser->line->number,
                        "%s cannot jump, and is left out", each->name);
        else if (!verb->for_force(parser, each))
            return false;
    }
    return true;
}

static bool apply_order(Parser *parser, const Verb *verb)
{
    if (!verb)
        return refuse_verb(parser);
    parser->kind = verb->kind;
    if (parser->result->orders.count >= MOST_ORDERS)
        return parser_fail(parser, "a week has room for %d orders", MOST_ORDERS);
    if (verb->example && !parser->line->has_unit)
        return parser_fail(parser, "\"%s\" is addressed to nothing; write \"%s\"", verb->word,
                           verb->example);
    return verb->for_force ? order_forces(parser, verb) : verb->parse(parser);
}

static bool apply_line(Parser *parser, const Reading *reading, Pass pass)
{
    const OrderLine *line = parser->line;
    FOR_EACH (const Words, order, line->orders) {
        parser->words = *order;
        parser->subject = NULL;
        parser->error = (Error){0};
        if (reading->plain_lines_only && (line->orders.count > 1 || war_is_for_all(line)))
            return parser_fail(parser, "with so many bad lines, give one order to a line");
        const Verb *verb = take_verb(parser, &parser->words);
        if (pass_of(line, verb) == pass && !apply_order(parser, verb))
            return false;
    }
    return true;
}

static void add_orders(Arena *arena, WeekOrders *to, WeekOrders from)
{
    FOR_EACH (const WeekOrder, order, from)
        *APPEND(arena, *to) = *order;
}

// Notes what a bad line was about. Returns whether any of it had been carried out.
static bool note_refused(Parser *parser, WeekOrders *refused)
{
    int before = refused->count;
    FOR_EACH (const WeekOrder, done, parser->result->orders)
        if (done->line == parser->line->number && done->text)
            *APPEND(parser->arena, *refused) = (WeekOrder){done->line, done->kind, done->subject};
    bool half_done = refused->count > before;
    if (parser->subject)
        *APPEND(parser->arena, *refused) =
            (WeekOrder){parser->line->number, parser->kind, parser->subject};
    return half_done;
}

// Carries out every line. A line counts whole or not at all, so on finding one that is only half
// good this returns false, and must be called again on a fresh copy without that line.
static bool attempt(Parser *parser, Reading *reading)
{
    Arena *arena = parser->arena;
    const char **refusals =
        arena_copy(arena, reading->refusals, (size_t)reading->lines.count, sizeof *refusals);
    WeekOrders refused = {0};
    for (Pass pass = PASS_REGROUP_AND_PAY; pass <= PASS_NAMED; pass++) {
        for (int i = 0; i < reading->lines.count; i++) {
            parser->line = &reading->lines.items[i];
            if (refusals[i] || apply_line(parser, reading, pass))
                continue;
            refusals[i] = text_copy(arena, parser->error.message);
            if (note_refused(parser, &refused)) {
                note_refused(parser, &reading->refused);
                reading->refusals[i] = refusals[i];
                return false;
            }
        }
    }
    for (int i = 0; i < reading->lines.count; i++)
        if (refusals[i] && reading->lines.items[i].number > 0)
            remarks_add(arena, &parser->result->faults, reading->lines.items[i].number, "%s",
                        refusals[i]);
    add_orders(arena, &refused, reading->refused);
    parser->result->refused = refused;
    return true;
}

static OrderResult apply_lines(Arena *arena, const War *war, int seat, OrderLines lines, Fold *fold)
{
    Reading reading = {lines, arena_allocate(arena, (size_t)lines.count, sizeof(const char *))};
    for (int attempts = 0;; attempts++) {
        OrderResult result = {war_copy_power(arena, war, seat)};
        result.power.events.count = 0;
        reading.plain_lines_only = attempts >= MOST_ATTEMPTS;
        if (attempt(&(Parser){arena, war, seat, fold, &result, &result.power}, &reading))
            return result;
    }
}

bool war_same_subject(const WeekOrder *one, const WeekOrder *other)
{
    return one->kind == other->kind && text_equal(one->subject, other->subject);
}

static bool is_replaced(const WeekOrder *earlier, WeekOrders newer)
{
    FOR_EACH (const WeekOrder, order, newer)
        if (order->line > 0 && war_same_subject(earlier, order))
            return true;
    return false;
}

// The earlier lines that `newer` leaves standing, and then the new ones.
static OrderLines merge(Arena *arena, OrderLines earlier, WeekOrders meant, OrderLines lines,
                        WeekOrders newer)
{
    OrderLines merged = {0};
    FOR_EACH (const OrderLine, line, earlier) {
        bool stands = true;
        FOR_EACH (const WeekOrder, order, meant)
            stands &= order->line != line->number || !is_replaced(order, newer);
        if (stands)
            *APPEND(arena, merged) = *line;
    }
    FOR_EACH (const OrderLine, line, lines)
        *APPEND(arena, merged) = *line;
    return merged;
}

OrderResult war_apply_orders(Arena *arena, const War *war, int seat, Typed typed)
{
    OrderLines lines = order_lines(arena, typed.text, typed.fold);
    if (!typed.earlier)
        return apply_lines(arena, war, seat, lines, typed.fold);
    OrderLines earlier = order_lines(arena, typed.earlier, typed.fold);
    FOR_EACH (OrderLine, line, earlier)
        line->number += INT_MIN; // Sorts before every line of the new text.
    WeekOrders meant = apply_lines(arena, war, seat, earlier, typed.fold).orders;
    // Learn what the new lines are about, both alone and after the earlier ones, which may have
    // made or dissolved a force that they name.
    WeekOrders subjects = apply_lines(arena, war, seat, lines, typed.fold).orders;
    OrderResult after_all = apply_lines(
        arena, war, seat, merge(arena, earlier, meant, lines, (WeekOrders){0}), typed.fold);
    add_orders(arena, &subjects, after_all.orders);
    add_orders(arena, &subjects, after_all.refused);
    // A new line may be bad only because of the one that it replaces, so try without any of those.
    // Then put back the ones whose replacements proved bad all the same.
    WeekOrders good =
        apply_lines(arena, war, seat, merge(arena, earlier, meant, lines, subjects), typed.fold)
            .orders;
    return apply_lines(arena, war, seat, merge(arena, earlier, meant, lines, good), typed.fold);
}
