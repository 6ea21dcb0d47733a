// Core systems, striking the colours, and surrender.
#include "unit/full_thrust/table.h"

#define SHOT(turn) "[" #turn " fire red]\nGunner: fire B1 at Mark"

// Each shot of three 4s finishes a row. The drive is checked first, then bridge, life support,
// core.
static void set_mark(const char *option, const char *placed)
{
    TABLE(option, RED("Gunner", 0, 0, FC(1) BEAM(3)),
          BLUE("Mark", 0, 5, .mass = 20, .hull = 12, .placed = placed), BLUE("Far", 0, 500));
}

TEST(core_systems_fail_on_one_higher_and_never_at_the_first_check)
{
    set_mark(OPTION("core-systems", "on"), "");
    PLAY(SHOT(1), 4, 4, 4, 1);
    EXPECT_NUMBER(count_events(EVENT_CHECK), 1);
    PLAY(SHOT(2), 4, 4, 4, 1, 5, 5, 5, 1);
    EXPECT(count_events(EVENT_CHECK) == 4 && count_events(EVENT_CRISIS) == 0);
    PLAY(SHOT(3), 4, 4, 4, 1, 5, 4, 4, 1);
    EXPECT(mount("Mark", "bridge")->lost && !mount("Mark", "core")->lost);
}

TEST(a_lost_bridge_holds_the_course_until_its_turns_are_up)
{
    set_mark(OPTION("core-systems", "on"), ",'damage':{'hull':3}");
    PLAY(SHOT(1), 4, 4, 4, 1, 6, 1, 1, 1);
    EXPECT_HAS(fault_in("blue", "Mark: +1"), "has lost its bridge");
    PLAY("[2 fire blue]", 1);
    EXPECT_TEXT(fault_in("blue", "Mark: +1"), "");
}

TEST(a_bridge_that_is_lost_for_good_never_recovers)
{
    set_mark(OPTION("core-systems", "on"), ",'damage':{'hull':3}");
    PLAY(SHOT(1), 4, 4, 4, 1, 6, 1, 1, 1);
    ((System *)mount("Mark", "bridge"))->lost_for_good = 1;
    PLAY("[2 fire blue]", 1);
    EXPECT_HAS(fault_in("blue", "Mark: +1"), "has lost its bridge");
}

TEST(without_air_a_ship_is_a_hulk_and_a_failed_core_may_explode)
{
    set_mark(OPTION("core-systems", "on"), ",'damage':{'hull':3}");
    PLAY(SHOT(1), 4, 4, 4, 1, 1, 6, 1, 1);
    EXPECT_NUMBER(ship("Mark")->status, SHIP_ACTIVE);
    PLAY("[2 fire blue]", 1);
    EXPECT_NUMBER(ship("Mark")->status, SHIP_HULK);

    static const int CASES[][3] = {
        {6, 5, SHIP_ACTIVE}, {5, 4, SHIP_ACTIVE}, {5, 5, SHIP_DESTROYED}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        set_mark(OPTION("core-systems", "on"), LOST("core"));
        PLAY("[1 fire blue]", CASES[i][0], CASES[i][1]);
        EXPECT_NUMBER(ship("Mark")->status, CASES[i][2]);
    }
    set_mark(OPTION("core-systems", "on"), LOST("core"));
    PLAY("[1 fire blue]\nMark: abandon", 5);
    EXPECT_NUMBER(ship("Mark")->status, SHIP_HULK);
}

TEST(a_captain_strikes_on_the_thresholds_number_or_when_told_to)
{
    for (int face = 5; face <= 6; face++) {
        set_mark(OPTION("strike-colours", "on"), "");
        PLAY(SHOT(1), 4, 4, 4, 1, face);
        EXPECT_NUMBER(ship("Mark")->status, face == 6 ? SHIP_SURRENDERED : SHIP_ACTIVE);
    }
    set_mark("", "");
    EXPECT_HAS(fault_in("blue", "Mark: +1; surrender"), "does nothing else");
    PLAY("[1 plot blue]\nall: surrender", 1);
    EXPECT_TEXT(owner("Mark"), "red");
    EXPECT_HAS(window(), "Victory goes to red");
}
