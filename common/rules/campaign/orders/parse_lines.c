// From lines to orders: who is addressed, with which verb, and in what order they are carried out.
#include "rules/campaign/orders/parser.h"

#include <limits.h>

#include "base/spelling.h"

enum { MOST_ORDERS = 1000, MOST_ATTEMPTS = 12 };

typedef struct {
    const char *word;
    DirectiveKind kind;
    bool (*for_force)(Parser *parser, Force *force);
    bool (*parse)(Parser *parser);
    const char *example; // If it must be addressed to something.
} Verb;

static const Verb VERBS[] = {
    {"move", DIRECTIVE_ROUTE, war_parse_move, .example = "FORCE: move to SYSTEM"},
    {"hold", DIRECTIVE_ROUTE, war_parse_hold, .example = "FORCE: hold"},
    {"fight", DIRECTIVE_STANCE, war_parse_stance, .example = "FORCE: fight"},
    {"stand", DIRECTIVE_STANCE, war_parse_stance, .example = "FORCE: stand off"},
    {"standoff", DIRECTIVE_STANCE, war_parse_stance, .example = "FORCE: stand off"},
    {"withdraw", DIRECTIVE_STANCE, war_parse_stance, .example = "FORCE: withdraw"},
    {"auto", DIRECTIVE_AUTO, war_parse_auto, .example = "FORCE: auto"},
    {"ask", DIRECTIVE_AUTO, war_parse_ask, .example = "FORCE: ask"},
    {"detach", DIRECTIVE_DETACH, war_parse_detach, .example = "FORCE: detach SHIP as NAME"},
    {"join", DIRECTIVE_JOIN, war_parse_join, .example = "FORCE: join FORCE"},
    {"design", DIRECTIVE_DESIGN, NULL, war_parse_design, "NAME: design mass 60 hull 18"},
    {"build", DIRECTIVE_BUILD, NULL, war_parse_build, "SYSTEM: build DESIGN as NAME"},
    {"cancel", DIRECTIVE_CANCEL, NULL, war_parse_cancel, "SYSTEM: cancel SHIP"},
    {"repair", DIRECTIVE_REPAIR, NULL, war_parse_repair, "SHIP: repair drive"},
    {"scuttle", DIRECTIVE_SCUTTLE, NULL, war_parse_scuttle, "SHIP: scuttle"},
    {"truce", DIRECTIVE_TRUCE, NULL, war_parse_truce},
    {"war", DIRECTIVE_TRUCE, NULL, war_parse_war},
    {"give", DIRECTIVE_GIVE, NULL, war_parse_give},
};

// Forces are given their orders once they have regrouped, and by name after `all`.
typedef enum { PASS_REGROUP_AND_PAY, PASS_ALL, PASS_NAMED } Pass;

// What stays from one attempt at the orders to the next.
typedef struct {
    OrderLines lines;
    const char **refusals; // For each line that is known to be bad.
    Directives refused;    // What those lines were about.
    bool plain_lines_only;
} Reading;

bool war_understood(Parser *parser, const char *comment, const char *pattern, ...)
{
    Text text = {parser->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&text, pattern, arguments);
    va_end(arguments);
    *APPEND(parser->arena, parser->obeyed->directives) = (Directive){
        parser->line->number, parser->kind, parser->subject, text_string(&text), comment};
    return true;
}

static const Verb *take_verb(Words *words)
{
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (words_take(words, VERBS[i].word))
            return &VERBS[i];
    return NULL;
}

bool war_sees_verb(Words words)
{
    return take_verb(&words);
}

static Pass pass_of(const OrderLine *line, const Verb *verb)
{
    return !verb || verb->kind < DIRECTIVE_TRUCE ? PASS_REGROUP_AND_PAY
           : war_is_for_all(line)                ? PASS_ALL
                                                 : PASS_NAMED;
}

static bool refuse_verb(Parser *parser)
{
    Arena *arena = parser->arena;
    Texts verbs = {0};
    for (int i = 0; i < COUNT_OF(VERBS); i++)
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
    if (!war_is_for_all(parser->line) || verb->kind < DIRECTIVE_TRUCE) {
        if (!address_force(parser, &force))
            return false;
        parser->subject = force->name;
        return verb->for_force(parser, force);
    }
    Words order = parser->words;
    FOR_EACH (Force, each, parser->power->forces) {
        parser->words = order;
        parser->subject = each->name;
        if (verb->for_force == war_parse_move && war_straggler(parser->power, each))
            remarks_add(parser->arena, &parser->obeyed->warnings, parser->line->number,
                        "%s cannot jump, and is left out", each->name);
        else if (!verb->for_force(parser, each))
            return false;
    }
    return true;
}

static bool obey(Parser *parser, const Verb *verb)
{
    if (!verb)
        return refuse_verb(parser);
    parser->kind = verb->kind;
    if (parser->obeyed->directives.count >= MOST_ORDERS)
        return parser_fail(parser, "a week has room for %d orders", MOST_ORDERS);
    if (verb->example && !parser->line->has_unit)
        return parser_fail(parser, "\"%s\" is addressed to nothing; write \"%s\"", verb->word,
                           verb->example);
    return verb->for_force ? order_forces(parser, verb) : verb->parse(parser);
}

static bool obey_line(Parser *parser, const Reading *reading, Pass pass)
{
    const OrderLine *line = parser->line;
    FOR_EACH (const Words, order, line->orders) {
        parser->words = *order;
        parser->subject = NULL;
        parser->error = (Error){0};
        if (reading->plain_lines_only && (line->orders.count > 1 || war_is_for_all(line)))
            return parser_fail(parser, "with so many bad lines, give one order to a line");
        const Verb *verb = take_verb(&parser->words);
        if (pass_of(line, verb) == pass && !obey(parser, verb))
            return false;
    }
    return true;
}

static void add_directives(Arena *arena, Directives *to, Directives from)
{
    FOR_EACH (const Directive, directive, from)
        *APPEND(arena, *to) = *directive;
}

// Notes what a bad line was about. Returns whether any of it had been carried out.
static bool note_refused(Parser *parser, Directives *refused)
{
    int before = refused->count;
    FOR_EACH (const Directive, done, parser->obeyed->directives)
        if (done->line == parser->line->number && done->text)
            *APPEND(parser->arena, *refused) = (Directive){done->line, done->kind, done->subject};
    bool half_done = refused->count > before;
    if (parser->subject)
        *APPEND(parser->arena, *refused) =
            (Directive){parser->line->number, parser->kind, parser->subject};
    return half_done;
}

// A line counts whole or not at all. So on finding one that is only half good, it gives up, and
// must be tried again without that line.
static bool attempt(Parser *parser, Reading *reading)
{
    Arena *arena = parser->arena;
    const char **refusals =
        arena_copy(arena, reading->refusals, (size_t)reading->lines.count, sizeof *refusals);
    Directives refused = {0};
    for (Pass pass = PASS_REGROUP_AND_PAY; pass <= PASS_NAMED; pass++) {
        for (int i = 0; i < reading->lines.count; i++) {
            parser->line = &reading->lines.items[i];
            if (refusals[i] || obey_line(parser, reading, pass))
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
            remarks_add(arena, &parser->obeyed->faults, reading->lines.items[i].number, "%s",
                        refusals[i]);
    add_directives(arena, &refused, reading->refused);
    parser->obeyed->refused = refused;
    return true;
}

static Obeyed obey_lines(Arena *arena, const War *war, int seat, OrderLines lines, Fold *fold)
{
    Reading reading = {lines, arena_allocate(arena, (size_t)lines.count, sizeof(const char *))};
    for (int attempts = 0;; attempts++) {
        Obeyed obeyed = {war_copy_power(arena, war, seat)};
        obeyed.power.journal.count = 0;
        reading.plain_lines_only = attempts >= MOST_ATTEMPTS;
        if (attempt(&(Parser){arena, war, seat, fold, &obeyed, &obeyed.power}, &reading))
            return obeyed;
    }
}

bool war_same_matter(const Directive *one, const Directive *other)
{
    return one->kind == other->kind && text_equal(one->subject, other->subject);
}

static bool is_replaced(const Directive *earlier, Directives newer)
{
    FOR_EACH (const Directive, directive, newer)
        if (directive->line > 0 && war_same_matter(earlier, directive))
            return true;
    return false;
}

// The earlier lines that `newer` leaves standing, and then the new ones.
static OrderLines merge(Arena *arena, OrderLines earlier, Directives meant, OrderLines lines,
                        Directives newer)
{
    OrderLines merged = {0};
    FOR_EACH (const OrderLine, line, earlier) {
        bool stands = true;
        FOR_EACH (const Directive, directive, meant)
            stands &= directive->line != line->number || !is_replaced(directive, newer);
        if (stands)
            *APPEND(arena, merged) = *line;
    }
    FOR_EACH (const OrderLine, line, lines)
        *APPEND(arena, merged) = *line;
    return merged;
}

Obeyed war_obey(Arena *arena, const War *war, int seat, Typed typed)
{
    OrderLines lines = order_lines(arena, typed.text, typed.fold);
    if (!typed.earlier)
        return obey_lines(arena, war, seat, lines, typed.fold);
    OrderLines earlier = order_lines(arena, typed.earlier, typed.fold);
    FOR_EACH (OrderLine, line, earlier)
        line->number += INT_MIN; // Above the new text, and not in it.
    Directives meant = obey_lines(arena, war, seat, earlier, typed.fold).directives;
    // Learn what the new lines are about, both alone and after the earlier ones, which may have
    // made or dissolved a force that they name.
    Directives matters = obey_lines(arena, war, seat, lines, typed.fold).directives;
    Obeyed after_all = obey_lines(arena, war, seat,
                                  merge(arena, earlier, meant, lines, (Directives){0}), typed.fold);
    add_directives(arena, &matters, after_all.directives);
    add_directives(arena, &matters, after_all.refused);
    // A new line may be bad only because of the one that it replaces, so try without any of those.
    // Then put back the ones whose replacements proved bad all the same.
    Directives good =
        obey_lines(arena, war, seat, merge(arena, earlier, meant, lines, matters), typed.fold)
            .directives;
    return obey_lines(arena, war, seat, merge(arena, earlier, meant, lines, good), typed.fold);
}
