// The transmitter's uses 5 and 6, and SMITE.
#include "unit/full_thrust/table.h"

#define PLOT "[1 plot red]\nArk: "
#define ARK                                                                                        \
    RED("Ark", 0, 0, FC(1) TRANSMITTER(enhanced, 6) BAY(standard) HANGAR(6) MINELAYER(8),          \
        .speed = 2)

TEST(fighters_that_are_sent_neither_move_nor_attack_and_the_carrier_may_thrust)
{
    TABLE("", ARK, BLUE("Mark", 0, 22));
    EXPECT_HAS(fault_of(PLOT "transmit MT1 fighters BAY1 to 0,20\nArk/1: move to 0,22"),
               "makes no move");
    EXPECT_HAS(fault_of(PLOT "transmit MT1 fighters BAY1 to 0,25"), "out of range");
    PLAY(PLOT "P1+2; transmit MT1 fighters BAY1 to 0,20", 4);
    EXPECT_TEXT(place_of_group("Ark/1"), "0,20");
    EXPECT_NUMBER(hull_lost("Mark"), 0);
    PLAY("[2 plot red]", 4);
    EXPECT_NUMBER(hull_lost("Mark"), 6);
}

TEST(part_of_a_group_may_go_and_each_returns_only_to_its_own_bay)
{
    TABLE("", ARK, RED("Other", 2, 0, FC(1) TRANSMITTER(enhanced, 6) BAY(standard)),
          BLUE("Far", 0, 500));
    PLAY(PLOT "transmit MT1 fighters 4 of BAY1 to 0,20\n[2 plot red]\nArk: launch BAY1\nArk/1b: "
              "move to 0,15",
         1);
    EXPECT(group("Ark/1")->count == 4 && group("Ark/1b")->count == 2);
    EXPECT_HAS(fault_in("red", "Other: receive MT1 Ark/1"), "only to their own bay");
    PLAY("[3 plot red]\nArk: +2; receive MT1 Ark/1\n[4 plot red]\nArk: receive MT1 Ark/1b", 6);
    EXPECT(mount("Ark", "BAY1")->stock == 6 && group("Ark/1")->count == 0);
}

TEST(fighters_under_a_counter_draw_fire_and_attack_only_with_the_option)
{
    for (int attack = 0; attack <= 1; attack++) {
        TABLE(attack ? OPTION("counter-fighters", "attack") : "", ARK, BLUE("Mark", 0, 22, PDS(2)));
        PLAY(PLOT "transmit MT1 fighters BAY1 to 0,20 hidden\n[1 defend blue]", 4);
        EXPECT_NUMBER(group("Ark/1")->count, 4);
        EXPECT_NUMBER(hull_lost("Mark"), attack ? 4 : 0);
    }
}

TEST(a_craft_arrives_on_its_parents_course_and_speed_and_can_come_back)
{
    TABLE("", ARK, RED("Weak", 5, 0, FC(1) TRANSMITTER(enhanced, 5) HANGAR(6)),
          BLUE("Far", 0, 500));
    EXPECT_HAS(fault_in("red", "Gig: +1"), "Gig is docked");
    EXPECT_HAS(fault_in("red", "Weak: transmit MT1 craft Gig to 5,9"),
               "cannot move a load of 6 MASS (MT1)");
    PLAY(PLOT "S1+1; transmit MT1 craft Gig to 3,15", 1);
    EXPECT_TEXT(place_of("Gig"), "3,15");
    EXPECT(ship("Gig")->facing == 1 && ship("Gig")->speed == 3 &&
           ship("Gig 2")->status == SHIP_DOCKED);
    PLAY("[2 plot red]\nGig: +2\nArk: receive MT1 Gig", 1);
    EXPECT_NUMBER(ship("Gig")->status, SHIP_DOCKED);
}

TEST(transmitted_mines_go_openly_to_one_point_and_are_live_next_turn)
{
    TABLE("", ARK, BLUE("Mark", 0, 22));
    EXPECT_HAS(fault_of(PLOT "transmit MT1 mines 7 to 0,20"), "(MT1)");
    EXPECT_HAS(fault_of(PLOT "transmit MT1 mines 2 to 0,20 hidden"), "never under a counter");
    PLAY(PLOT "transmit MT1 mines 5 to 0,20", 4);
    EXPECT(battle()->mines.count == 5 && hull_lost("Mark") == 0);
    EXPECT_HAS(fault_in("red", "Ark: transmit MT1 mines 4 to 0,20"), "3 mines left");
    PLAY("[2 plot red]", 4);
    EXPECT(battle()->mines.count == 0 && hull_lost("Mark") == 20);
}

#define GATE                                                                                       \
    RED("Ark", 0, 0, FC(1) TRANSMITTER(smite, 36) BAY(standard) BAY(standard) SHORT_RANGE(1))
#define FLY_OUT                                                                                    \
    PLOT "launch BAY1 BAY2\nArk/1: move to %s\nArk/2: move to %s\n[1 allocate red]\nArk/*: hold"

TEST(smite_as_written_brings_groups_in_keeping_formation_and_able_to_attack)
{
    TABLE("", GATE, RED("Big", 3, 3), BLUE("Mark", 0, 8));
    EXPECT_HAS(fault_of(PLOT "transmit MT1 salvo 1 to 0,8"), "one use is the order \"smite\"");
    EXPECT_HAS(fault_of(PLOT "smite MT1 Ark/1 to 0,5"), "launch it first");
    EXPECT_HAS(fault_of(PLOT "smite MT1 Big to 0,5"), "MASS 3 or less");
    PLAY(text_format(arena, FLY_OUT, "10,20", "12,19"), 1);
    EXPECT_HAS(fault_in("red", "Ark: smite MT1 Ark/1 Ark/2 to 0,7"), "reception zone");
    EXPECT_HAS(fault_in("red", "Ark: smite MT1 Ark/1 Ark/2 to 4,1"), "covers F");
    PLAY("[2 plot red]\nArk: smite MT1 Ark/1 Ark/2 to 0,5", 4);
    EXPECT_TEXT(place_of_group("Ark/1"), "0,5");
    EXPECT_TEXT(place_of_group("Ark/2"), "2,4");
    EXPECT_NUMBER(hull_lost("Mark"), 12);
}

TEST(smite_outbound_throws_only_what_is_in_the_reception_zone)
{
    TABLE(OPTION("smite", "outbound"), GATE, BLUE("Mark", 0, 44));
    PLAY(text_format(arena, FLY_OUT, "0,5", "0,7"), 1);
    EXPECT_HAS(fault_in("red", "Ark: smite MT1 Ark/1 to 0,37"), "transmission zone");
    PLAY("[2 plot red]\nArk: smite MT1 Ark/1 Ark/2 to 0,36\nArk/1: strike Mark", 4);
    EXPECT_TEXT(place_of_group("Ark/1"), "0,36");
    EXPECT_TEXT(place_of_group("Ark/2"), "0,7");
    EXPECT_NUMBER(hull_lost("Mark"), 0);
}

TEST(both_halves_of_a_split_group_take_orders_at_once)
{
    TABLE("", ARK, BLUE("Far", 0, 500));
    EXPECT_HAS(fault_of(PLOT "transmit MT1 fighters 4 of BAY1 to 0,10 hidden; launch BAY1"),
               "give the load away");
    PLAY(PLOT "transmit MT1 fighters 4 of BAY1 to 0,10; launch BAY1\nArk/*: move to 10,10", 1);
    EXPECT_TEXT(place_of_group("Ark/1"), "0,10");
    EXPECT_TEXT(place_of_group("Ark/1b"), "10,10");
}

TEST(fighters_under_a_counter_must_get_past_a_screen)
{
    TABLE(OPTION("counter-fighters", "attack"), ARK, BLUE("Mark", 0, 22, BAY(standard)));
    PLAY(PLOT "transmit MT1 fighters BAY1 to 0,20 hidden\n[1 plot blue]\nMark: launch "
              "BAY1\nMark/1: screen Mark\n[1 defend blue]",
         1);
    EXPECT(count_events(EVENT_DOGFIGHT) == 1 && count_events(EVENT_STRIKE) == 0);
}

TEST(a_craft_does_not_fire_on_the_turn_that_it_is_sent)
{
    TABLE("",
          RED("Ark", 0, 0,
              FC(1) TRANSMITTER(enhanced, 6)
                  SYSTEM("hangar", ",'craft':[{'name':'Gig','design':'Boat'}]")),
          RED("Boat", 99, 0, FC(1) BEAM_1, .mass = 6, .hull = 2), BLUE("Mark", 0, 22));
    PLAY(PLOT "transmit MT1 craft Gig to 0,18\nstanding fire auto", 4);
    EXPECT_NUMBER(hull_lost("Mark"), 0);
    PLAY("[2 plot red]", 4);
    EXPECT_NUMBER(hull_lost("Mark"), 1);
}

TEST(smite_takes_all_of_a_carriers_groups_straight_from_the_launch)
{
    TABLE(OPTION("smite", "outbound"), GATE, BLUE("Mark", 0, 40));
    PLAY(PLOT "launch BAY1 BAY2; smite MT1 Ark/* to 0,36", 4);
    EXPECT_NUMBER(hull_lost("Mark"), 12);
}
