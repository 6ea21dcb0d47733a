#include <math.h>
#include <string.h>

#include "rules/full_thrust/full_thrust.h"
#include "rules/play.h"
#include "rules/playtest.h"
#include "scenarios/built_in.h"
#include "unit/full_thrust/table.h"

static const Value *advice(const Facts *facts, const char *ask, const char *unit, const char *draft)
{
    Value *question = value_new(arena, VALUE_OBJECT);
    value_put_text(question, "ask", ask);
    value_put_text(question, "unit", unit);
    Value *answer = value_new(arena, VALUE_OBJECT);
    Error error = {0};
    FULL_THRUST.advise(arena, facts, (Typed){draft, text_lower},
                       field_root(arena, question, &error), answer);
    value_put_text(answer, "refusal", error.message);
    return answer;
}

static const Value *red_asks(const char *ask, const char *unit, const char *draft, const char *key)
{
    return value_field(advice(facts_for("red"), ask, unit, draft), key);
}

static const char *text_at(const Value *object, const char *key)
{
    return value_text(arena, value_field(object, key));
}

static double number_at(const Value *object, const char *key)
{
    return value_number(value_field(object, key));
}

static const char *column(const Value *list, const char *key)
{
    Texts texts = {0};
    for (int i = 0; i < value_count(list); i++)
        *APPEND(arena, texts) = text_at(value_item(list, i), key);
    return text_join(arena, texts, " | ", " | ");
}

// With the largest amount, the suggested point and the first choice.
static const char *filled(const Value *offer)
{
    const Value *point = value_field(offer, "point");
    Text text = {arena};
    for (const char *next = text_at(offer, "order"); *next; next++) {
        if (*next != '{') {
            text_add(&text, "%c", *next);
            continue;
        }
        if (next[1] == 'a')
            text_add(&text, "%g", number_at(value_field(offer, "amount"), "most"));
        else if (next[1] == 'p')
            text_add(&text, "%g,%g", number_at(point, "x"), number_at(point, "y"));
        else
            text_add(&text, "%s",
                     value_text(arena,
                                value_item(value_field(value_field(offer, "list"), "choices"), 0)));
        next += strcspn(next, "}");
    }
    return text_string(&text);
}

// The page knows which offer was taken by matching it against the plan's line.
static int expect_legal(const Facts *facts, const char *unit, const Value *offers)
{
    for (int i = 0; i < value_count(offers); i++) {
        const char *line = text_format(arena, "%s: %s", unit, filled(value_item(offers, i)));
        Remarks faults = FULL_THRUST.check(arena, facts, (Typed){line, text_lower}).faults;
        check_that(__FILE__, __LINE__, faults.count == 0, "%s is refused", line);
        const Value *orders = value_field(advice(facts, "plan", NULL, line), "orders");
        const Value *slot = value_field(value_item(offers, i), "slot");
        EXPECT_TEXT(column(orders, "line"), line);
        EXPECT_TEXT(column(orders, "slot"), slot ? value_text(arena, slot) : "move");
    }
    return value_count(offers);
}

static int expect_all_legal(const Facts *facts)
{
    const Value *units = value_field(advice(facts, "plan", NULL, ""), "units");
    int offered = 0;
    for (int i = 0; i < value_count(units); i++) {
        const char *unit = text_at(value_item(units, i), "name");
        if (!value_truth(value_field(value_item(units, i), "asked")))
            continue;
        offered +=
            expect_legal(facts, unit, value_field(advice(facts, "offers", unit, ""), "offers"));
        if (text_equal(text_at(value_item(units, i), "kind"), "ship") && i == 0)
            offered +=
                expect_legal(facts, unit, value_field(advice(facts, "early", unit, ""), "offers"));
        if (i == 0)
            offered +=
                expect_legal(facts, unit, value_field(advice(facts, "moves", unit, ""), "moves"));
    }
    return offered;
}

TEST(every_order_offered_in_a_game_of_bots_passes_the_check_and_reads_back)
{
    Texts names = scenario_built_in_names(arena);
    FOR_EACH (const char *, name, names) {
        const Value *source = scenario_built_in(arena, *name, &(Error){0});
        if (!text_equal(text_at(source, "rules"), FULL_THRUST.name))
            continue;
        table_set(source);
        Playtest playtest = {&FULL_THRUST, FULL_THRUST.save_state(arena, state), 1};
        BotGame game = bot_game_begin(arena, &playtest, 0);
        int offered = 0;
        for (; game.wait.kind != WAIT_FOR_NOTHING && game.wait.place.turn < 4; bot_game_step(&game))
            for (int seat = 0; seat < MOST_SEATS; seat++)
                if (game.wait.due & seat_bit(seat))
                    offered += expect_all_legal(play_facts(arena, &FULL_THRUST, game.state, seat));
        check_that(__FILE__, __LINE__, offered > 0, "nothing is offered in %s", *name);
    }
}

TEST(only_the_moves_that_the_drive_and_the_other_orders_allow_are_offered)
{
    TABLE("", RED("Ark", 0, 0, BAY(standard), .speed = 1, .thrust = 2), BLUE("Far", 0, 50));
    EXPECT_TEXT(column(red_asks("moves", "Ark", "", "moves"), "order"),
                "P1-1 | P1 | P1+1 | -1 | hold | +1 | +2 | S1-1 | S1 | S1+1");
    EXPECT_TEXT(column(red_asks("moves", "Ark", "Ark: launch BAY1", "moves"), "order"), "hold");
    EXPECT_TEXT(column(red_asks("plan", NULL, "Ark: launch BAY1", "units"), "name"), "Ark | Ark/1");
}

TEST(a_vector_move_is_built_a_step_at_a_time)
{
    TABLE(OPTION("movement", "vector"), RED("Dart", 0, 0, .thrust = 2), BLUE("Far", 0, 50));
    EXPECT_TEXT(column(red_asks("moves", "Dart", "Dart: MD1 TP1", "steps"), "order"),
                "MD1 TP2 | MD1");
}

TEST(an_enemy_in_vector_movement_may_end_where_a_push_takes_it)
{
    TABLE(OPTION("movement", "vector"), RED("Dart", 0, 0), BLUE("Slug", 0, 20, .thrust = 1));
    const Value *slug = value_item(red_asks("prospects", "Dart", "", "prospects"), 0);
    // It may drift, burn, or push in any of three ways.
    EXPECT_NUMBER(value_count(value_field(slug, "ends")), 5);
}

TEST(early_orders_are_offered_for_whatever_the_turn_could_bring)
{
    TABLE("", RED("Ward", 0, 0, FC(1) PDS(1) SYSTEM("needle", ",'arcs':['F']")),
          BLUE("Hive", 0, 10,
               BAY(standard) TRANSMITTER(basic, 1) TRANSMITTER(basic, 1) TRANSMITTER(basic, 1)),
          BLUE("Far", 0, 90));
    const Value *offers = red_asks("early", "Ward", "", "offers");
    const char *labels = column(offers, "label");
    EXPECT_HAS(labels, "N1 at a system of Hive | Some at Hive | Hold defence | Against T1 | "
                       "Against T2 | Against T3 | Against Hive/1 | Repair ");
    EXPECT_HAS(labels, "Repair PDS1");
    expect_legal(facts_for("red"), "Ward", offers);
}

TEST(a_transmitter_offers_what_its_ship_has_up_to_its_class)
{
    TABLE("", RED("Sender", 0, 0, FC(1) TRANSMITTER(enhanced, 3) SHORT_RANGE(2) GENERATOR(4)),
          BLUE("Mark", 0, 20, .course = 6, .speed = 4));
    const Value *offers = red_asks("offers", "Sender", "", "offers");
    EXPECT_TEXT(filled(value_item(offers, 0)), "transmit MT1 salvo 2 to 0,16");
    EXPECT_TEXT(filled(value_item(offers, 1)), "transmit MT1 plasma 3 to 0,16");
    EXPECT_TEXT(
        value_print(arena, value_field(value_field(value_item(offers, 0), "zone"), "sectors")),
        value_print(arena, json("[[630,810]]")));
    const Value *order =
        value_item(red_asks("plan", NULL, "Sender: transmit MT1 salvo 1 to 0,16", "orders"), 0);
    const Value *catch = value_item(value_field(order, "catches"), 0);
    EXPECT_NUMBER(number_at(catch, "caught"), 33);
    EXPECT_NUMBER(number_at(catch, "moves"), 33);
}

TEST(the_odds_of_a_volley_allow_for_armour_and_mixed_guns)
{
    TABLE("", RED("Gunner", 0, 0, FC(1) BEAM_1 SYSTEM("pulse-torpedo", AHEAD)),
          BLUE("Mark", 0, 5, .mass = 10, .hull = 1, .armour = 2, .thrust = 2));
    PLAY("[1 plot red]\n[1 plot blue]\n", 1);
    const Value *beam = value_field(
        value_item(red_asks("guns", "Gunner", "Gunner: fire B1 at Mark", "targets"), 0), "odds");
    // Only a 6, and then 4 or more, gets past the armour.
    EXPECT(fabs(number_at(beam, "kill") - 1.0 / 12) < 1e-9);
    EXPECT(fabs(number_at(beam, "damage") - 0.8) < 1e-9);
    const Value *both =
        value_field(value_item(red_asks("guns", "Gunner", "", "targets"), 0), "odds");
    // It lives if the torpedo misses, or does 1 while the beam does at most 1.
    double lives = 1.0 / 6 * 11 / 12 + 5.0 / 36 * 5 / 6;
    EXPECT(fabs(number_at(both, "kill") - (1 - lives)) < 1e-9);
}

static void send_plasma(void)
{
    TABLE("", RED("Mark", 0, 10, PDS(2) BEAM_1),
          BLUE("Sender", 0, 0, FC(1) TRANSMITTER(basic, 2) SHORT_RANGE(1) GENERATOR(2)));
    PLAY("[1 plot red]\n[1 plot blue]\nSender: transmit MT1 plasma 2 to 0,9\n", 1);
}

TEST(a_defender_is_advised_against_every_load_that_a_counter_could_hide)
{
    send_plasma();
    const Value *threat = value_item(red_asks("defences", "Mark", "", "threats"), 0);
    EXPECT_NUMBER(value_count(value_field(threat, "mounts")), 3);
    EXPECT(fabs(number_at(threat, "missiles") - 1.6) < 1e-9);
    EXPECT(fabs(number_at(threat, "plasma") - 1.0 / 3) < 1e-9);
    EXPECT(!value_field(value_item(red_asks("replay", NULL, "", "markers"), 0), "load"));
}

TEST(an_imagined_counter_holds_a_guess_and_not_the_truth)
{
    send_plasma();
    state = FULL_THRUST.guess_state(arena, facts_for("red"));
    PLAY("[1 defend red]\nMark: hold\n", 1);
    EXPECT_NUMBER(count_events(EVENT_LOCK_ON), 1);
    EXPECT_NUMBER(count_events(EVENT_BURST) + count_events(EVENT_BROKEN), 0);
}

TEST(a_question_about_nothing_is_refused)
{
    send_plasma();
    EXPECT_HAS(value_text(arena, red_asks("moves", "T1", "", "refusal")), "no such ship");
    EXPECT_HAS(value_text(arena, red_asks("luck", NULL, "", "refusal")), "no such question");
    EXPECT_NUMBER(value_count(value_field(advice(facts_for(NULL), "offers", "Mark", ""), "offers")),
                  0);
}
