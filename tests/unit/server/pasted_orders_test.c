// Orders that a player copies from a report or a receipt into a reply, in every built-in scenario.
#include "unit/check.h"

#include <string.h>

#include "mail/inbound/classify.h"
#include "platform/unicode.h"
#include "rules/heading.h"
#include "rules/order_text.h"
#include "rules/play.h"
#include "rules/scenario.h"
#include "scenarios/built_in.h"

enum { MOST_STEPS = 30, NO_WRAP = 100000 };

typedef struct {
    Arena *arena;
    const Scenario *scenario;
    const Facts *facts;
    Heading heading;
} Window;

// As a mail program does it.
static const char *wrapped(Arena *scratch, const char *text, size_t width)
{
    Text all = {scratch};
    Texts lines = lines_of(scratch, text);
    FOR_EACH (const char *, line, lines) {
        const char *rest = *line;
        while (strlen(rest) > width) {
            size_t size = width;
            while (rest[size] != ' ')
                size--;
            size_t end = size;
            while (rest[end - 1] == ' ')
                end--;
            text_add(&all, "%.*s\n", (int)end, rest);
            rest += size + strspn(rest + size, " ");
        }
        text_add(&all, "%s\n", rest);
    }
    return text_string(&all);
}

static Checked check(const Window *window, const char *text, const char *earlier)
{
    const Ruleset *rules = window->scenario->rules;
    Error error = {0};
    text = heading_strip(window->arena, rules, window->scenario->seats, text, unicode_fold,
                         window->heading, &error);
    REQUIRE(text, error.message);
    return rules->check(window->arena, window->facts, (Typed){text, unicode_fold, earlier});
}

static const char *stored(const Window *window, Checked checked)
{
    return mailed_text(window->arena, (MailedOrders){.parts = checked.parts});
}

static void expect_taken(const Window *window, const char *orders, const char *earlier)
{
    static const size_t WIDTHS[] = {NO_WRAP, 72, 76};
    Arena *scratch = window->arena;
    const Ruleset *rules = window->scenario->rules;
    Report report = rules->report(scratch, window->facts);
    const char *meant = stored(window, check(window, orders, NULL));
    for (int i = 0; i < COUNT_OF(WIDTHS); i++) {
        const char *mail =
            text_format(scratch, "Hi!\n%sThanks,\nAnn\n", wrapped(scratch, orders, WIDTHS[i]));
        Lines lines = lines_classify(scratch, mail, rules, window->facts, &report, true);
        int others = 0;
        FOR_EACH (const Line, line, lines)
            others += line->kind == LINE_TALK || line->kind == LINE_COMMAND;
        Checked checked = check(window, lines_orders(scratch, lines), earlier);
        check_that(__FILE__, __LINE__,
                   others == 3 && checked.faults.count == 0 &&
                       text_equal(stored(window, checked), meant),
                   "in %s, this:\n%swas read as:\n%s%s", window->scenario->title, mail,
                   checked.restated, checked.faults.count ? checked.faults.items[0].text : "");
    }
}

// Returns the bot's parts.
static Parts play_seat(const Scenario *scenario, const State *state, Heading heading, Dice *dice)
{
    const Ruleset *rules = scenario->rules;
    Arena *scratch = arena_new();
    Window window = {scratch, scenario, play_facts(scratch, rules, state, heading.seat), heading};
    const char *template = rules->report(scratch, window.facts).orders;
    if (template)
        expect_taken(&window, template, NULL);
    window.arena = arena;
    Checked checked = check(&window, rules->bot(scratch, window.facts, dice), NULL);
    window.arena = scratch;
    expect_taken(&window, checked.restated, stored(&window, checked));
    arena_free(scratch);
    return checked.parts;
}

static void play(const char *name)
{
    Error error = {0};
    Scenario scenario;
    Setup setup = {scenario_built_in(arena, name, &error), .fold = unicode_fold};
    State *state = scenario_start(arena, &setup, &scenario, &error);
    REQUIRE(state, error.message);
    Dice *dice = dice_seeded(arena, 1);
    Parts kept = {0};
    Wait wait = scenario.rules->wait(arena, state);
    for (int i = 0; i < MOST_STEPS && wait.kind != WAIT_FOR_NOTHING; i++) {
        for (int seat = 0; seat < scenario.seats.count && wait.kind == WAIT_FOR_ORDERS; seat++)
            if (wait.due & seat_bit(seat))
                parts_keep(arena, &kept,
                           play_seat(&scenario, state, (Heading){wait.place, seat}, dice));
        Step step = {parts_wanted(arena, kept, &wait, wait.due), dice, dice};
        wait = play_step(arena, scenario.rules, state, &step).wait;
    }
}

TEST(templates_and_receipts_are_taken_when_pasted_back)
{
    Texts names = scenario_built_in_names(arena);
    FOR_EACH (const char *, name, names)
        play(*name);
}
