#include <string.h>

#include "rules/play.h"
#include "rules/star_fleet/star_fleet.h"
#include "scenarios/built_in.h"
#include "unit/star_fleet/duel.h"

typedef LIST(const Value *) Values;

static Values items_of(const Value *list)
{
    Values items = {0};
    for (int i = 0; i < value_count(list); i++)
        *APPEND(arena, items) = value_item(list, i);
    return items;
}

// NULL if the question is refused.
static const Value *advice(const char *seat, const char *question, const char *orders)
{
    Value *advised = value_new(arena, VALUE_OBJECT);
    const Field *asked = field_root(arena, json(question), NEW(arena, Error));
    return STAR_FLEET.advise(arena, facts_for(seat), (Typed){orders, text_lower}, asked, advised)
               ? advised
               : NULL;
}

static const char *text_at(const Value *object, const char *key)
{
    return value_text(arena, value_field(object, key));
}

static double number_at(const Value *object, const char *key)
{
    return value_number(value_field(object, key));
}

static const char *listed(const Value *list, const char *key)
{
    Texts texts = {0};
    for (int i = 0; i < value_count(list); i++)
        *APPEND(arena, texts) = text_at(value_item(list, i), key);
    return text_join(arena, texts, "|", "|");
}

static const Value *plot_advice(const char *orders)
{
    return advice("red", "{'ask':'plot','ship':'Gunner'}", orders);
}

TEST(the_form_adds_up_and_offers_only_what_can_be_paid_for)
{
    face_off("", TUBE(s), 10, "", "");
    const Value *form = advice("red", "{'ask':'energy','ship':'Gunner'}", "Gunner: ecm 4; eccm 2");
    EXPECT(number_at(value_field(form, "uses"), "ecm") == 4);
    EXPECT_TEXT(text_at(value_field(form, "ecm"), "less"), "Gunner: speed 0; ecm 3; eccm 2\n");
    EXPECT(value_kind(value_field(value_field(form, "ecm"), "more")) == VALUE_NULL);
    EXPECT(value_kind(value_item(value_field(form, "speeds"), 10)) == VALUE_TEXT);
    EXPECT(value_kind(value_item(value_field(form, "speeds"), 11)) == VALUE_NULL);
    const char *ways =
        listed(value_field(value_item(value_field(form, "tubes"), 0), "choices"), "line");
    EXPECT_HAS(ways, "arm A as G enveloping");
    EXPECT_HAS(ways, "delay A");
    EXPECT_HAS(ways, "drop A; arm A as F");
}

TEST(a_path_is_offered_turns_only_once_its_turn_mode_is_met)
{
    DUEL("", RED("Gunner", "2210/D", "", 8), BLUE("Mark", "2225/A"));
    ANSWER("", "");
    EXPECT_TEXT(listed(value_field(plot_advice("Gunner: move 5 TR"), "offers"), "line"),
                "Gunner: move 5 TR 1|Gunner: move 5 TR 2|Gunner: move 5 TR SL|"
                "Gunner: move 5 TR SR");
    const Value *waiting = plot_advice("Gunner: move TR TR");
    EXPECT_TEXT(listed(value_field(waiting, "path"), "move"), "TR|FD|TR|FD|FD|FD|FD|FD");
    EXPECT_TEXT(text_at(waiting, "back"), "Gunner: move TR 1");
}

TEST(a_ship_at_rest_is_offered_its_tactical_turns)
{
    face_off("", "", 10, "", "");
    ANSWER("Gunner: tactical 1", "");
    EXPECT_TEXT(listed(value_field(plot_advice(""), "offers"), "move"), "TL|TR");
    EXPECT_NUMBER(value_count(value_field(plot_advice("Gunner: move TL"), "offers")), 0);
}

TEST(the_odds_of_firing_directly_follow_the_path)
{
    DUEL("", RED("Gunner", "2201/D", TUBE(r), 8), BLUE("Mark", "2213/A"));
    ANSWER("", "");
    const Value *chances = value_field(plot_advice(""), "chances");
    const Value *first = value_item(value_field(value_item(chances, 0), "shots"), 0);
    const Value *last = value_item(value_field(value_item(chances, 31), "shots"), 0);
    EXPECT(number_at(value_item(chances, 31), "range") == 4);
    EXPECT_NUMBER(6 * number_at(first, "chance") + 0.5, 3);
    EXPECT_NUMBER(number_at(first, "most"), 17);
    EXPECT_NUMBER(6 * number_at(last, "chance") + 0.5, 5);
    EXPECT_NUMBER(number_at(last, "most"), 25);
}

TEST(a_torpedo_strikes_when_the_outlook_says)
{
    DUEL(SET("breaks", "2"), RED("Gunner", "2210/D", "", 8), BLUE("Mark", "2222/A", TUBE(s)));
    TURN("", "", "", "Mark: launch A on 3");
    const Value *strike = value_item(value_field(plot_advice("Gunner: move TL"), "strikes"), 0);
    ANSWER("Gunner: move TL", "");
    REQUIRE(count_of(EVENT_STRIKE) == 1, "the torpedo should arrive");
    EXPECT_NUMBER(number_at(strike, "impulse"), nth(EVENT_STRIKE, 0)->impulse);
    EXPECT_NUMBER(number_at(strike, "shield"), nth(EVENT_STRIKE, 0)->shield + 1);
    EXPECT_NUMBER(number_at(strike, "strength"), nth(EVENT_STRIKE, 0)->shot->strength);
}

TEST(a_tube_that_reserve_power_would_finish_has_odds)
{
    DUEL("", RED("Gunner", "2201/D", TUBE(r)), BLUE("Mark", "2205/A"));
    ANSWER("Gunner: delay A", "");
    for (int is_ordered = 0; is_ordered <= 1; is_ordered++) {
        const Value *advised = plot_advice(is_ordered ? "Gunner: reserve 3 to A within 4" : "");
        const Value *shot =
            value_item(value_field(value_item(value_field(advised, "chances"), 0), "shots"), 0);
        EXPECT_NUMBER(number_at(shot, "reserve"), is_ordered ? 0 : 3);
        EXPECT_NUMBER(number_at(shot, "most"), 25);
    }
    const Value *spent = value_field(plot_advice("Gunner: reserve 4 to #1"), "chances");
    EXPECT_NUMBER(value_count(value_field(value_item(spent, 0), "shots")), 0);
}

static const char *shields_after_change(int index)
{
    const Value *advised = advice(
        NULL, "{'ask':'shields','ship':'Mark','first_event':0,'before':[60,60,60,60,60,60]}", "");
    Values shields =
        items_of(value_field(value_item(value_field(advised, "changes"), index), "shields"));
    Texts figures = {0};
    FOR_EACH (const Value *, boxes, shields)
        texts_add(arena, &figures, "%.0f", value_number(*boxes));
    return text_join(arena, figures, " ", " ");
}

TEST(advice_gives_what_each_enveloping_hit_left_of_each_shield)
{
    const char *energy = "Gunner: arm A B enveloping";
    const char *reinforced = "Mark: reinforce #3 4";
    face_off("", TUBE(g) TUBE(g), 3, "", "");
    TURN(energy, reinforced, "Gunner: launch A on 1", "");
    const char *after_one = shields_of("Mark");
    EXPECT_TEXT(after_one, "54 54 58 55 55 55");
    EXPECT_TEXT(shields_after_change(0), after_one);

    face_off("", TUBE(g) TUBE(g) PHASERS(1), 3, "", "");
    TURN(energy, reinforced, "Gunner: launch A on 1; fire 1 on 10; launch B on 15", "");
    EXPECT_TEXT(shields_after_change(0), after_one);
    EXPECT_TEXT(shields_after_change(2), shields_of("Mark"));
}

TEST(only_public_questions_are_answered_about_a_strangers_ship)
{
    face_off("", TUBE(s), 10, "", "");
    EXPECT(!advice("blue", "{'ask':'energy','ship':'Gunner'}", ""));
    EXPECT(!advice(NULL, "{'ask':'energy','ship':'Gunner'}", ""));
    EXPECT(!advice("red", "{'ask':'plot','ship':'Gunner'}", ""));
    EXPECT(!advice("red", "{'ask':'arcs','ship':'Nobody'}", ""));
    EXPECT(!advice("red", "{}", ""));
    const Value *arc =
        value_item(value_field(advice(NULL, "{'ask':'arcs','ship':'Gunner'}", ""), "A"), 0);
    EXPECT(number_at(arc, "from") == 300 && number_at(arc, "to") == 420);
}

static void expect_legal(const char *seat, const char *line)
{
    const char *fault = fault_in(seat, line);
    check_that(__FILE__, __LINE__, !*fault, "\"%s\" is offered, but %s", line, fault);
}

// Any text that has a colon is a line, however deep it lies.
static void expect_lines_legal(const char *seat, const Value *advised)
{
    Values found = {0};
    *APPEND(arena, found) = advised;
    for (int next = 0; next < found.count; next++) {
        const Value *value = found.items[next];
        if (value_kind(value) == VALUE_TEXT && strchr(value_text(arena, value), ':'))
            expect_legal(seat, value_text(arena, value));
        for (int i = 0; i < value_count(value); i++)
            *APPEND(arena, found) = value_kind(value) == VALUE_LIST
                                        ? value_item(value, i)
                                        : value_field(value, value_key(arena, value, i));
    }
}

static void expect_menus_legal(const char *seat, const char *ship, const Value *plot)
{
    expect_lines_legal(seat, value_field(plot, "offers"));
    Values actions = items_of(value_field(plot, "actions"));
    FOR_EACH (const Value *, action, actions)
        expect_legal(seat, text_format(arena, "%s: %s when hit", ship, value_text(arena, *action)));
    Values attacks = items_of(value_field(plot, "attacks"));
    FOR_EACH (const Value *, attack, attacks) {
        Values weapons = items_of(value_field(*attack, "weapons"));
        FOR_EACH (const Value *, weapon, weapons)
            expect_legal(seat, text_format(arena, "%s: %s %s %s at nearest within 5", ship,
                                           text_at(*attack, "verb"), value_text(arena, *weapon),
                                           text_at(*attack, "manner")));
    }
}

static void expect_advice_legal(void)
{
    bool energy = duel()->window == WINDOW_ENERGY;
    FOR_EACH (const Ship, ship, duel()->ships) {
        if (!sf_in_play(ship))
            continue;
        const char *seat = duel()->seats.items[ship->seat].name;
        const Value *advised = advice(
            seat,
            text_format(arena, "{'ask':'%s','ship':'%s'}", energy ? "energy" : "plot", ship->name),
            "");
        REQUIRE(advised, "advice is refused");
        if (energy)
            expect_lines_legal(seat, advised);
        else
            expect_menus_legal(seat, ship->name, advised);
    }
}

static void let_bots_answer(State *played, Dice *dice)
{
    Step step = {.dice = dice, .secret_dice = dice};
    for (int seat = 0; seat < ((Battle *)played)->seats.count; seat++) {
        const Facts *facts = play_facts(arena, &STAR_FLEET, played, seat);
        Checked checked =
            STAR_FLEET.check(arena, facts, (Typed){STAR_FLEET.bot(arena, facts, dice), text_lower});
        EXPECT_NUMBER(checked.faults.count, 0);
        parts_keep(arena, &step.parts, checked.parts);
    }
    play_step(arena, &STAR_FLEET, played, &step);
}

static void expect_guess_to_play_on(int viewer)
{
    const Facts *facts = play_facts(arena, &STAR_FLEET, state, viewer);
    State *guessed = state_load(arena, &STAR_FLEET,
                                STAR_FLEET.save_state(arena, STAR_FLEET.guess_state(arena, facts)));
    REQUIRE(guessed, "a guessed state should load");
    EXPECT(bytes_equal(STAR_FLEET.save_facts(arena, guessed, viewer),
                       STAR_FLEET.save_facts(arena, state, viewer)));
    let_bots_answer(guessed, dice_seeded(arena, 7));
    EXPECT(sf_half_impulses((Battle *)guessed) > sf_half_impulses(duel()) ||
           ((Battle *)guessed)->window != duel()->window);
}

TEST(window_after_window_advice_is_legal_and_a_guessed_state_plays_on)
{
    static const char *const SCENARIOS[] = {"hot-iron", "owl-light", "shingle-bank"};
    for (int i = 0; i < COUNT_OF(SCENARIOS); i++) {
        table_set(scenario_built_in(arena, SCENARIOS[i], &(Error){0}));
        Dice *dice = dice_seeded(arena, 1);
        for (int windows = 0; windows < 14 && !duel()->over; windows++) {
            expect_advice_legal();
            expect_guess_to_play_on(windows % 3 + SPECTATOR);
            let_bots_answer(state, dice);
        }
    }
}
