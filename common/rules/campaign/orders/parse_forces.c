// Orders for forces: routes, stances and regrouping.
#include "rules/campaign/orders/parser.h"

#include "base/spelling.h"

static const char *star_name(const Parser *parser, int star)
{
    return war_star_name(parser->war, star);
}

static bool set_route(Parser *parser, Force *force, Numbers route)
{
    Arena *arena = parser->arena;
    force->route = route;
    const char *timetable = war_timetable_text(arena, parser->war, force);
    return war_accept_order(parser, *timetable ? timetable : NULL, "%s: %s", force->name,
                            war_route_text(arena, parser->war, force));
}

static bool take_route(Parser *parser, Numbers *route)
{
    do {
        words_take(&parser->words, "and");
        words_take(&parser->words, "then");
        words_take(&parser->words, "to");
        int star;
        if (!war_take_name(parser, OF_STARS, &star)) {
            // Two orders run together have a better message than an unknown system.
            if (war_sees_verb(parser, parser->words))
                war_expect_end(parser);
            return false;
        }
        if (route->count > 0 && route->items[route->count - 1] == star)
            return parser_fail(parser, "the route has %s twice running", star_name(parser, star));
        *APPEND(parser->arena, *route) = star;
    } while (!words_done(&parser->words) && route->count <= MOST_STOPS + 1);
    return true;
}

bool war_parse_move(Parser *parser, Force *force)
{
    Numbers route = {0};
    if (!take_route(parser, &route))
        return false;
    // A route may be written from where the force is, or from where it is bound.
    if (route.items[0] == (force->star == NONE ? force->to : force->star))
        REMOVE(route, 0);
    if (route.count > MOST_STOPS)
        return parser_fail(parser, "a route has at most %d stops", MOST_STOPS);
    const Vessel *straggler = war_straggler(force);
    if (route.count > 0 && straggler)
        return parser_fail(parser, "%s cannot move: %s has no working FTL drive%s", force->name,
                           straggler->name,
                           force->ships.count > 1 ? "; detach it, and the rest can go" : "");
    if (route.count == 0 && force->star != NONE)
        remarks_add(parser->arena, &parser->result->warnings, parser->line->number,
                    "%s is at %s already, and will hold", force->name,
                    star_name(parser, force->star));
    return set_route(parser, force, route);
}

bool war_parse_hold(Parser *parser, Force *force)
{
    if (!war_expect_end(parser))
        return false;
    if (force->star == NONE)
        remarks_add(parser->arena, &parser->result->warnings, parser->line->number,
                    "%s cannot be recalled, and will hold once it reaches %s", force->name,
                    star_name(parser, force->to));
    return set_route(parser, force, (Numbers){0});
}

static bool take_stance(Words *words, Stance *stance)
{
    Words ahead = *words;
    *stance = words_take(&ahead, "fight")      ? STANCE_FIGHT
              : words_take(&ahead, "withdraw") ? STANCE_WITHDRAW
                                               : STANCE_STAND_OFF;
    if (*stance == STANCE_STAND_OFF && !words_take(&ahead, "standoff")) {
        bool stands = words_take(&ahead, "stand");
        words_take(&ahead, "-");
        if (!stands || !words_take(&ahead, "off"))
            return false;
    }
    *words = ahead;
    return true;
}

static Comparison take_comparison(Words *words)
{
    if (words_take(words, ">"))
        return words_take(words, "=") ? AT_LEAST : MORE_THAN;
    if (words_take(words, "<"))
        return words_take(words, "=") ? AT_MOST : FEWER_THAN;
    if (words_take(words, "\u2264"))
        return AT_MOST;
    if (words_take(words, "\u2265") || !words_take(words, "="))
        return AT_LEAST;
    return words_take(words, ">") ? AT_LEAST : words_take(words, "<") ? AT_MOST : EXACTLY;
}

static bool take_test(Parser *parser, StanceCondition *condition)
{
    Words *words = &parser->words;
    Texts counts = texts_of(WAR_COUNTED_NAMES);
    int counted = words_take_one_of(words, counts);
    if (counted == NONE) {
        const char *typed = words_first(parser->arena, words);
        return parser_fail(parser, "\"%s\" is nothing that a force can see%s", typed,
                           spelling_hint(parser->arena, typed, counts));
    }
    condition->counted = counted;
    if (counted == COUNT_OUTNUMBERED)
        return true;
    if (words_next_is(words, TOKEN_SYMBOL) && words->tokens[words->next].text.data[-1] == '!')
        return parser_fail(parser, "a test has >=, >, =, < or <=, but not !=");
    int before = words->next;
    condition->comparison = take_comparison(words);
    return (words->next > before && words_take_number(words, &condition->number)) ||
           parser_fail(parser, "a test reads like \"%s >= 2\"", counts.items[counted]);
}

// The conditions that this same line has already given the force.
static StanceConditions conditions_so_far(const Parser *parser, const Force *force)
{
    WeekOrder this_one = {parser->line->number, WEEK_ORDER_STANCE, force->name};
    FOR_EACH (const WeekOrder, done, parser->result->orders)
        if (done->line == this_one.line && war_same_subject(done, &this_one))
            return (StanceConditions){force->conditions.items, force->conditions.count};
    return (StanceConditions){0};
}

bool war_parse_stance(Parser *parser, Force *force)
{
    Words *words = &parser->words;
    StanceConditions conditions = conditions_so_far(parser, force);
    int plain = NONE;
    for (words->next--; !words_done(words);) {
        StanceCondition condition = {0};
        words_take_one_of(words, texts_of(CHOICES("but", "else", "otherwise", "or", "and")));
        if (!take_stance(words, &condition.stance))
            return parser_fail(parser,
                               "\"%s\" is not a stance; expected fight, stand off or withdraw, as "
                               "in \"fight, withdraw if capitals >= 1\"",
                               words_rest(parser->arena, words));
        if (words_take(words, "if")) {
            if (!take_test(parser, &condition))
                return false;
            *APPEND(parser->arena, conditions) = condition;
        } else if (plain == NONE) {
            plain = (int)condition.stance;
        } else {
            return parser_fail(parser, "a second stance needs an \"if\"");
        }
    }
    if (conditions.count > MOST_CONDITIONS)
        return parser_fail(parser, "a stance has at most %d conditions", MOST_CONDITIONS);
    force->stance = plain == NONE ? force->stance : (Stance)plain;
    force->conditions = conditions;
    if (conditions.count == 1 && conditions.items[0].stance == force->stance &&
        parser->line->orders.count == 1)
        remarks_add(parser->arena, &parser->result->warnings, parser->line->number,
                    "%s will %s either way; say what it does otherwise", force->name,
                    WAR_STANCE_NAMES[force->stance]);
    return war_accept_order(parser, NULL, "%s: %s", force->name,
                            war_stance_text(parser->arena, force));
}

static bool set_automatic(Parser *parser, Force *force, bool automatic)
{
    if (!war_expect_end(parser))
        return false;
    force->automatic = automatic;
    return war_accept_order(parser, NULL, "%s: %s", force->name, automatic ? "auto" : "ask");
}

bool war_parse_auto(Parser *parser, Force *force)
{
    return set_automatic(parser, force, true);
}

bool war_parse_ask(Parser *parser, Force *force)
{
    return set_automatic(parser, force, false);
}

static bool is_at_a_star(Parser *parser, const Force *force)
{
    return force->star != NONE ||
           parser_fail(parser, "%s is on its way to %s, and can regroup only in a system",
                       force->name, star_name(parser, force->to));
}

static bool take_ships(Parser *parser, const Force *force, Texts *names)
{
    do {
        int number;
        Force *own;
        words_take(&parser->words, "and");
        if (!war_take_name(parser, OF_SHIPS, &number))
            return false;
        const char *name = war_numbered_ship(parser->power, number, &own)->name;
        if (own != force)
            return parser_fail(parser, "%s is with %s, not %s", name, own->name, force->name);
        if (texts_find(*names, name) != NONE)
            return parser_fail(parser, "%s is named twice", name);
        *APPEND(parser->arena, *names) = name;
    } while (!words_done(&parser->words) && !words_take(WORDS_AHEAD(parser->words), "as"));
    return true;
}

bool war_parse_detach(Parser *parser, Force *force)
{
    Arena *arena = parser->arena;
    Power *power = parser->power;
    Texts ships = {0};
    if (!is_at_a_star(parser, force) || !take_ships(parser, force, &ships))
        return false;
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): at least one ship was taken.
    const char *name = war_take_new_name(parser, NAME_OF_FORCE, ships.items[0]);
    if (!name)
        return false;
    int number = INDEX_IN(power->forces, force);
    Force *detached = war_add_force_like(arena, power, name, *force);
    force = &power->forces.items[number];
    for (int i = 0; i < force->ships.count; i++) {
        if (texts_find(ships, force->ships.items[i].name) != NONE) {
            *APPEND(arena, detached->ships) = force->ships.items[i];
            REMOVE(force->ships, i--);
        }
    }
    war_drop_empty_forces(power);
    return war_accept_order(parser, NULL, "%s: detach %s as %s", parser->subject,
                            text_join(arena, ships, " and ", " and "), name);
}

bool war_parse_join(Parser *parser, Force *force)
{
    int number;
    if (!war_take_name(parser, OF_FORCES, &number) || !war_expect_end(parser))
        return false;
    Force *host = &parser->power->forces.items[number];
    if (host == force)
        return parser_fail(parser, "%s cannot join itself", force->name);
    if (!is_at_a_star(parser, force) || !is_at_a_star(parser, host))
        return false;
    if (host->star != force->star)
        return parser_fail(parser, "%s is at %s, but %s is at %s", force->name,
                           star_name(parser, force->star), host->name,
                           star_name(parser, host->star));
    FOR_EACH (const Vessel, vessel, force->ships)
        *APPEND(parser->arena, host->ships) = *vessel;
    war_accept_order(parser, NULL, "%s: join %s", force->name, host->name);
    REMOVE(parser->power->forces, INDEX_IN(parser->power->forces, force));
    return true;
}
