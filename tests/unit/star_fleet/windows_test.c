// Conditional orders, breaks, and the words that they are written in.
#include "platform/files.h"
#include "platform/unicode.h"
#include "rules/star_fleet/star_fleet.h"
#include "unit/star_fleet/duel.h"

// They close by a hex on each impulse that is a multiple of 4, from range 20.
static void approach(const char *options)
{
    DUEL(text_format(arena, ",'options':{%s}", options),
         RED("Pike", "2201/D", TUBE(s) PHASERS(4), 8),
         BLUE("Marten", "2221/A", TUBE(s) TUBE(s) PHASERS(2), .design = ",'cloak':6"));
    ANSWER("", "Marten: cloak");
}

static const char *sealed_as(const char *text)
{
    Checked checked = check_orders("red", text);
    return checked.faults.count ? checked.faults.items[0].text : checked.parts.items[0].text;
}

TEST(the_example_duel_comes_out_as_its_comments_say)
{
    table_set(json_file("examples/duel.json"));
    PLAY(file_read_text(arena, "examples/duel.orders", 1 << 16, "script", &(Error){0}), 1);
    EXPECT_TEXT(window(), "2 energy red blue");
    EXPECT_TEXT(times_of(EVENT_FIRE), "11 16 22 22");
    EXPECT_TEXT(times_of(EVENT_BREAK), "14");
    EXPECT_TEXT(times_of(EVENT_STRIKE), "23");
    EXPECT_TEXT(position_of("Pike"), "2215/D");
    EXPECT_TEXT(shields_of("Pike"), "0 24 20 20 20 24");
    EXPECT_TEXT(position_of("Marten"), "2915/B");
    EXPECT_TEXT(shields_of("Marten"), "13 22 18 18 18 22");
    EXPECT_HAS(story(), "[2] bridge, [2] sensor, [2] damage control, [2] aft hull, [2] left warp.");
    EXPECT(ship_named("Pike")->internals == 5 && duel()->torpedoes.count == 0);
}

TEST(each_test_fires_at_its_first_true_impulse)
{
    static const char *const CASES[][3] = {
        {"on 7", "", "7"},
        {"on 5-30 when range <= 17", "", "12"},
        {"on 5-11 when range <= 17", "", ""},
        {"within 18", "", "8"},
        {"when range < 18", "", "12"},
        {"when range = 15", "", "20"},
        {"when effective >= 22", "Marten: cloak on on 5", "7"},
        {"when plasma <= 10", "Marten: launch A", "9"},
        {"when facing #6", "Marten: TR", "32"},
        {"when shield <= 59", "", ""},
        {"when shield >= 60 and range <= 19", "", "4"},
        {"when launched", "Marten: launch A pseudo on 9", "9"},
        {"when fired", "Marten: fire 1 on 9", "10"},
        {"when turned", "Marten: TR", "32"},
        {"when cloaked", "Marten: cloak on on 5", "5"},
        {"when hit", "Marten: bolt A on 9", "10"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        approach("'breaks':0");
        ANSWER(text_format(arena, "Pike: fire 1 %s", CASES[i][0]), CASES[i][1]);
        const char *fired = "";
        FOR_EACH (const Event, event, duel()->events)
            if (event->kind == EVENT_FIRE && event->ship == 0)
                fired = text_format(arena, "%d", event->impulse);
        check_that(__FILE__, __LINE__, text_equal(fired, CASES[i][2]), "%s: on \"%s\"", CASES[i][0],
                   fired);
    }
}

TEST(opening_is_true_once_the_range_grows)
{
    DUEL("", RED("Pike", "2201/D", PHASERS(1), 16), BLUE("Marten", "2204/A"));
    TURN("", "", "Pike: fire 1 when opening", "");
    EXPECT_TEXT(times_of(EVENT_FIRE), "8");
}

TEST(a_launch_breaks_once_unless_the_seat_says_not)
{
    approach("");
    ANSWER("", "Marten: launch A on 3; launch B on 6");
    EXPECT_TEXT(window(), "1.3 break red blue");
    ANSWER("continue", "");
    EXPECT_TEXT(window(), "2 energy red blue");
    approach("");
    ANSWER("no breaks", "Marten: launch A on 3");
    EXPECT_TEXT(window(), "2 energy red blue");
}

TEST(a_break_after_movement_leaves_that_impulse_s_fire_to_order)
{
    approach("");
    ANSWER("Pike: break when range <= 18", "");
    EXPECT_TEXT(window(), "1.8 break red blue");
    EXPECT_HAS(fault_in("red", "Pike: fire 1 on 7"), "too late for impulse 7");
    ANSWER("Pike: fire 1 on 8", "Marten: launch A");
    EXPECT_TEXT(times_of(EVENT_FIRE), "8");
    // Play breaks at most once an impulse, so the launch is answered on the next.
    EXPECT_TEXT(window(), "1.9 break red blue");
}

TEST(each_seat_has_only_its_share_of_breaks)
{
    approach("");
    ANSWER("Pike: break on 2; break on 4; break on 6", "Marten: break on 8");
    ANSWER("", "");
    EXPECT_HAS(warnings_in("red", "Pike: break on 20"), "no breaks left");
    ANSWER("", "");
    ANSWER("", "");
    EXPECT_TEXT(times_of(EVENT_BREAK), "2 4 8");
    EXPECT_TEXT(window(), "2 energy red blue");
}

TEST(a_period_adds_a_break_that_costs_nobody)
{
    approach("'period':16,'breaks':0");
    ANSWER("", "");
    EXPECT_TEXT(window(), "1.16 break red blue");
    EXPECT(!duel()->mid_impulse);
}

TEST(a_seat_that_waives_its_breaks_is_not_waited_for)
{
    approach("'period':16");
    ANSWER("standing break auto\nPike: break on 2", "Marten: break on 5; launch A on 9");
    EXPECT_TEXT(window(), "1.5 break blue");
    ANSWER("", "standing break auto");
    EXPECT_TEXT(window(), "2 energy red blue");
    TURN("standing break ask", "", "", "");
    EXPECT_TEXT(window(), "2.16 break red");
}

TEST(new_lines_replace_the_move_and_the_same_weapon_and_clear_drops_all)
{
    static const char PLOT[] = "Pike: move 3 TR; fire 1-3 on 20; launch A on 24; break on 2";
    approach("");
    ANSWER(PLOT, "no breaks");
    EXPECT_HAS(check_orders("red", "Pike: fire 2 on 10").restated,
               "#   Still in force: fire 1 3 at Marten on 20\n");
    ANSWER("Pike: TL on 30; fire 2 on 10; bolt A on 12", "");
    EXPECT_TEXT(times_of(EVENT_FIRE), "10 12 20 20");
    EXPECT_TEXT(position_of("Pike"), "2309/C");

    approach("");
    ANSWER(PLOT, "no breaks");
    ANSWER("clear\nPike: fire 4 on 5", "");
    EXPECT_TEXT(times_of(EVENT_FIRE), "5");
    EXPECT_TEXT(position_of("Pike"), "2209/D");
}

TEST(a_test_of_what_the_enemy_did_outlasts_a_break)
{
    approach("");
    ANSWER("Pike: TR when launched", "Marten: launch A on 3");
    ANSWER("continue", "");
    EXPECT_HAS(story(), "1.4 Pike turns right");
}

TEST(a_receipt_shows_the_plotted_path)
{
    approach("");
    EXPECT_TEXT(check_orders("red", "Pike: move 2 TL 1 SR").restated,
                "Pike: move 2 TL 1 SR\n"
                "#   Path: 1.4 2202/D, 1.8 2203/D, 1.12 TL 2304/C, 1.16 2404/C,\n"
                "#     1.20 SR 2405/C, 1.24 2506/C, 1.28 2606/C, 1.32 2707/C\n");
}

TEST(orders_read_the_same_however_they_are_typed)
{
    static const char *const CASES[][2] = {
        {"PIKE: Fire Tube A directly at Marten when range <= 10.",
         "Pike: fire A directly at Marten when range <= 10\n"},
        {"pi: bolt a within 10", "Pike: fire A directly at Marten when range <= 10\n"},
        {"Pike: bolt A at Mar when range \u2264 10",
         "Pike: fire A directly at Marten when range <= 10\n"},
        {"Pike:\r\n  launch A pseudo on 1.30 # a bluff\r\n",
         "Pike: launch A pseudo at Marten on 30\n"},
        {"Pike: fire phasers 1\u20134 at plasma when range<=2 as ph-3",
         "Pike: fire 1-4 as ph-3 at plasma when range <= 2\n"},
        {"all: fire phasers at P3\nPike: fire 1, 2 and 3",
         "Pike: fire 1-3 at Marten\nPike: fire 4 at P3\n"},
        {"break when range >= 12 and facing #3", "break when range >= 12 and facing #3\n"},
        {"Pike: move 3 FD TR; fire all directly within 3!",
         "Pike: move 3 TR\nPike: fire A 1-4 directly at Marten when range <= 3\n"},
        {"Pike: lose 3 4 A; reserve 2 to #1 when hit",
         "Pike: lose 3 4 A\nPike: reserve 2 to #1 when hit\n"},
    };
    approach("");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        EXPECT_TEXT(sealed_as(CASES[i][0]), CASES[i][1]);
}

TEST(a_slip_is_named_with_the_nearest_right_spelling)
{
    static const char *const CASES[][2] = {
        {"Pike: lanch A", "did you mean \"launch\"?"},
        {"Pike: launch A at Martin on 3", "did you mean \"Marten\"?"},
        {"Pike: fire 1 when rnage <= 3", "did you mean \"range\"?"},
        {"Pike: fire 1 when range 3", "compared with <=, = or >="},
        {"Pike: fire 1 when hit or fired", "write a second line"},
        {"Pike: fire 1 when range != 5", "has no \"not\""},
        {"Pike: fire 1 when range \u2260 5", "has no \"not\""},
        {"Pike: fire 1 when !launched", "has no \"not\""},
        {"Pike: fire 1 when range > 999", "is compared with"},
        {"Pike: fire 1 at plasma when shield <= 5", "only a ship has any"},
        {"Pike: fire A and phasers", "say how the torpedo goes"},
        {"Pike: bolt 1", "is not a plasma tube"},
        {"Pike: fire 9", "has no phaser 9"},
        {"Pike: fire 1 at Pike", "on your own side"},
        {"Pike: speed 12", "belongs to the energy window"},
        {"Marten: move 3", "takes its orders from blue"},
        {"Pike move 3", "put a colon after the name"},
        {"Pike: move 3; pursue Marten", "already told \"move 3\""},
    };
    approach("");
    for (int i = 0; i < COUNT_OF(CASES); i++)
        EXPECT_HAS(sealed_as(CASES[i][0]), CASES[i][1]);
}

TEST(earlier_orders_stand_where_a_draft_with_a_slip_does_not_replace_them)
{
    table_set(json_file("examples/duel.json"));
    Typed typed = {"Pike: speed 20\nPike: eccm two", unicode_fold,
                   "Pike: speed 12; ecm 2; reinforce #1 8"};
    Checked checked = STAR_FLEET.check(arena, facts_for("red"), typed);
    EXPECT(checked.faults.count == 1 && checked.faults.items[0].line == 2);
    EXPECT_TEXT(checked.parts.items[0].text, "Pike: speed 20; ecm 2\n");
    EXPECT_TEXT(checked.notes, "Pike: eccm two\n");
}

TEST(a_break_is_headed_by_its_time)
{
    approach("");
    EXPECT_HAS(fault_of("[1 break red]"), "a break is headed by its time");
    EXPECT_HAS(fault_of("[1.33 break red]"), "from 1.1 to 1.32");
    EXPECT_HAS(fault_of("[1.5 plot red]"), "by its turn alone");
    PLAY("[1 plot red]\nPike: break on 3; break on 20\n[1.20 break red]\nPike: fire 1", 1);
    EXPECT_TEXT(times_of(EVENT_FIRE), "20");
}

TEST(a_break_for_the_whole_seat_leaves_the_default_defence)
{
    approach("");
    ANSWER("no breaks\nbreak when plasma <= 1", "Marten: launch A");
    EXPECT_HAS(window(), "break");
    ANSWER("", "");
    EXPECT_NUMBER(count_of(EVENT_FIRE), 4);
}

TEST(a_ship_s_name_comes_before_any_other_meaning)
{
    DUEL("", RED("Pike", "2201/D", TUBE(s)), BLUE("Torpedo", "2205/A"),
         BLUE("Torpedo On", "2206/A"));
    TURN("", "", "Pike: bolt A at Torpedo on 3", "");
    EXPECT_NUMBER(shield_lost("Torpedo", 1), 15);
    EXPECT_HAS(scenario_fault(duel_scenario(
                   "", (const TestShip[]){RED("P1", "0101/A"), BLUE("Mark", "0202/A"), {0}})),
               "would mean a torpedo");
}

TEST(there_is_a_limit_to_the_orders_of_one_window)
{
    Text text = {arena};
    for (int line = 0; line < 4001; line++)
        text_add(&text, "clear\n");
    approach("");
    EXPECT_HAS(fault_in("red", text_string(&text)), "4001: this is past the 4000 orders");
}
