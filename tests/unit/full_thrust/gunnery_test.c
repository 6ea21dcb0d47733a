#include "rules/full_thrust/play/gunnery.h"
#include "unit/full_thrust/table.h"

#define FIRE "[1 fire red]\nGunner: "
#define TORPEDO SYSTEM("pulse-torpedo", AHEAD)
#define NEEDLE SYSTEM("needle", ",'arcs':['F']")
#define SUBMUNITION SYSTEM("submunition", ",'arcs':['F']")

static void set_range(const char *guns, double range, const char *defences, int armour)
{
    TABLE("", RED("Gunner", 0, 0, text_format(arena, FC(1) "%s", guns)),
          BLUE("Mark", 0, range, defences, .armour = armour));
}

static void expect_damage(int armour, int hull)
{
    EXPECT_NUMBER(ship("Mark")->design.armour - ship("Mark")->armour, armour);
    EXPECT_NUMBER(hull_lost("Mark"), hull);
}

TEST(a_beam_loses_a_die_every_12_mu)
{
    static const int DICE[][2] = {{5000, 3},  {12010, 3}, {12011, 2},
                                  {18000, 2}, {30000, 1}, {37000, 0}};
    for (int i = 0; i < COUNT_OF(DICE); i++)
        EXPECT_NUMBER(
            ft_gun_dice(&(System){SYSTEM_BEAM, .rating = 3}, (Point){0}, (Point){0, DICE[i][0]})
                .count,
            DICE[i][1]);
}

TEST(rerolls_go_through_screens_and_armour)
{
    set_range(BEAM(3) BEAM(2), 18, "", 20);
    PLAY(FIRE "fire B1 B2 at Mark", 1, 5, 6, 4, 1);
    expect_damage(3, 1);

    set_range(BEAM(6), 5, SCREEN(2), 20);
    PLAY(FIRE "fire B1 at Mark", 2, 3, 3, 4, 6, 6, 4, 6, 3, 1);
    expect_damage(2, 3);

    set_range(BEAM(3), 5, SCREEN(1), 20);
    PLAY(FIRE "fire B1 at Mark", 4, 5, 6, 6, 6, 4, 1);
    expect_damage(3, 5);

    set_range(BEAM_1, 5, "", 20);
    PLAY(FIRE "fire B1 at Mark", 6, 6, 6, 6, 3, 1);
    expect_damage(2, 6);

    set_range(BEAM_1, 5, "", 1);
    PLAY(FIRE "fire B1 at Mark", 6, 5, 1);
    expect_damage(1, 2);
}

TEST(a_chain_of_sixes_ends_after_sixteen_rerolls)
{
    set_range(BEAM_1, 5, "", 0);
    PLAY(FIRE "fire B1 at Mark", 6);
    EXPECT_NUMBER(event(EVENT_FIRE, 0)->dice.count, 17);
}

TEST(a_broadside_adds_up_its_dice)
{
    set_range(BEAM_1 BEAM_1 BEAM(2) BEAM(2) BEAM(2) BEAM(2) BEAM(3), 9, "", 0);
    PLAY(FIRE "fire all at Mark", 4);
    expect_damage(0, 13);
}

TEST(armour_takes_the_larger_half_of_a_torpedo)
{
    set_range(TORPEDO, 13, SCREEN(2), 20);
    PLAY(FIRE "fire PT1 at Mark", 4, 5, 1);
    expect_damage(3, 2);
    set_range(TORPEDO, 13, "", 20);
    PLAY(FIRE "fire PT1 at Mark", 3, 5, 1);
    expect_damage(0, 0);
    Attack attack = {0};
    ft_add_by_half_rule(&attack, 7);
    EXPECT(attack.blunt == 4 && attack.penetrating == 3);
}

TEST(a_needle_takes_its_system_for_good_on_a_six)
{
    set_range(NEEDLE, 12, SCREEN(2) FC(1), 20);
    PLAY(FIRE "fire N1 at Mark FC1", 5);
    expect_damage(0, 1);
    EXPECT(ft_system_works(mount("Mark", "FC1")));
    PLAY("[2 fire red]\nGunner: fire N1 at Mark's drive", 6);
    EXPECT_NUMBER(ft_thrust(ship("Mark")), 2);
    EXPECT(!ft_can_repair(ship("Mark")));
}

TEST(a_submunition_pack_ignores_screens_and_fires_once)
{
    set_range(SUBMUNITION BEAM_1, 7, SCREEN(2), 0);
    PLAY(FIRE "fire SMP1 at Mark", 4);
    expect_damage(0, 2);
    EXPECT_HAS(fault_of("[2 fire red]\nGunner: fire SMP1 at Mark"), "SMP1 is spent");
}

TEST(a_shot_that_cannot_be_made_says_why)
{
    TABLE("", RED("Gunner", 0, 0, FC(1) BEAM(2) BEAM_1 NEEDLE), RED("Friend", 1, 1),
          BLUE("Near", 0, 5), BLUE("Side", 9, -2), BLUE("Behind", 0, -5), BLUE("Far", 0, 30));
    EXPECT_HAS(fault_of(FIRE "fire B1 at Far"),
               "2: Far is 30 mu away, out of range: B1 reaches 24");
    EXPECT_HAS(fault_of(FIRE "fire B1 at Side"), "Side is in arc AS, and B1 covers FP/F/FS");
    EXPECT_HAS(fault_of(FIRE "fire B2 at Behind"), "aft arc");
    EXPECT_HAS(fault_of(FIRE "fire B1 at Friend"), "on your own side");
    EXPECT_HAS(fault_of(FIRE "fire B1 at Near; fire B2 at Side"), "no fire control left for B2");
    EXPECT_HAS(fault_of(FIRE "fire B1 at Near; fire N1 at Near drive"),
               "no fire control left for N1");
    EXPECT_HAS(fault_of(FIRE "fire B1 at Near; fire B1 at Near"), "only once a turn");
    EXPECT_HAS(fault_of(FIRE "fire FC1 at Near"), "FC1 is a fire control, not a gun");
    EXPECT_TEXT(fault_of(FIRE "fire B1 at Far, else Near"), "");
}

static void set_standoff(const char *fields)
{
    TABLE(fields, RED("First", 0, 0, FC(1) BEAM(2), .mass = 20, .hull = 2),
          RED("Second", 1, 0, FC(1) BEAM(2), .mass = 20, .hull = 2),
          BLUE("Third", 0, 5, FC(1) BEAM(2), 6, .mass = 20, .hull = 2),
          BLUE("Fourth", 1, 5, FC(1) BEAM(2), 6, .mass = 20, .hull = 2));
}

static const char STANDOFF[] =
    "[1 fire red]\nSecond: fire all at Third\nFirst: fire all at Fourth\n"
    "[1 fire blue]\nThird: fire all at Second\nFourth: fire all at First";

TEST(sides_alternate_in_the_order_listed_and_a_wreck_does_not_fire)
{
    set_standoff("");
    PLAY(STANDOFF, 4);
    EXPECT_HAS(story(), "Second fires at Third");
    EXPECT_NUMBER(count_events(EVENT_FIRE), 2);
    EXPECT(ship("Second")->status == SHIP_ACTIVE && ship("Fourth")->status == SHIP_ACTIVE);
}

TEST(with_simultaneous_fire_every_ship_gets_its_shot)
{
    set_standoff(",'options':{'fire':'simultaneous'}");
    PLAY(STANDOFF, 4);
    EXPECT_NUMBER(count_events(EVENT_DESTROYED), 4);
    EXPECT_HAS(window(), "a draw");
}

TEST(a_second_choice_is_taken_when_the_first_is_gone)
{
    TABLE("", RED("One", 0, 0, FC(1) BEAM(2)), RED("Two", 1, 0, FC(1) BEAM(2)),
          BLUE("Frail", 0, 5, .mass = 20, .hull = 2), BLUE("Mark", 0, 9));
    PLAY("[1 fire red]\nall: fire all at Frail, else Mark", 4);
    expect_damage(0, 2);
}
