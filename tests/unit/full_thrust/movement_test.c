#include "rules/full_thrust/play/movement.h"
#include "unit/full_thrust/table.h"

static void set_mover(int course, int speed, int thrust)
{
    TABLE("", RED("Mover", .course = course, .speed = speed, .thrust = thrust),
          BLUE("Far", 0, 500));
}

TEST(worked_moves_end_where_the_books_say)
{
    static const struct {
        int course, speed;
        const char *order, *end;
        int end_course, end_speed;
    } CASES[] = {
        {10, 0, "P3", "0,0", 7, 0},
        {10, 0, "S3", "0,0", 1, 0},
        {3, 10, "P3", "4.33,7.5", 12, 10},
        {7, 6, "S1+5", "-7.513,-7.513", 8, 11},
        {12, 8, "8,P2+4:12", "-8.196,8.196", 10, 12},
        {12, 5, "S3", "3.75,2.165", 3, 5},
        {12, 6, "P2+2", "-5.464,5.464", 10, 8},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        set_mover(CASES[i].course, CASES[i].speed, 6);
        PLAY(text_format(arena, "[1 plot red]\nMover: %s", CASES[i].order), 1);
        EXPECT_TEXT(place_of("Mover"), CASES[i].end);
        EXPECT_NUMBER(ship("Mover")->facing, CASES[i].end_course);
        EXPECT_NUMBER(ship("Mover")->speed, CASES[i].end_speed);
    }
}

TEST(a_ship_turns_with_half_its_thrust_but_thrust_1_still_turns)
{
    static const int LIMITS[][2] = {{NO_THRUST, 0}, {1, 1}, {4, 2}, {5, 2}, {6, 3}};
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        set_mover(12, 4, LIMITS[i][0]);
        EXPECT_NUMBER(ft_turn_limit(ship("Mover")), LIMITS[i][1]);
    }
}

TEST(an_advanced_drive_turns_with_all_its_thrust)
{
    TABLE("", RED("Mover", .speed = 4, .thrust = 6, .design = ",'advanced_drive':true"),
          BLUE("Far", 0, 500));
    PLAY("[1 plot red]\nMover: S6", 1);
    EXPECT_TEXT(place_of("Mover"), "2,-2");
    EXPECT_NUMBER(ship("Mover")->facing, 6);
}

TEST(impossible_moves_are_refused_with_their_reason)
{
    set_mover(12, 2, 4);
    EXPECT_HAS(fault_in("red", "Mover: P3"), "may turn at most 2, not 3");
    EXPECT_HAS(fault_in("red", "Mover: P2+3"), "needs thrust 5");
    EXPECT_HAS(fault_in("red", "Mover: -3"), "cannot go astern");
    EXPECT_HAS(fault_in("red", "Mover: 8,P2"), "is at speed 2, not 8");
    EXPECT_HAS(fault_in("red", "Mover: 2,+2:5"), "would end at speed 4, not 5");
    EXPECT_HAS(fault_in("red", "Mover: P1 S1"), "cannot read");
    EXPECT_HAS(fault_in("red", "Mover: +1\nMover: +2"), "2: Mover already has an order");
}

TEST(stopping_spinning_and_leaving_take_three_turns)
{
    set_mover(12, 2, 4);
    EXPECT_HAS(fault_in("red", "Mover: face 7"), "only a ship at rest");
    PLAY("[1 plot red]\nMover: -2", 1);
    EXPECT_HAS(fault_in("red", "Mover: face 7; +1"), "no other thrust");
    PLAY("[2 plot red]\nMover: face 6\n[3 plot red]\nMover: +4", 1);
    EXPECT_TEXT(place_of("Mover"), "0,-4");
}

TEST(every_way_of_writing_a_move_means_the_same)
{
    static const char *const FORMS[] = {"P2+2",    "2P+2",       "+2 P2",  "8,P2+2:10",
                                        "p 2 + 2", "port 2, +2", "P2; +2", "+2 2P"};
    set_mover(12, 8, 4);
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        EXPECT_HAS(check_orders("red", text_format(arena, "Mover: %s", FORMS[i])).restated,
                   "Mover: P2+2 ");
        EXPECT_HAS(check_orders("red", text_format(arena, "Mover:\n %s", FORMS[i])).restated,
                   "Mover: P2+2 ");
    }
}

TEST(a_ship_with_no_order_goes_straight_on)
{
    set_mover(3, 7, 4);
    EXPECT_HAS(warnings_in("red", ""), "Mover has no movement order");
    PLAY("[1 plot red]", 1);
    EXPECT_TEXT(place_of("Mover"), "7,0");
}

TEST(leaving_the_table_is_withdrawal)
{
    TABLE(",'table':[72,48]", RED("Mover", 0, 20, .speed = 4), BLUE("Far", 30, 0));
    EXPECT_TEXT(warnings_in("red", "Mover: hold"), "");
    EXPECT_HAS(warnings_in("red", "Mover: +1"), "will leave the table");
    PLAY("[1 plot red]\nMover: +1", 1);
    EXPECT_NUMBER(ship("Mover")->status, SHIP_WITHDRAWN);
    EXPECT_HAS(window(), "Victory goes to blue");
}

TEST(an_installation_never_moves)
{
    TABLE("", RED("Dock", .design = ",'installation':true"), BLUE("Far", 0, 500));
    EXPECT_HAS(fault_in("red", "Dock: +1"), "only keeps station");
}

TEST(a_point_on_the_line_between_two_arcs_is_in_both)
{
    Point origin = {0};
    EXPECT_TEXT(ft_arcs_text(arena, ft_arcs_holding(origin, 12, (Point){0, 9000})), "F");
    EXPECT_TEXT(ft_arcs_text(arena, ft_arcs_holding(origin, 12, point_toward(origin, 1, 30000))),
                "F/FS");
    EXPECT_TEXT(ft_arcs_text(arena, ft_arcs_holding(origin, 12, (Point){9000, 10})), "FS/AS");
    EXPECT_TEXT(ft_arcs_text(arena, ft_arcs_holding(origin, 12, (Point){9000, 11})), "FS");
    EXPECT_TEXT(ft_arcs_text(arena, ft_arcs_holding(origin, 3, (Point){-9000, 0})), "A");
    EXPECT_TEXT(ft_arcs_text(arena, ft_arcs_holding(origin, 6, (Point){9000, 1000})), "AP");
}
