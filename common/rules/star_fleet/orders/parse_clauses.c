// When an order happens: `on 12`, `on 5-20`, `when range <= 10 and facing #3`.
#include "rules/star_fleet/orders/parse_local.h"

#include <string.h>

#include "base/spelling.h"

enum { LARGEST_READING = 999 };

bool sf_take_impulse(Parser *parser, int *impulse)
{
    int turn = parser->battle->turn;
    (void)TAKE_ANY(parser, "impulse", "impulses");
    if (!words_take_number(&parser->words, impulse) &&
        !words_take_time(&parser->words, &turn, impulse))
        return parser_fail(parser, "the number of an impulse is missing");
    if (turn != parser->battle->turn)
        return parser_fail(parser, "these orders cover only this turn, which is %d",
                           parser->battle->turn);
    return (*impulse >= 1 && *impulse <= IMPULSES) ||
           parser_fail(parser, "there is no impulse %d: a turn has impulses 1 to 32 (C1.4)",
                       *impulse);
}

static bool take_impulses(Parser *parser, Order *order)
{
    const Battle *battle = parser->battle;
    if (!sf_take_impulse(parser, &order->first))
        return false;
    // A turn that is too early waits.
    order->last = order->verb == VERB_TURN ? IMPULSES : order->first;
    if (TAKE_ANY(parser, "-", "to") && !sf_take_impulse(parser, &order->last))
        return false;
    if (order->last < order->first)
        return parser_fail(parser, "impulses %d-%d run backward", order->first, order->last);
    bool moved = sf_verb_has(order->verb, IN_MOVEMENT) || order->verb == VERB_BREAK;
    return order->last >= (moved ? battle->impulse + 1 : sf_next_impulse(battle)) ||
           parser_fail(parser, "it is too late for impulse %d: play stands at %d.%d", order->last,
                       battle->turn, battle->impulse);
}

static bool take_comparison(Parser *parser, Test *test)
{
    Words *words = &parser->words;
    const char *name = SF_TESTS[test->kind].name;
    (void)TAKE_ANY(parser, "is");
    bool equal = words_take(words, "=");
    bool below = words_take(words, "<");
    bool above = !below && words_take(words, ">");
    equal |= words_take(words, "=");
    if (!equal && !below && !above && words_take(words, "within"))
        equal = below = true;
    int number;
    if (!(equal || below || above) || !words_take_number(words, &number) ||
        number + (above && !equal) > LARGEST_READING)
        return parser_fail(parser, "\"%s\" is compared with <=, = or >=, as in \"%s <= 10\"", name,
                           name);
    test->lowest = below ? 0 : number + !equal;
    test->highest = above ? UNBOUNDED : number - !equal;
    return test->highest >= 0 || parser_fail(parser, "\"%s\" is never below 0", name);
}

static bool complain_of_test(Parser *parser)
{
    Arena *arena = parser->arena;
    Texts names = {0};
    for (TestKind kind = 0; kind < TEST_KINDS; kind++)
        if (SF_TESTS[kind].since <= parser->battle->revision)
            *APPEND(arena, names) = SF_TESTS[kind].name;
    const char *typed = words_first(arena, &parser->words);
    return parser_fail(
        parser, "\"%s\" is not a test%s", typed,
        spelling_nearest(typed, names) != NONE
            ? spelling_hint(arena, typed, names)
            : text_format(arena, "; expected %s", text_join(arena, names, ", ", " or ")));
}

// Returns a TestKind, or NONE.
static int take_test_name(Parser *parser)
{
    if (words_take(WORDS_AHEAD(parser->words), "within"))
        return TEST_RANGE;
    for (int kind = 0; kind < TEST_KINDS; kind++)
        if (SF_TESTS[kind].since <= parser->battle->revision &&
            words_take(&parser->words, SF_TESTS[kind].name))
            return kind;
    return NONE;
}

static bool take_test(Parser *parser, Order *order)
{
    Words *words = &parser->words;
    if (order->tests.count == MOST_TESTS)
        return parser_fail(parser, "an order takes at most %d tests", MOST_TESTS);
    int kind = take_test_name(parser);
    if (kind == NONE)
        return complain_of_test(parser);
    Test *test = APPEND(parser->arena, order->tests);
    *test = (Test){kind};
    if (kind == TEST_EFFECTIVE)
        words_take(words, "range");
    if (SF_TESTS[kind].form == READS_NUMBER)
        return take_comparison(parser, test);
    if (SF_TESTS[kind].form != READS_SHIELD)
        return true;
    words_take(words, "=");
    if (!sf_take_shield(parser, &test->lowest))
        return false;
    test->highest = ++test->lowest;
    return true;
}

// The tokeniser drops "!" as harmless punctuation, but within a test it would reverse the meaning.
static bool take_plain_test(Parser *parser, Order *order)
{
    const Words *words = &parser->words;
    const uint8_t *start = words->tokens[words->next - 1].text.data;
    if (!take_test(parser, order))
        return false;
    size_t size = (size_t)(words->tokens[words->next - 1].text.data - start);
    return !memchr(start, '!', size) ||
           parser_fail(parser, "a test has no \"not\"; write one line with <= and another with >=");
}

static bool take_clause(Parser *parser, Order *order, bool *timed)
{
    Words *words = &parser->words;
    if (order->target.kind == TARGET_NONE && TAKE_ANY(parser, "at", "against"))
        return sf_take_target(parser, &order->target);
    if (!*timed && words_take(words, "on"))
        return *timed = take_impulses(parser, order);
    if (TAKE_ANY(parser, "when", "if") || words_take(WORDS_AHEAD(*words), "within") ||
        (order->tests.count > 0 && words_take(words, "and")))
        return take_plain_test(parser, order);
    if (words_take(words, "or"))
        return parser_fail(parser,
                           "tests are joined only by \"and\"; for \"or\", write a second line");
    return parser_fail(
        parser,
        "\"%s\" is no part of this order; expected \"on\", \"when\", or ; before another order",
        words_rest(parser->arena, words));
}

bool sf_take_clauses(Parser *parser, Order *order, Modifier *modifier)
{
    bool timed = false;
    while (!words_done(&parser->words))
        if (!(modifier && modifier(parser, order)) && !take_clause(parser, order, &timed))
            return false;
    TargetKind kind = order->target.kind;
    FOR_EACH (const Test, test, order->tests)
        if ((test->kind == TEST_SHIELD || test->kind == TEST_FACING) && kind != TARGET_NONE &&
            kind != TARGET_SHIP && kind != TARGET_NEAREST_SHIP)
            return parser_fail(parser, "\"%s\" reads the target's shields, and only a ship has any",
                               SF_TESTS[test->kind].name);
    return true;
}
