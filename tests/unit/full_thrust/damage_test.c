#include "rules/full_thrust/play/damage.h"
#include "unit/full_thrust/table.h"

#define FIRE(turn, gun) "[" #turn " fire red]\nGunner: fire " gun " at Mark"

static void set_mark(const char *systems, int thrust)
{
    TABLE("", RED("Gunner", 0, 0, FC(1) BEAM(7) BEAM(3), .mass = 600),
          BLUE("Mark", 0, 5, systems, .mass = 60, .hull = 12, .thrust = thrust));
}

TEST(two_rows_in_one_attack_bring_one_harder_check)
{
    set_mark(FC(2), 4);
    PLAY(FIRE(1, "B1"), 4, 4, 4, 4, 4, 4, 4, 3, 4, 1);
    EXPECT_NUMBER(count_events(EVENT_THRESHOLD), 1);
    EXPECT_NUMBER(event(EVENT_THRESHOLD, 0)->needed, 4);
    EXPECT(ft_system_works(mount("Mark", "FC1")) && !ft_system_works(mount("Mark", "FC2")));
    PLAY(FIRE(2, "B2"), 4, 4, 4, 1);
    EXPECT_NUMBER(event(EVENT_THRESHOLD, 0)->count, 3);
    EXPECT_NUMBER(event(EVENT_THRESHOLD, 0)->needed, 4);
    EXPECT_NUMBER(count_events(EVENT_CHECK), 2);
}

TEST(single_rows_check_on_6_then_5_then_4)
{
    set_mark("", 4);
    for (int turn = 1; turn <= 3; turn++) {
        PLAY(text_format(arena, "[%d fire red]\nGunner: fire B2 at Mark", turn), 4, 4, 4, 1);
        EXPECT_NUMBER(event(EVENT_THRESHOLD, 0)->needed, 7 - turn);
    }
}

TEST(a_drive_is_halved_then_lost_and_thrust_1_dies_at_once)
{
    set_mark("", 5);
    PLAY(FIRE(1, "B2"), 4, 4, 4, 6, 1);
    EXPECT_NUMBER(ft_thrust(ship("Mark")), 2);
    PLAY(FIRE(2, "B2"), 4, 4, 4, 6, 1);
    EXPECT_NUMBER(ft_thrust(ship("Mark")), 0);
    set_mark("", 1);
    PLAY(FIRE(1, "B2"), 4, 4, 4, 6, 1);
    EXPECT_NUMBER(ft_thrust(ship("Mark")), 0);
}

TEST(each_screen_generator_is_checked_and_a_lost_magazine_loses_its_salvos)
{
    set_mark(SCREEN(2) SHORT_RANGE(3), 4);
    PLAY(FIRE(1, "B2"), 5, 5, 5, 1, 6, 6, 1);
    EXPECT_NUMBER(ft_screen_level(ship("Mark")), 1);
    PLAY("[2 fire blue]\nMark: repair SRM1 with 2", 6);
    EXPECT(ft_system_works(mount("Mark", "SRM1")));
    EXPECT_NUMBER(mount("Mark", "SRM1")->stock, 0);
}

static void set_wreck(void)
{
    TABLE("",
          RED("Wreck", 0, 0, BEAM(2) BEAM(3) FC(1), .mass = 100, .hull = 30,
              .placed = ",'damage':{'systems':['B1','B2','FC1','drive']}"),
          BLUE("Far", 0, 500));
}

TEST(three_parties_need_4_and_two_need_5)
{
    set_wreck();
    PLAY("[1 fire red]\nWreck: repair FC1 with 3; repair B1 with 2", 4);
    EXPECT(ft_system_works(mount("Wreck", "FC1")) && !ft_system_works(mount("Wreck", "B1")));
    EXPECT_NUMBER(event(EVENT_REPAIR, 1)->needed, 5);
    EXPECT_NUMBER(count_events(EVENT_REPAIR), 2);
}

TEST(left_alone_parties_mend_the_drive_then_fire_control_then_the_dearest)
{
    set_wreck();
    EXPECT_HAS(fault_of("[1 fire red]\nWreck: repair B1; repair B2 with 3"),
               "6 repair parties, and Wreck has 5");
    EXPECT_HAS(fault_of("[1 fire red]\nWreck: repair B1 with 4"), "from 1 to 3");
    PLAY("[1 fire red]", 5);
    EXPECT_NUMBER(ft_thrust(ship("Wreck")), 2);
    EXPECT(ft_system_works(mount("Wreck", "FC1")));
    PLAY("[2 fire red]", 5);
    EXPECT_NUMBER(ft_thrust(ship("Wreck")), 4);
    EXPECT(ft_system_works(mount("Wreck", "B2")) && !ft_system_works(mount("Wreck", "B1")));
    EXPECT_HAS(fault_of("[3 fire red]\nWreck: repair B2"), "not damaged");
}

TEST(after_the_last_turn_the_side_that_did_most_harm_wins)
{
    TABLE(",'victory':{'turns':2}", RED("Scratched", .placed = ",'damage':{'hull':1}"),
          BLUE("Crippled", 0, 500, .placed = ",'damage':{'hull':50}"));
    PLAY("[1 plot red]", 1);
    EXPECT_TEXT(window(), "2 plot red blue");
    PLAY("[2 plot red]", 1);
    EXPECT_TEXT(window(), "Victory goes to red, on points.");
    int points = ft_points(&ship("Crippled")->design);
    EXPECT_NUMBER(event(EVENT_SCORE, 0)->count, points / 2);
    EXPECT_NUMBER(event(EVENT_SCORE, 1)->count, points / 4);
}
