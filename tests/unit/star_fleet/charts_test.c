// The worked cases that need no game: each is named by its number.
#include "rules/star_fleet/play/movement.h"
#include "rules/star_fleet/weapons/plasma.h"
#include "unit/star_fleet/duel.h"

static Position at(int hex, char facing)
{
    return (Position){{hex / 100, hex % 100}, facing - 'A'};
}

static const char *after(int hex, char facing, Manoeuvre manoeuvre)
{
    return position_text(arena, sf_position_after(at(hex, facing), manoeuvre));
}

static int range_of(int from, int to)
{
    return hex_range(at(from, 'A').hex, at(to, 'A').hex);
}

static Shot rolled(Shot shot, int die)
{
    sf_roll_shot((PlasmaOptions){0}, &shot, dice_listed(arena, (Numbers){&die, 1}));
    return shot;
}

TEST(m1_m10_where_each_manoeuvre_ends)
{
    static const char *const FROM_1119[] = {"1118/A", "1018/F", "1218/B", "1018/A", "1218/A"};
    for (Manoeuvre manoeuvre = AHEAD; manoeuvre < MANOEUVRES; manoeuvre++)
        EXPECT_TEXT(after(1119, 'A', manoeuvre), FROM_1119[manoeuvre]);
    EXPECT_TEXT(after(3407, 'E', AHEAD), "3308/E");
    EXPECT_TEXT(after(2924, 'B', TURN_RIGHT), "3024/C");
    EXPECT_TEXT(after(1217, 'B', TURN_LEFT), "1216/A");
    EXPECT_TEXT(after(1518, 'E', AHEAD), "1418/E");
    EXPECT_TEXT(after(2328, 'C', TURN_LEFT), "2427/B");
    EXPECT_TEXT(after(3221, 'C', AHEAD), "3322/C");
}

TEST(m2_m8_the_limits_of_a_new_speed)
{
    EXPECT_NUMBER(sf_fastest_after(3), 13);
    EXPECT_NUMBER(sf_fastest_after(13), 26);
    static const int CUTS[] = {31, 15, 7, 3, 0};
    for (int i = 1; i < COUNT_OF(CUTS); i++)
        EXPECT_NUMBER(sf_slowest_after(CUTS[i - 1]), CUTS[i]);
}

TEST(m7_m9_the_impulse_chart)
{
    int moves = 0;
    for (int impulse = 15; impulse <= 32; impulse++)
        moves += sf_moves_on(24, impulse);
    EXPECT_NUMBER(moves, 14);
    static const int MOVING[] = {13, 21, 22, 27, 31, 32};
    static const int STILL[] = {8, 10, 14, 15, 16, 23};
    for (int i = 0; i < COUNT_OF(MOVING); i++)
        EXPECT(sf_moves_on(MOVING[i], 25) && !sf_moves_on(STILL[i], 25));
}

TEST(turn_modes_change_at_the_right_speeds)
{
    static const char *const FIRST_SPEEDS[] = {
        "2 9 17 25",      "2 7 13 20 27",      "2 6 11 16 22 29",     "2 5 10 15 21 28",
        "2 5 9 13 18 25", "2 4 7 11 15 21 30", "2 4 6 10 14 18 24 30"};
    for (int category = 0; category < TURN_CATEGORIES; category++) {
        Texts speeds = {0};
        for (int speed = 1; speed <= TOP_SPEED; speed++)
            if (sf_turn_mode(category, speed) > sf_turn_mode(category, speed - 1))
                texts_add(arena, &speeds, "%d", speed);
        EXPECT_TEXT(text_join(arena, speeds, " ", " "), FIRST_SPEEDS[category]);
    }
}

TEST(g1_p1_ranges)
{
    EXPECT_NUMBER(range_of(1212, 1215), 3);
    EXPECT_NUMBER(range_of(505, 704), 2);
    EXPECT_NUMBER(range_of(505, 605), 1);
    EXPECT_NUMBER(range_of(505, 705), 2);
    EXPECT_NUMBER(range_of(610, 807), 4);
    EXPECT_NUMBER(range_of(610, 813), 4);
    EXPECT_NUMBER(range_of(1701, 2530), 33);
}

TEST(g2_p2_shields_and_spines)
{
    EXPECT_NUMBER(bearing_shield(hex_bearing(at(1011, 'A'), at(1111, 'A').hex)) + 1, 2);
    EXPECT_NUMBER(bearing_shield(hex_bearing(at(1111, 'F'), at(1011, 'A').hex)) + 1, 6);
    EXPECT_NUMBER(bearing_shield(hex_bearing(at(1111, 'A'), at(1011, 'A').hex)) + 1, 5);
    int spine = hex_bearing(at(505, 'A'), at(705, 'A').hex);
    EXPECT(bearing_is_spine(spine));
    EXPECT_NUMBER(bearing_shield(spine - 1) + 1, 2);
    EXPECT_NUMBER(bearing_shield(spine + 1) + 1, 3);
}

// Bearings against the plain inequalities, in axial coordinates, for every hex within 9.
TEST(arcs_agree_with_their_inequalities)
{
    for (int facing = 0; facing < FACINGS; facing++) {
        for (int cell = 0; cell < 19 * 19; cell++) {
            Hex hex = {11 + cell % 19, 6 + cell / 19};
            int dq = hex.column - 20;
            int dr = hex.row - (hex.column + 1) / 2 - (15 - 21 / 2);
            for (int step = 0; step < facing; step++) {
                int turned = dq + dr;
                dr = -dq;
                dq = turned;
            }
            int x = dq;
            int y = -(2 * dr + dq);
            int bearing = hex_bearing((Position){{20, 15}, facing}, hex);
            if (x == 0 && y == 0)
                continue;
            EXPECT(arc_holds(ARC(0, 4), bearing) == (x >= 0 && y >= x));
            EXPECT(arc_holds(ARC(-8, -4), bearing) == (-x >= y && -x >= -y));
            EXPECT(arc_holds(ARC(-6, 6), bearing) == (y >= 0));
            EXPECT(arc_holds(ARC(-2, 10), bearing) == (y + 3 * x >= 0));
            EXPECT(arc_holds(ARC(-10, 2), bearing) == (y - 3 * x >= 0));
            EXPECT(bearing_is_spine(bearing) == (y == 0 || y * y == 9 * x * x));
        }
    }
}

TEST(a_line_of_fire_takes_in_one_hex_for_each_of_its_range)
{
    for (int to = 0; to < 13 * 13; to++) {
        Hex end = {14 + to % 13, 9 + to / 13};
        int halves = 0;
        for (int cell = 0; cell < 15 * 15; cell++)
            halves += hex_halves_on_line((Hex){13 + cell % 15, 8 + cell / 15}, (Hex){20, 15}, end);
        // A slanting line clips the corners of a few more.
        int least = hex_range((Hex){20, 15}, end) + 1;
        EXPECT(halves >= 2 * least && halves <= 3 * least);
        if (hex_bearing((Position){{20, 15}}, end) % 2 == 0)
            EXPECT_NUMBER(halves, 2L * least);
    }
}

TEST(p3_the_shift_is_a_square_root)
{
    static const int CASES[][2] = {{-3, 0}, {0, 0},  {1, 1},  {3, 1},  {4, 2},  {8, 2},
                                   {9, 3},  {15, 3}, {16, 4}, {24, 4}, {25, 5}, {35, 5}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        EXPECT_NUMBER(sf_shift(CASES[i][0]), CASES[i][1]);
}

TEST(p4_p5_a_shift_raises_a_phaser_s_die_and_then_its_range)
{
    EXPECT_NUMBER(sf_phaser_damage(PHASER_1, 3, 2, 3), 4);
    EXPECT_NUMBER(sf_phaser_damage(PHASER_1, 3, 4, 3), 2);
    EXPECT_NUMBER(sf_phaser_damage(PHASER_1, 75, 6, 5), 0);
    EXPECT_NUMBER(sf_phaser_damage(PHASER_2, 8, 1, 0), 3);
    EXPECT_NUMBER(sf_phaser_damage(PHASER_3, 2, 6, 0), 1);
}

TEST(e2_e3_p6_photons_and_disruptors)
{
    EXPECT_NUMBER(rolled((Shot){PHOTON, .range = 3, .effective = 3}, 4).damage, 8);
    EXPECT_NUMBER(rolled((Shot){PHOTON, .range = 25, .effective = 25}, 1).needed, 1);
    Shot proximity = rolled((Shot){PHOTON, LOAD_PROXIMITY, .range = 25, .effective = 25}, 3);
    EXPECT(proximity.needed == 3 && proximity.damage == 4);
    EXPECT(rolled((Shot){DISRUPTOR, .range = 2, .effective = 2}, 3).hit);
    Shot jammed = rolled((Shot){DISRUPTOR, .range = 2, .effective = 2, .ecm = 9}, 3);
    EXPECT(jammed.needed == 5 && !jammed.hit);
    EXPECT_NUMBER(rolled((Shot){DISRUPTOR, LOAD_OVERLOAD, .range = 4, .effective = 16}, 3).damage,
                  8);
    // Against a cloak an ordinary weapon ignores ECM, and rounds a half up.
    EXPECT_NUMBER(
        rolled((Shot){DISRUPTOR, .range = 5, .effective = 10, .ecm = 9, .cloak = 5}, 3).damage, 2);
}

TEST(p7_warheads_fade_with_distance)
{
    static const int CASES[][2] = {{0, 50},  {10, 50}, {11, 35}, {13, 35},
                                   {25, 20}, {30, 1},  {31, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        EXPECT_NUMBER(sf_warhead(PLASMA_R, CASES[i][0]), CASES[i][1]);
    EXPECT(sf_warhead(PLASMA_S, 25) == 1 && sf_warhead(PLASMA_S, 26) == 0);
    EXPECT(sf_warhead(PLASMA_G, 20) == 1 && sf_warhead(PLASMA_G, 21) == 0);
    EXPECT(sf_warhead(PLASMA_F, 6) == 15 && sf_warhead(PLASMA_F, 16) == 0);
}

TEST(v2_victory_levels)
{
    EXPECT_NUMBER(sf_victory_percent(61, 34), 179);
    EXPECT_TEXT(sf_victory_level(179), "tactical victory");
    EXPECT_NUMBER(sf_victory_percent(34, 61), 56);
    EXPECT_TEXT(sf_victory_level(56), "tactical defeat");
    EXPECT_TEXT(sf_victory_level(sf_victory_percent(0, 0)), "draw");
    EXPECT_TEXT(sf_victory_level(109), "draw");
    EXPECT_TEXT(sf_victory_level(90), "marginal defeat");
    EXPECT_TEXT(sf_victory_level(500), "astounding victory");
}
