// Boarding in the ordinary way, and by transmitter: uses 1 and 2, and the transporter.
#include "unit/full_thrust/table.h"

#define PLOT "[1 plot red]\nSender: "
#define SENDER(grade, class) RED("Sender", 0, 0, FC(1) TRANSMITTER(grade, class) HOLD(cargo, 3))
#define MARK(y, ...) BLUE("Mark", 0, y, .mass = 80, .hull = 8, __VA_ARGS__)

TEST(factors_come_from_hull_left_and_troop_holds)
{
    TABLE("", RED("A", .mass = 80, .hull = 16), RED("B", .mass = 80, .hull = 24),
          RED("Trooper", 0, 0, HOLD(troop, 14), .mass = 80, .hull = 16,
              .placed = ",'damage':{'hull':1}"),
          BLUE("Trader", .mass = 80, .hull = 29, .design = ",'merchant':true"));
    EXPECT(factors("A") == 4 && factors("B") == 6 && factors("Trooper") == 45 &&
           factors("Trader") == 2);
}

TEST(ordinary_boarding_needs_range_speed_and_course_matched)
{
    static const int CASES[][4] = {{6, 4, 6, 1}, {5, 3, 3, 1}, {7, 5, 3, 1}, {4, 4, 3, 0},
                                   {8, 4, 3, 0}, {6, 2, 3, 0}, {6, 4, 7, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        // Both start so as to end that far apart.
        Point start = point_toward((Point){0, -CASES[i][2] * MU}, CASES[i][1], -CASES[i][0] * MU);
        Point mark = point_toward((Point){0}, 4, -6 * MU);
        TABLE("",
              RED("Sender", start.x / 1000.0, start.y / 1000.0, .course = CASES[i][1],
                  .speed = CASES[i][0]),
              BLUE("Mark", mark.x / 1000.0, mark.y / 1000.0, .course = 4, .speed = 6, .mass = 80,
                   .hull = 8));
        PLAY(PLOT "board Mark with 5", 3);
        EXPECT_TEXT(owner("Mark"), CASES[i][3] ? "red" : "blue");
    }
    EXPECT_HAS(fault_in("red", "Sender: board Mark with 26"), "25 boarding factors left");
}

TEST(the_lower_total_loses_a_factor_and_the_beaten_bring_half_home)
{
    TABLE("", RED("Sender", .mass = 80, .hull = 16), MARK(3, .speed = 0));
    PLAY(PLOT "board Mark with 4", 2, 5, 1, 3, 6, 6, 1, 1, 1, 6, 6, 1);
    EXPECT_NUMBER(event(EVENT_MELEE, 1)->attackers, 3);
    EXPECT(factors("Sender") == 2 && factors("Mark") == 2 && battle()->parties.count == 0);
}

TEST(a_fight_that_stays_level_ends)
{
    TABLE("", RED("Sender"), MARK(3, .speed = 0));
    PLAY(PLOT "board Mark with 2", 4);
    EXPECT_NUMBER(count_events(EVENT_REPULSE), 1);
}

TEST(mt6_boarders_go_straight_aboard_only_where_there_is_no_thrust)
{
    TABLE("", SENDER(enhanced, 3),
          MARK(20, .systems = PDS(2) FC(1) BEAM(2), .course = 6, .placed = LOST("drive")),
          BLUE("Lively", 3, 20), BLUE("Dock", 6, 20, .design = ",'installation':true"),
          BLUE("Dead Dock", 9, 20, .design = ",'installation':true", .placed = LOST("drive")));
    EXPECT_HAS(fault_of(PLOT "transmit MT1 boarders 4 aboard Lively"),
               "drive works, so it is no safe locus (MT6)");
    EXPECT_HAS(fault_of(PLOT "transmit MT1 boarders 4 aboard Dock"), "station-keeping");
    EXPECT_HAS(fault_of(PLOT "transmit MT1 boarders 7 aboard Mark"), "2 a MASS (MT1)");
    EXPECT_TEXT(fault_of(PLOT "transmit MT1 boarders 6 aboard Dead Dock"), "");
    PLAY(PLOT "transmit MT1 boarders 6 aboard Mark\n[1 plot blue]\nstanding fire auto", 4);
    EXPECT_TEXT(owner("Mark"), "red");
    EXPECT(factors("Mark") == 6 && factors("Sender") == 19);
    EXPECT(count_events(EVENT_ASSIGN) == 0 && count_events(EVENT_FIRE) == 0);
    EXPECT_TEXT(fault_in("red", "Mark: hold"), "");
}

TEST(board_drifting_admits_a_target_that_spent_no_thrust)
{
    for (int thrusts = 0; thrusts <= 1; thrusts++) {
        TABLE(OPTION("board-drifting", "on"), SENDER(enhanced, 3), MARK(20, .speed = 1),
              BLUE("Far", 0, 500));
        PLAY(text_format(arena,
                         PLOT "transmit MT1 boarders 6 aboard Mark\n[1 plot blue]\nMark: +%d",
                         thrusts),
             4);
        EXPECT_TEXT(owner("Mark"), thrusts ? "blue" : "red");
        EXPECT_NUMBER(factors("Sender"), thrusts ? 25 : 19);
    }
}

TEST(mt5_a_load_for_a_ship_that_has_moved_out_of_reach_stays_where_it_was)
{
    TABLE("", SENDER(enhanced, 3), MARK(20, .speed = 5, .placed = LOST("drive")));
    EXPECT_HAS(warnings_in("red", "Sender: transmit MT1 boarders 6 aboard Mark"), "(MT5)");
    PLAY(PLOT "transmit MT1 boarders 6 aboard Mark", 1);
    EXPECT(factors("Sender") == 25 && event(EVENT_FAIL, 0)->reason == REASON_REACH);
}

TEST(suit_boarders_lose_a_factor_to_each_kill_and_parties_fight_as_one)
{
    TABLE("", SENDER(enhanced, 2), RED("Second", 1, 0, FC(1) TRANSMITTER(enhanced, 2)),
          MARK(10, .systems = PDS(1), .speed = 10), BLUE("Far", 0, 500));
    PLAY(
        PLOT
        "transmit MT1 boarders 3 to 0,20\nSecond: transmit MT1 boarders 3 to 1,20\n[1 defend blue]",
        4);
    EXPECT_NUMBER(event(EVENT_ASSAULT, 0)->attackers, 5);
    EXPECT_TEXT(owner("Mark"), "red");
}

TEST(the_beaten_and_the_lost_are_adrift_until_they_are_received)
{
    TABLE("", SENDER(enhanced, 2), BLUE("Mark", 0, 20, FC(1) TRANSMITTER(enhanced, 2)));
    PLAY(PLOT
         "transmit MT1 boarders 3 to 0,20\n[2 plot red]\nSender: transmit MT1 boarders 4 to 0,5",
         4);
    EXPECT(battle()->parties.items[0].factors == 2 && battle()->parties.items[1].factors == 4);
    EXPECT_HAS(fault_in("blue", "Mark: receive MT1 A1"), "an enemy's");
    EXPECT_HAS(fault_in("red", "Sender: receive MT1 A3"), "no party A3");
    PLAY("[3 plot red]\nSender: receive MT1 A1", 4);
    EXPECT(factors("Sender") == 20 && battle()->parties.items[0].factors == 0);
}

TEST(a_transporter_beams_onto_a_manoeuvring_ship_but_moves_no_weapon)
{
    TABLE("",
          RED("Sender", 0, 0,
              FC(2) TRANSMITTER(transporter, 2) TRANSMITTER(transporter, 3) SHORT_RANGE(2)
                  GENERATOR(2) MINELAYER(3)),
          MARK(30, .speed = 2), BLUE("Far", 0, 500));
    EXPECT_HAS(fault_of(PLOT "transmit MT1 salvo 1 to 0,30"), "no weapons except mines");
    EXPECT_HAS(fault_of(PLOT "transmit MT1 plasma 1 to 0,30"), "no weapons except mines");
    EXPECT_HAS(fault_of(PLOT "transmit MT2 boarders 2 aboard Mark"), "carries no people");
    PLAY(PLOT "transmit MT1 boarders 4 aboard Mark; transmit MT2 mines 3 to 0,20\n[1 plot "
              "blue]\nMark: P1+2",
         4);
    EXPECT_TEXT(owner("Mark"), "red");
    EXPECT_NUMBER(battle()->mines.count, 3);
}

TEST(screens_stop_a_transporter_as_the_option_says)
{
    static const struct {
        const char *option, *screen, *owner;
        int face;
    } CASES[] = {{"", SCREEN(1), "blue", 6},
                 {OPTION("transporter-screens", "ignore"), SCREEN(2), "red", 1},
                 {OPTION("transporter-screens", "roll"), SCREEN(1), "red", 4},
                 {OPTION("transporter-screens", "roll"), SCREEN(1), "blue", 3},
                 {OPTION("transporter-screens", "roll"), SCREEN(2), "blue", 4}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        TABLE(CASES[i].option, SENDER(transporter, 2), MARK(30, .systems = CASES[i].screen));
        PLAY(PLOT "transmit MT1 boarders 4 aboard Mark", CASES[i].face);
        EXPECT_TEXT(owner("Mark"), CASES[i].owner);
    }
}

#define MARL                                                                                       \
    ",'victory':{'turns':4,'score':['sites','cargo'],'cargo_points':7},'planets':[{'name':'Marl'," \
    "'at':[0,20],'radius':4,"                                                                      \
    "'sites':[{'name':'Dome','at':[0,16],'seat':'blue','garrison':2,'cargo':9,'points':50},"       \
    "{'name':'Reef','at':[4,20],'dry':false,'seat':'blue','points':30}]}]"

TEST(troops_take_a_dry_site_and_cargo_comes_up_to_be_scored)
{
    TABLE(MARL, SENDER(enhanced, 4), BLUE("Far", 0, 500));
    EXPECT_HAS(fault_of(PLOT "transmit MT1 troops 4 to Reef"), "not dry ground");
    EXPECT_HAS(fault_of(PLOT "transmit MT1 troops 4 to 0,16"), "need a safe locus (MT6)");
    EXPECT_HAS(fault_of(PLOT "transmit MT1 troops 4 to Doem"), "did you mean \"Dome\"");
    EXPECT_HAS(fault_of(PLOT "receive MT1 cargo 2 from Dome"), "capture it first");
    PLAY(PLOT "transmit MT1 troops 6 to Dome", 4);
    const Site *dome = &battle()->sites.items[0];
    EXPECT(dome->seat == 0 && dome->garrison == 6 && factors("Sender") == 19);
    EXPECT_HAS(fault_in("red", "Sender: receive MT1 cargo 4 from Dome"), "room for MASS 3");
    EXPECT_HAS(fault_in("red", "Sender: receive MT1 troops 7 from Dome"), "Dome has 6 factors");
    PLAY("[2 plot red]\nSender: receive MT1 cargo 3 from Dome\n[3 plot red]\nSender: receive MT1 "
         "troops 4 from Dome\n"
         "[4 plot red]\nSender: transmit MT1 cargo 1 to Dome",
         4);
    dome = &battle()->sites.items[0];
    EXPECT(dome->garrison == 2 && dome->cargo == 7 && factors("Sender") == 23);
    EXPECT(event(EVENT_SCORE, 0)->count == 64 && event(EVENT_SCORE, 1)->count == 30);
    EXPECT_TEXT(window(), "Victory goes to red, on points.");
}

TEST(troops_and_cargo_pass_between_friends_at_any_thrust_and_never_to_an_enemy)
{
    TABLE("", SENDER(enhanced, 3), RED("Mule", 0, 10, HOLD(cargo, 5), .placed = ",'cargo':5"),
          BLUE("Mark", 0, 20));
    EXPECT_HAS(fault_of(PLOT "transmit MT1 troops 2 to Mark"), "is an enemy");
    EXPECT_HAS(fault_of(PLOT "transmit MT1 cargo 1 to Mule"), "room for MASS 0");
    PLAY(PLOT "receive MT1 cargo 2 from Mule\nMule: +4\n[2 plot red]\nSender: transmit MT1 troops "
              "5 to Mule",
         1);
    EXPECT(ship("Sender")->cargo == 2 && ship("Mule")->cargo == 3 && factors("Mule") == 30);
}

TEST(troops_cannot_be_both_under_a_counter_and_taken_off_by_a_friend)
{
    TABLE("", SENDER(enhanced, 3), RED("Friend", 0, -5, FC(1) TRANSMITTER(enhanced, 3)),
          BLUE("Far", 0, 500));
    PLAY(PLOT "transmit MT1 boarders 6 to 0,20\nFriend: receive MT1 troops 6 from Sender", 1);
    EXPECT(factors("Friend") == 25 && factors("Sender") == 19);
}

TEST(no_fight_is_larger_than_the_limit)
{
    TABLE("", RED("Sender", 0, 0, HOLD(troop, 1000), .mass = 2000, .hull = 200),
          BLUE("Mark", 0, 2, HOLD(troop, 1000), .mass = 2000, .hull = 200));
    PLAY(PLOT "board Mark", 4);
    EXPECT_NUMBER(event(EVENT_MELEE, 0)->dice.count, 2L * MOST_FACTORS);
}
