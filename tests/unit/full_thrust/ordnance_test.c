#include "unit/full_thrust/table.h"

#define SALVO "[1 plot red]\nArcher: launch SML1 to 0,20\n[1 defend blue]\n"
#define PLASMA "[1 plot red]\nArcher: launch PBL1 to 0,20\n[1 defend blue]\n"
#define ARCHER RED("Archer", 0, 0, FC(1) LAUNCHER(1) BOLT(4))

TEST(kills_come_off_the_missiles_that_lock_on)
{
    TABLE("", ARCHER, BLUE("Mark", 0, 20, PDS(1)));
    PLAY(SALVO, 6, 1, 2, 1);
    EXPECT_NUMBER(hull_lost("Mark"), 0);

    TABLE("", ARCHER, BLUE("Mark", 0, 20, BEAM_1 BEAM_1, .armour = 4));
    PLAY(SALVO "Mark: defend M1 with B1 B2", 4, 6, 2, 5, 3, 1, 3, 6, 1);
    EXPECT_NUMBER(ship("Mark")->armour, 0);
    EXPECT_NUMBER(hull_lost("Mark"), 9);
}

TEST(a_pds_kills_two_on_a_six_and_rolls_again)
{
    TABLE("", ARCHER, BLUE("Mark", 0, 20, PDS(3)));
    PLAY(SALVO, 4, 6, 3, 6, 6, 5, 1);
    EXPECT_NUMBER(event(EVENT_DEFEND, 0)->count, 1);
    EXPECT_NUMBER(event(EVENT_DEFEND, 1)->count, 2);
    EXPECT_NUMBER(event(EVENT_DEFEND, 2)->count, 5);
}

TEST(a_salvo_takes_the_nearest_enemy_within_6_or_is_lost)
{
    TABLE("", ARCHER, RED("Friend", 0, 20), BLUE("Further", 0, 25), BLUE("Nearer", 4, 20));
    PLAY(SALVO, 2);
    EXPECT(hull_lost("Nearer") == 4 && hull_lost("Further") == 0 && hull_lost("Friend") == 0);
    TABLE("", ARCHER, BLUE("Mark", 0, 26.02, PDS(1)));
    PLAY(SALVO, 2);
    EXPECT_HAS(story(), "M1 has no enemy ship in reach");
    EXPECT_HAS(fault_in("red", "Archer: launch SML1 to 0,20"), "no standard salvo left");
}

TEST(screens_discard_the_high_faces_of_a_bolt_which_burns_friends_too)
{
    TABLE("", ARCHER, RED("Friend", 5, 20), BLUE("Bare", 0, 20, PDS(3)),
          BLUE("One", 0, 22, SCREEN(1)), BLUE("Two", 0, 26, SCREEN(2)), BLUE("Clear", 0, 27));
    EXPECT_HAS(warnings_in("red", "Archer: launch PBL1 to 0,20"),
               "your own Friend will end its move inside");
    PLAY(PLASMA, 6, 5, 2, 1, 1, 1, 6, 5, 3, 6, 5, 3, 6, 5, 3, 1);
    EXPECT_NUMBER(event(EVENT_BURST, 0)->count, 3);
    EXPECT_NUMBER(hull_lost("Friend"), 3);
    EXPECT_NUMBER(hull_lost("Bare"), 14);
    EXPECT_NUMBER(hull_lost("One"), 8);
    EXPECT_NUMBER(hull_lost("Two"), 3);
    EXPECT_NUMBER(hull_lost("Clear"), 0);
    EXPECT_HAS(fault_in("red", "Archer: launch PBL1 to 0,20"), "recharging");
    EXPECT_TEXT(fault_of("[3 plot red]\nArcher: launch PBL1 to 0,20"), "");
}

TEST(a_bolt_kills_missiles_in_its_burst_and_both_make_one_attack)
{
    TABLE("", ARCHER, BLUE("Mark", 0, 20, .mass = 40, .hull = 20));
    PLAY("[1 plot red]\nArcher: launch SML1 PBL1 to 0,20", 2, 2, 1, 1, 1, 1, 1, 1, 6, 3, 1);
    EXPECT_NUMBER(event(EVENT_LOCK_ON, 0)->count, 2);
    EXPECT_NUMBER(hull_lost("Mark"), 10);
    EXPECT_NUMBER(count_events(EVENT_THRESHOLD), 1);
}

TEST(launches_need_range_arc_a_load_and_a_fire_control)
{
    TABLE("", ARCHER, RED("Blind", 0, 0, LAUNCHER(1)),
          RED("Long", 0, 0,
              FC(1) SYSTEM("salvo-launcher", AHEAD) SYSTEM("salvo-magazine", ",'extended':1")
                  SYSTEM("salvo-rack", AHEAD)),
          BLUE("Mark", 0, 90));
    EXPECT_HAS(fault_in("red", "Archer: launch SML1 to 0,25"), "SML1 reaches 24");
    EXPECT_HAS(fault_in("red", "Archer: launch PBL1 to 0,31"), "PBL1 reaches 30");
    EXPECT_HAS(fault_in("red", "Archer: launch SML1 to 10 at 5"), "covers FP/F/FS");
    EXPECT_HAS(fault_in("red", "Blind: launch SML1 to 0,5"), "no working fire control");
    EXPECT_HAS(fault_in("red", "Long: launch SML1 to 0,5"), "write \"extended\"");
    PLAY("[1 plot red]\nLong: launch SML1 extended to 0,36; launch SMR1 to 0,24", 1);
    EXPECT_NUMBER(count_events(EVENT_LAUNCH), 2);
    EXPECT_HAS(fault_in("red", "Long: launch SMR1 to 0,5"), "SMR1 is spent");
}

TEST(each_adfc_lends_pds_to_one_friend_within_6)
{
    TABLE("", RED("Archer", 0, 0, FC(1) LAUNCHER(2) SYSTEM("salvo-launcher", AHEAD)),
          BLUE("Left", -5, 20), BLUE("Right", 5, 20), BLUE("Escort", 0, 22, ADFC PDS(2) BEAM_1),
          BLUE("Plain", 0, 23, PDS(1)), BLUE("Distant", 0, 40, ADFC PDS(1)));
    PLAY("[1 plot red]\nArcher: launch SML1 to -6,20; launch SML2 to 6,20", 1);
    EXPECT_HAS(fault_in("blue", "Plain: defend M1 with PDS1"), "has no ADFC");
    EXPECT_HAS(fault_in("blue", "Distant: defend M1 with PDS1"), "within 6 mu");
    EXPECT_HAS(fault_in("blue", "Escort: defend M1 with B1"), "a beam defends only its own ship");
    EXPECT_HAS(fault_in("blue", "Escort: defend M1 with PDS1\nEscort: defend M2 with PDS2"),
               "2: M2");
    EXPECT_HAS(fault_in("blue", "Escort: defend M1 with 3 PDS"), "only 2 PDS free");
    EXPECT_HAS(fault_in("blue", "Escort: defend M3"),
               "there is no threat \"m3\"; expected M1 or M2");
    PLAY("[1 defend blue]\nEscort: defend against M1 with 2 PDS", 4, 4, 3, 1);
    EXPECT_NUMBER(event(EVENT_LOCK_ON, 0)->count, 1);
}

TEST(by_default_pds_are_dealt_to_counters_first_and_beams_are_kept)
{
    TABLE("", RED("Archer", 0, 10, FC(2) LAUNCHER(1) TRANSMITTER(basic, 1) SHORT_RANGE(1)),
          BLUE("Mark", 0, 20, PDS(3) BEAM_1 FC(1), 6));
    PLAY("[1 plot red]\nArcher: launch SML1 to 0,20; transmit MT1 salvo 1 to 0,20\n[1 defend blue]",
         1);
    EXPECT_HAS(story(), "Mark assigns PDS2 to M1.\nMark assigns PDS1 and PDS3 to T1.");
    EXPECT_TEXT(fault_in("blue", "Mark: fire B1 at Archer"), "");
}

TEST(a_beam_that_defends_cannot_fire_and_hold_uses_nothing)
{
    TABLE("", RED("Archer", 0, 10, FC(1) LAUNCHER(2)),
          BLUE("Mark", 0, 20, PDS(1) BEAM_1 BEAM_1 FC(1), 6));
    EXPECT_HAS(fault_of(SALVO "Mark: defend M1 with B1\n[1 fire blue]\nMark: fire B1 at Archer"),
               "B1 has already acted");
    PLAY(SALVO "Mark: hold", 1);
    EXPECT_NUMBER(count_events(EVENT_ASSIGN), 0);
}
