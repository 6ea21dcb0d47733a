// Who is asked what, and what happens for those who are not.
#include "rules/full_thrust/full_thrust.h"
#include "rules/play.h"
#include "unit/full_thrust/table.h"

static void set_duel(void)
{
    TABLE("",
          RED("Sender", 0, 0,
              FC(3) BEAM(2) TRANSMITTER(enhanced, 2) SHORT_RANGE(4)
                  SYSTEM("submunition", ",'arcs':['F']")),
          BLUE("Near", 0, 10, PDS(2) BEAM_1 FC(1), 6), BLUE("Other", 4, 10, PDS(1)));
}

TEST(windows_with_no_choice_are_skipped)
{
    TABLE("", RED("A", 0, 0, FC(1) BEAM(2) PDS(1)), BLUE("B", 0, 90, FC(1) BEAM(2)));
    Progress progress =
        play_step(arena, &FULL_THRUST, state, &(Step){.dice = dice_seeded(arena, 1)});
    EXPECT_NUMBER(progress.skipped.count, 3);
    EXPECT_TEXT(window(), "2 plot red blue");
}

TEST(only_seats_with_a_choice_are_due)
{
    set_duel();
    PLAY("[1 plot red]\nSender: transmit MT1 salvo 1 to 0,10", 1);
    EXPECT_TEXT(window(), "1 allocate red");
    EXPECT_HAS(fault_in("red", "Sender: +1"), "belongs in the plot window");
    PLAY("[1 allocate red]", 1);
    EXPECT_TEXT(window(), "1 defend blue");
}

TEST(without_an_order_a_ship_holds_fire)
{
    set_duel();
    PLAY("[1 plot red]", 4);
    EXPECT_HAS(warnings_in("red", ""), "will hold fire");
    PLAY("[1 fire red]", 4);
    EXPECT_NUMBER(count_events(EVENT_FIRE), 0);
}

TEST(standing_orders_make_a_turn_one_exchange_until_undone)
{
    set_duel();
    PLAY("[1 plot red]\nstanding all auto\nSender: transmit MT1 salvo 1 to 0,10\n[1 plot "
         "blue]\nstanding all auto",
         4);
    EXPECT_TEXT(window(), "2 plot red blue");
    EXPECT_HAS(story(), "Near assigns PDS1 and PDS2 to T1");
    EXPECT_HAS(story(), "Sender fires at Near");
    EXPECT(ft_system_works(mount("Sender", "SMP1")));
    PLAY("[2 plot red]\nstanding fire ask", 4);
    EXPECT_TEXT(window(), "2 fire red");
}

static const char EARLY[] = "[1 plot red]\n%s\nSender: transmit MT1 salvo 1 to 0,10 for Other\n"
                            "Sender: fire SMP1 at Other\n[1 plot blue]\nstanding all auto\n"
                            "Other: hold defence\nNear: defend T1 with B1\n%s";

TEST(early_orders_count_under_auto_or_when_no_answer_comes)
{
    for (int automatic = 0; automatic <= 1; automatic++) {
        set_duel();
        PLAY(text_format(arena, EARLY, automatic ? "standing all auto" : "", "[1 fire blue]"), 1);
        EXPECT_HAS(story(), "T1 is aimed at Other.\nNear assigns B1 to T1.\nT1 is turned over");
        EXPECT_HAS(story(), "Sender fires at Other");
        EXPECT_NUMBER(count_events(EVENT_FIRE), 1);
    }
}

TEST(an_answer_replaces_early_orders)
{
    set_duel();
    EXPECT_HAS(warnings_in("red", "Sender: hold; fire all at Near"),
               "you will still be asked in the fire window");
    PLAY(text_format(arena, EARLY, "", "[1 allocate red]\n[1 fire red]"), 1);
    EXPECT_HAS(story(), "T1 is aimed at Near");
    EXPECT_NUMBER(count_events(EVENT_FIRE), 0);
}

TEST(a_part_holds_only_what_belongs_in_it)
{
    set_duel();
    Part part = {
        0, OPEN_PART,
        "Sender: +1\nSender: fire all at Near\nNear: +1\nSender: transmit MT1 salvo 1 to 0,10"};
    play_step(arena, &FULL_THRUST, state, &(Step){{&part, 1}, dice_seeded(arena, 1)});
    EXPECT(ship("Sender")->speed == 1 && ship("Near")->speed == 0 && battle()->markers.count == 0);
    EXPECT_TEXT(window(), "1 fire red blue");
}

TEST(teams_share_a_side_and_a_seat_with_no_ships_is_not_waited_for)
{
    table_set(json(
        "{'rules':'full-thrust','designs':[{'name':'D','mass':20,'hull':2,'thrust':2,'systems':"
        "[" FC(1) BEAM(
            2) "]}],"
               "'seats':[{'name':'a','team':'x','ships':[{'name':'A','design':'D','at':[0,0],'"
               "course':12}]},"
               "{'name':'b','team':'X','ships':[{'name':'B','design':'D','at':[0,5],'course':12}]},"
               "{'name':'c','ships':[{'name':'C','design':'D','at':[0,9],'course':6}]}]}"));
    EXPECT_HAS(fault_of("[1 fire a]\nA: fire all at B"), "on your own side");
    PLAY("[1 fire c]\nC: fire all at B", 4);
    EXPECT_TEXT(window(), "2 plot a c");
    PLAY("[2 fire a]\nA: fire all at C", 4);
    EXPECT_NUMBER(FULL_THRUST.wait(arena, state).winners, 3);
}

TEST(a_report_has_the_story_the_records_a_map_and_orders_to_edit)
{
    table_set(json_file("examples/picket.json"));
    PLAY("[1 plot red]\nValiant: transmit MT1 salvo 2 to 0,21\n[1 allocate red]", 4);
    const char *report = report_for("blue");
    EXPECT_HAS(report, "red rolls [1], blue rolls [1]");
    EXPECT_HAS(report, "Hull 27 of 27: ooooo*o / oooo*oo / ooo*ooo / oo*oo*");
    EXPECT_HAS(report, "Bv");
    EXPECT_HAS(report, "(T1)");
    EXPECT_HAS(report, "[1 defend blue]\nBrigand: defend T1 with PDS1 PDS2\n");
}
