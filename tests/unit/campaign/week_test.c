// Routes, meetings, capture, income and victory.
#include <string.h>

#include "platform/files.h"
#include "unit/campaign/small_war.h"

#define RED_CUTTER FORCE("First", "Aster", VESSEL("Valiant", "Cutter"))
#define BLUE_CUTTER FORCE("Raiders", "Brack", VESSEL("Brigand", "Cutter"))

TEST(the_frontier_example_comes_out_as_its_comments_say)
{
    table_set(json_file("examples/frontier.json"));
    PLAY(file_read_text(arena, "examples/frontier.orders", 1 << 16, "test", &(Error){0}), 4);
    EXPECT_TEXT(window(), "4 orders red blue green");
    EXPECT_TEXT(seen("red", "treasury"), "610");
    EXPECT_TEXT(seen("blue", "treasury"), "550");
    EXPECT_TEXT(seen("green", "treasury"), "427");
    EXPECT_TEXT(seen("blue", "forces/Raiders/ships/Brigand/hull"), "15");
    EXPECT_TEXT(seen("blue", "forces/Raiders/ships/Brigand/armour"), "0");
    EXPECT_HAS(seen("red", "forces/First/ships/Valiant/systems"), "'salvos':3");
    EXPECT_HAS(seen("blue", "systems/Tarn"),
               "'owner':null,'seen':1,'contacts':[{'seat':'red','escorts':0,'cruisers':1,"
               "'capitals':0}]");
    EXPECT_TEXT(seen("red", "systems/Tarn/owner"), "red");
    EXPECT_TEXT(seen("green", "forces/Vesper/at"), "Mire");
    EXPECT(!strstr(seen("blue", ""), "Heron") && !strstr(seen("blue", ""), "Vesper"));
}

TEST(a_leg_takes_a_week_for_six_hexes_and_cannot_be_recalled)
{
    WAR(RED_CUTTER);
    PLAY("[1 orders red]\nFirst: move to Far, then Tarn", 1);
    EXPECT_TEXT(seen("red", "forces/First/at"), "null");
    EXPECT_TEXT(seen("red", "forces/First/route"),
                "[{'system':'Far','week':3},{'system':'Tarn','week':5}]");
    EXPECT_HAS(warnings_in("red", "First: hold"), "cannot be recalled");
    PLAY("[2 orders red]\nFirst: move to Aster\n[3 orders red]", 1);
    EXPECT_TEXT(seen("red", "forces/First/at"), "Far");
    EXPECT_TEXT(seen("red", "forces/First/route"), "[{'system':'Aster','week':6}]");
}

TEST(a_seat_that_sends_nothing_carries_on)
{
    WAR(RED_CUTTER);
    PLAY("[1 orders red]\nFirst: move to Tarn, then Mire; fight\n[3 orders blue]", 1);
    EXPECT_TEXT(seen("red", "forces/First/at"), "Mire");
    EXPECT_TEXT(seen("red", "forces/First/stance"), "fight");
    // Each pays from the week after it is taken, and stays red's when the force leaves.
    EXPECT_TEXT(seen("red", "treasury"), "960");
    EXPECT_TEXT(seen("red", "income"), "200");
}

TEST(forces_pass_each_other_on_a_leg_and_a_meeting_ends_a_route)
{
    WAR(FORCE("First", "Tarn", VESSEL("Valiant", "Cutter")),
        BLUE_CUTTER FORCE("Guard", "Brack", VESSEL("Warden", "Skiff")));
    PLAY("[1 orders red]\nFirst: move to Brack, then Far\n[1 orders blue]\nRaiders: move to Tarn",
         1);
    EXPECT_TEXT(seen("red", "forces/First/route"), "[]");
    EXPECT_HAS(events_of("red"), "At Brack you sight blue: 1 escort.");
    EXPECT_TEXT(seen("blue", "systems/Tarn/owner"), "blue");
    EXPECT_HAS(events_of("blue"), "Brack pays nothing");
    EXPECT_TEXT(seen("blue", "income"), "0");
}

static void meet(const char *red, const char *blue, int die)
{
    WAR(FORCE("First", "Tarn", VESSEL("Valiant", "Titan")),
        FORCE("Raiders", "Tarn", VESSEL("Brigand", "Cutter") VESSEL("Corsair", "Skiff")));
    PLAY(text_format(arena, "[1 orders red]\nFirst: %s\n[1 orders blue]\nRaiders: %s", red, blue),
         die);
}

static const char *outcome(const char *red, const char *blue, int die)
{
    meet(red, blue, die);
    return text_format(arena, "%s %s %s", seen("red", "window"), seen("red", "forces/First/at"),
                       seen("blue", "forces/Raiders/at"));
}

TEST(each_pair_of_stances_has_its_result)
{
    EXPECT_TEXT(outcome("fight", "fight", 1), "plot Tarn Tarn");
    EXPECT_TEXT(outcome("fight", "stand off", 1), "plot Tarn Tarn");
    EXPECT_TEXT(outcome("fight", "withdraw", 6), "plot Tarn Tarn");
    EXPECT_TEXT(outcome("fight", "withdraw", 5), "orders Tarn null");
    EXPECT_TEXT(outcome("withdraw", "fight", 5), "orders null Tarn");
    EXPECT_TEXT(outcome("stand off", "stand off", 6), "orders Tarn Tarn");
    EXPECT_TEXT(outcome("stand off", "withdraw", 6), "orders Tarn null");
    EXPECT_TEXT(outcome("withdraw", "withdraw", 6), "orders null null");
}

TEST(a_condition_tests_the_enemy_that_is_seen)
{
    EXPECT_HAS(outcome("stand off", "fight, withdraw if capitals >= 1", 1), "Tarn null");
    EXPECT_HAS(outcome("stand off", "fight, withdraw if capitals > 1", 1), "plot");
    EXPECT_HAS(outcome("fight, withdraw if outnumbered", "stand off", 1), "null Tarn");
    EXPECT_HAS(outcome("stand off", "fight, withdraw if outnumbered", 1), "plot");
    EXPECT_HAS(outcome("withdraw, fight if escorts = 1, stand off if ships <= 2", "hold", 1),
               "plot");
    EXPECT_HAS(outcome("fight, stand off if cruisers < 2", "hold", 1), "orders Tarn Tarn");
}

TEST(a_side_takes_the_boldest_stance_of_its_forces)
{
    WAR(FORCE("First", "Tarn", VESSEL("Valiant", "Cutter"))
            FORCE("Second", "Tarn", VESSEL("Timid", "Skiff")),
        FORCE("Raiders", "Tarn", VESSEL("Brigand", "Cutter")));
    PLAY("[1 orders red]\nFirst: fight\nSecond: withdraw", 1);
    EXPECT_TEXT(seen("blue", "battles/Tarn/ships/Timid/status"), "active");
}

TEST(a_force_that_withdraws_is_out_of_reach_for_the_next_week)
{
    meet("fight", "withdraw", 1);
    EXPECT_TEXT(seen("red", "systems/Tarn/owner"), "red");
    EXPECT_TEXT(seen("blue", "systems/Tarn/owner"), "null");
    PLAY("[2 orders red]\nFirst: move to Brack", 6);
    EXPECT_TEXT(window(), "3 orders red blue green");
    EXPECT_TEXT(seen("blue", "forces/Raiders/at"), "Brack");
    EXPECT_TEXT(seen("blue", "systems/Brack/owner"), "red");
    // Now it has nowhere to go.
    PLAY("[3 orders red]", 1);
    EXPECT_HAS(events_of("blue"), "Raiders has no system to withdraw to, and stays at Brack.");
}

TEST(a_ship_that_cannot_jump_is_left_behind_and_caught)
{
    WAR(FORCE("First", "Tarn", VESSEL("Valiant", "Titan")),
        FORCE("Raiders", "Tarn", VESSEL("Brigand", "Cutter") VESSEL("Corsair", "Skiff")));
    system_of("Corsair", "FTL")->lost = 1;
    PLAY("[1 orders red]\nFirst: fight\n[1 orders blue]\nRaiders: withdraw", 1);
    EXPECT_TEXT(window(), "1.1 plot red blue");
    EXPECT_TEXT(seen("blue", "forces/Raiders/to"), "Brack");
    EXPECT_TEXT(seen("red", "battles/Tarn/ships/1/name"), "Corsair");
    EXPECT_TEXT(seen("red", "battles/Tarn/ships/2"), "missing");
}

TEST(only_an_armed_ship_takes_a_system)
{
    WAR(FORCE("First", "Tarn", VESSEL("Barge", "Hoy"))
            FORCE("Second", "Mire", VESSEL("Tub", "Hoy")),
        FORCE("Raiders", "Tarn", VESSEL("Brigand", "Skiff")));
    PLAY("[1 orders red]", 1);
    EXPECT_TEXT(seen("red", "systems/Mire/owner"), "null");
    EXPECT_TEXT(seen("red", "systems/Tarn/owner"), "blue");
}

TEST(a_scenario_may_ask_for_an_armed_ship_to_blockade)
{
    const char *hoy = FORCE("Raiders", "Aster", VESSEL("Tub", "Hoy"));
    WAR(RED_CUTTER, hoy);
    PLAY("[1 orders red]", 1);
    EXPECT_TEXT(seen("red", "income"), "0");
    WAR(RED_CUTTER, hoy, .terms = "'economy':{'blockade':'armed'},");
    PLAY("[1 orders red]", 1);
    EXPECT_TEXT(seen("red", "income"), "100");
}

TEST(a_truce_needs_both_and_war_takes_a_week)
{
    WAR(RED_CUTTER, BLUE_CUTTER);
    PLAY("[1 orders red]\ntruce blue\nFirst: move to Tarn; fight", 1);
    EXPECT_TEXT(seen("red", "truces"), "[]");
    EXPECT_TEXT(seen("blue", "truce_offers_received"), "['red']");
    PLAY("[2 orders blue]\ntruce red\nRaiders: move to Tarn\n[2 orders red]\nFirst: move to Brack",
         1);
    // Neither takes the other's system, nor stops its income.
    EXPECT_TEXT(seen("blue", "systems/Tarn/owner"), "red");
    EXPECT_TEXT(seen("blue", "income"), "100");
    PLAY("[3 orders blue]\nwar red\nRaiders: move to Brack; fight", 1);
    EXPECT_TEXT(window(), "4 orders red blue green");
    EXPECT_HAS(events_of("red"), "the truce with blue ends with this week");
    EXPECT_TEXT(seen("red", "truce_offers_made"), "[]");
    PLAY("[4 orders red]", 1);
    EXPECT_TEXT(window(), "4.1 plot red blue");
}

TEST(a_gift_arrives_after_everyone_has_paid)
{
    WAR(RED_CUTTER, BLUE_CUTTER);
    EXPECT_HAS(fault_of("[1 orders red]\ngive blue 500\n[1 orders blue]\ngive green 600"),
               "4: this gift would cost 600 points, and the treasury has 500 left");
    PLAY("[1 orders red]\ngive blue 50\ngive 20 points to green", 1);
    EXPECT_TEXT(seen("red", "treasury"), "530");
    EXPECT_TEXT(seen("blue", "treasury"), "650");
    EXPECT_TEXT(seen("green", "treasury"), "620");
}

TEST(a_seat_with_no_ship_and_no_base_is_out_and_the_last_side_wins)
{
    WAR(FORCE("First", "Cinder", VESSEL("Valiant", "Cutter")));
    PLAY("[1 orders red]", 1);
    EXPECT_TEXT(window(), "2 orders red blue");
    EXPECT_TEXT(seen(NULL, "seats/green/out"), "true");
    EXPECT_TEXT(seen("green", "systems/Cinder/owner"), "red");
    EXPECT_HAS(fault_in("red", "give green 5"), "green is out of the war");
    PLAY("[2 orders red]\nFirst: move to Brack\n[3 orders red]", 1);
    EXPECT_TEXT(window(), "Victory goes to red, the last side left.");
}

TEST(income_wins_and_then_ships_break_a_tie)
{
    WAR(RED_CUTTER, .terms = "'victory':{'income':160},");
    PLAY("[1 orders red]\nFirst: move to Tarn", 1);
    EXPECT_TEXT(window(), "2 orders red blue green");
    PLAY("[2 orders red]", 1);
    EXPECT_TEXT(window(), "Victory goes to red, with an income of 160.");

    WAR(FORCE("First", "Aster", VESSEL("Wren", "Skiff")), BLUE_CUTTER,
        .terms = "'victory':{'turns':2},");
    PLAY("[2 orders red]", 1);
    EXPECT_TEXT(window(), "Victory goes to blue, with an income of 100 and the stronger fleet.");

    WAR(RED_CUTTER, BLUE_CUTTER, .terms = "'victory':{'turns':1},");
    PLAY("[1 orders red]", 1);
    EXPECT_HAS(window(), "draw");
}

TEST(a_team_pools_its_income_and_leaves_an_ally_its_systems)
{
    WAR(FORCE("First", "Cinder", VESSEL("Valiant", "Cutter")), .red_more = "'team':'west',",
        .green_more = "'team':'west',", .terms = "'victory':{'income':200},");
    PLAY("[1 orders red]", 1);
    EXPECT_TEXT(seen("red", "result/winners"), "['red','green']");
    EXPECT_TEXT(seen("red", "systems/Cinder/owner"), "green");
}

TEST(a_scenario_may_change_the_economy)
{
    WAR(RED_CUTTER, .terms = "'economy':{'speed':20,'build_mass':60,'upkeep':10},");
    PLAY("[1 orders red]\nFirst: move to Far\nAster: build Cutter as Vesper", 1);
    EXPECT_TEXT(seen("red", "forces/First/at"), "Far");
    int points = ft_points(record_of("Vesper")->design);
    EXPECT_TEXT(seen("red", "treasury"), text_format(arena, "%d", 600 - points - 2 * points / 10));
}

TEST(the_history_for_charts_thins_out_but_spans_the_war)
{
    WAR(RED_CUTTER);
    PLAY("[71 orders red]", 1);
    EXPECT_TEXT(seen("red", "history/0/week"), "0");
    EXPECT_TEXT(seen("red", "history/1"),
                text_format(arena, "{'week':4,'income':100,'treasury':900,'points':%s,'systems':1}",
                            seen("red", "history/0/points")));
    EXPECT_TEXT(seen("red", "history/18/week"), "71");
}
