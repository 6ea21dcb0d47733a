#include "unit/full_thrust/table.h"

#define LAUNCH(seat, carrier) "[1 plot " seat "]\n" carrier ": launch BAY1\n"

TEST(a_carrier_holds_steady_to_launch_and_a_group_stops_at_its_limit)
{
    TABLE(
        "",
        RED("Ark", 0, 0, BAY(standard) BAY(fast) SYSTEM("fighter-bay", ",'fighters':'long-range'")),
        BLUE("Far", 0, 500, .course = 3, .speed = 9));
    EXPECT_HAS(fault_in("red", "Ark: launch BAY1\nArk: +1"),
               "2: Ark must hold its course and speed");
    EXPECT_HAS(fault_in("red", "Ark/1: move to 0,9"), "Ark/1 is not flying");
    EXPECT_HAS(fault_in("red", "Ark/4: land"), "there is no group Ark/4");
    PLAY("[1 plot red]\nArk/*: move to 0,90\nArk/3: move to 3,4\nArk: launch BAY1 BAY2 BAY3", 1);
    EXPECT_TEXT(place_of_group("Ark/1"), "0,24");
    EXPECT_TEXT(place_of_group("Ark/2"), "0,36");
    EXPECT_TEXT(place_of_group("Ark/3"), "3,4");
    EXPECT(group("Ark/1")->endurance == 6 && group("Ark/3")->endurance == 9);
}

TEST(each_type_strikes_a_ship_with_its_own_dice)
{
    static const struct {
        const char *bay, *screen;
        int damage;
    } CASES[] = {{BAY(standard), "", 4},
                 {BAY(standard), SCREEN(1), 3},
                 {BAY(attack), "", 6},
                 {BAY(torpedo), SCREEN(2), 15},
                 {BAY(interceptor), "", 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        TABLE("", RED("Ark", 0, 0, CASES[i].bay), BLUE("Mark", 0, 20, CASES[i].screen));
        PLAY(LAUNCH("red", "Ark") "Ark/1: move to 0,15", 1, 2, 3, 4, 5, 6, 1);
        EXPECT_NUMBER(hull_lost("Mark"), CASES[i].damage);
    }
    EXPECT_HAS(fault_in("red", "Ark/1: strike Mark"), "interceptors, which cannot attack ships");
}

TEST(strike_lasts_takes_a_secondary_move_and_uses_up_endurance)
{
    TABLE("", RED("Ark", 0, 0, BAY(standard)), BLUE("Mark", 0, 40));
    PLAY(LAUNCH("red", "Ark") "Ark/1: strike Mark", 4);
    EXPECT(hull_lost("Mark") == 6 && group("Ark/1")->endurance == 4);
    PLAY("[7 plot red]", 4, 4, 4, 4, 4, 4, 1);
    EXPECT(hull_lost("Mark") == 12 && group("Ark/1")->endurance == 0);
    EXPECT_NUMBER(count_events(EVENT_STRIKE), 0);
}

TEST(the_owner_picks_a_target_and_a_secondary_move_in_the_allocate_window)
{
    TABLE("", RED("Ark", 0, 0, BAY(standard)), BLUE("Near", 0, 20), BLUE("Other", 14, 20));
    PLAY(LAUNCH("red", "Ark") "Ark/1: move to 0,18", 1);
    EXPECT_TEXT(window(), "1 allocate red");
    EXPECT_HAS(fault_in("red", "Ark/1: attack Other"), "not within 6 mu");
    PLAY("[1 allocate red]\nArk/1: move to 30,18; attack Other", 4);
    EXPECT_TEXT(place_of_group("Ark/1"), "12,18");
    EXPECT(hull_lost("Other") == 6 && hull_lost("Near") == 0);
}

TEST(point_defence_thins_a_group_and_a_heavy_one_shrugs_off_a_four)
{
    for (int heavy = 0; heavy <= 1; heavy++) {
        TABLE("", RED("Ark", 0, 0, heavy ? BAY(heavy) : BAY(standard)),
              BLUE("Mark", 0, 20, PDS(2) BEAM_1));
        PLAY(LAUNCH(
                 "red",
                 "Ark") "Ark/1: strike Mark\n[1 defend blue]\nMark: defend Ark/1 with PDS1 PDS2 B1",
             4, 5, 5, 4);
        EXPECT_NUMBER(hull_lost("Mark"), 3 + heavy);
    }
}

static void set_rivals(const char *red, const char *blue)
{
    TABLE("", RED("Ark", 0, 0, text_format(arena, FC(1) TRANSMITTER(enhanced, 6) "%s", red)),
          BLUE("Hive", 0, 60, text_format(arena, FC(1) TRANSMITTER(enhanced, 6) "%s", blue), 6));
}

TEST(both_sides_of_a_dogfight_roll_together)
{
    set_rivals(BAY(standard), BAY(standard));
    PLAY("[1 plot red]\nArk: transmit MT1 fighters 5 of BAY1 to 0,24\n[1 plot blue]\nHive: "
         "transmit MT1 fighters 4 of BAY1 to 0,36",
         1);
    PLAY("[2 plot red]\nArk/1: intercept Hive/1", 1);
    PLAY("[2 allocate blue]", 2, 2, 6, 4, 1, 3, 3, 1, 5, 5, 1);
    EXPECT_NUMBER(group("Ark/1")->count, 3);
    EXPECT_NUMBER(group("Hive/1")->count, 1);
    EXPECT_NUMBER(group("Hive/1")->endurance, 5);
}

TEST(interceptors_add_one_and_attack_fighters_need_sixes)
{
    set_rivals(BAY(interceptor), BAY(attack));
    PLAY(LAUNCH("red", "Ark") "Ark/1: move to 0,24\n" LAUNCH(
             "blue", "Hive") "Hive/1: move to 0,36\n[1 allocate red]",
         1);
    PLAY("[2 plot red]\nArk/1: move to 0,33\n[2 allocate blue]", 3, 5, 1, 1, 1, 1, 5, 5, 6, 1);
    EXPECT_NUMBER(group("Hive/1")->count, 3);
    EXPECT_NUMBER(group("Ark/1")->count, 5);
}

TEST(three_escorts_travel_with_their_ship_and_let_one_of_four_groups_through)
{
    TABLE("", RED("Ark", 0, 0, BAY(standard) BAY(standard) BAY(standard) BAY(standard)),
          BLUE("Hive", -40, 20, BAY(standard) BAY(standard) BAY(standard), 3, 40));
    PLAY("[1 plot red]\nArk: launch BAY1 BAY2 BAY3 BAY4\nArk/*: strike Hive\n"
         "[1 plot blue]\nHive: launch BAY1 BAY2 BAY3\nHive/*: screen Hive\n[1 defend blue]",
         1);
    EXPECT_TEXT(place_of_group("Hive/2"), "0,20");
    EXPECT_NUMBER(count_events(EVENT_DOGFIGHT), 6);
    EXPECT_NUMBER(count_events(EVENT_STRIKE), 1);
}

TEST(half_the_bays_land_in_a_turn_and_a_die_says_when_they_are_ready)
{
    static const char *const OUTCOMES[] = {[1] = "grounded", [3] = "ready on turn 4", [6] = ""};
    for (int face = 1; face <= 6; face += face == 1 ? 2 : 3) {
        TABLE("", RED("Ark", 0, 0, BAY(standard) BAY(standard), .speed = 4), BLUE("Far", 0, 500));
        PLAY("[1 plot red]\nArk: launch BAY1 BAY2", 1);
        EXPECT_HAS(fault_in("red", "Ark/1: land\nArk: +1"),
                   "2: Ark must hold its course and speed");
        PLAY("[2 plot red]\nArk/*: land", face);
        EXPECT(group("Ark/1")->count == 0 && group("Ark/2")->count == 6 &&
               mount("Ark", "BAY1")->stock == 6);
        EXPECT_HAS(fault_in("red", "Ark: +1"), "while Ark/2 is told to land");
        const char *fault = fault_in("red", "Ark: launch BAY1");
        EXPECT_HAS(fault, OUTCOMES[face]);
        EXPECT(!*fault == (face == 6));
    }
}

TEST(fighters_shoot_at_missiles_at_some_risk_and_die_in_a_burst)
{
    TABLE("", RED("Archer", 0, 0, FC(1) LAUNCHER(1) BOLT(1)),
          BLUE("Hive", 0, 22, BAY(standard) BAY(attack)));
    PLAY("[1 plot red]\nArcher: launch SML1 to 0,20\n[1 plot blue]\nHive: launch BAY1 BAY2", 1);
    EXPECT_HAS(fault_in("blue", "Hive/2: defend M1"), "do not chase missiles");
    PLAY("[1 defend blue]\nHive/1: defend M1", 5, 5, 1, 1, 1, 1, 6, 1, 3, 1);
    EXPECT(group("Hive/1")->count == 5 && hull_lost("Hive") == 1);
    PLAY("[2 plot red]\nArcher: launch PBL1 to 0,20\n[2 defend blue]", 4);
    EXPECT(group("Hive/1")->count == 1 && group("Hive/2")->count == 2);
}

TEST(a_lost_bay_loses_its_fighters)
{
    TABLE("", RED("Ark", 0, 0, BAY(standard), .placed = LOST("BAY1")), BLUE("Far", 0, 500));
    EXPECT_HAS(fault_in("red", "Ark: launch BAY1"), "BAY1 is knocked out");
    PLAY("[1 fire red]", 6);
    EXPECT_HAS(fault_in("red", "Ark: launch BAY1"), "has 0 fighters");
}
