// Vector movement, rolling, and what a ship can meet on its way.
#include <math.h>

#include "rules/full_thrust/play/movement.h"
#include "unit/full_thrust/table.h"

#define PLOT "[1 plot red]\nMover: "
#define VECTOR OPTION("movement", "vector")
#define FTL .design = ",'ftl':true"
#define FAR BLUE("Far", 0, 500)

TEST(worked_vector_moves_end_where_the_books_say)
{
    static const struct {
        const char *order, *end;
        int speed, facing, end_speed, hundredths;
    } CASES[] = {{"TP3, MD6", "-6,10", 10, 9, 12, 32904},
                 {"PS1", "1,6", 6, 12, 6, 946},
                 {"MD4", "0,10", 6, 12, 10, 0},
                 {"MD3", "0,5", 2, 12, 5, 0},
                 {"TS3 MD2 TP6", "2,0", 0, 9, 2, 9000}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        TABLE(VECTOR, RED("Mover", .speed = CASES[i].speed, .thrust = 7), FAR);
        PLAY(text_format(arena, PLOT "%s", CASES[i].order), 1);
        EXPECT_TEXT(place_of("Mover"), CASES[i].end);
        EXPECT(ship("Mover")->facing == CASES[i].facing &&
               ship("Mover")->speed == CASES[i].end_speed);
        EXPECT(fabs(100 * ft_course_in_degrees(battle(), ft_position(ship("Mover"))) -
                    CASES[i].hundredths) < 1.5);
    }
    PLAY("[2 plot red]", 1);
    EXPECT_TEXT(place_of("Mover"), "4,0");
}

TEST(one_pool_of_thrust_pays_for_every_vector_manoeuvre)
{
    TABLE(VECTOR, RED("Mover", .speed = 10, .thrust = 6), FAR);
    EXPECT_HAS(fault_of(PLOT "TP3, MD6"), "needs thrust 7");
    EXPECT_HAS(fault_of(PLOT "PS2"), "one push a turn");
    EXPECT_HAS(fault_of(PLOT "P2+1"), "movement here is vector");
    TABLE("", RED("Mover"), FAR);
    EXPECT_HAS(fault_of(PLOT "MD2"), "movement here is cinematic");
}

TEST(in_vector_movement_a_counter_reaches_3_and_threatens_4)
{
    TABLE(VECTOR, RED("Mover", 0, 0, FC(1) TRANSMITTER(enhanced, 2) SHORT_RANGE(2) GENERATOR(2)),
          BLUE("Edge", 0, 23.5, PDS(1)), BLUE("Clear", 4.5, 20, PDS(1)));
    PLAY(PLOT "transmit MT1 salvo 2 to 0,20\n[1 defend blue]", 2);
    EXPECT(hull_lost("Edge") == 0 && count_events(EVENT_ASSIGN) == 1);
    PLAY("[2 plot red]\nMover: transmit MT1 plasma 2 to 0,20\n[2 defend blue]", 2);
    EXPECT(hull_lost("Edge") == 4 && hull_lost("Clear") == 0);
}

TEST(a_roll_costs_a_point_of_turn_and_swaps_port_for_starboard)
{
    TABLE("", RED("Mover", 0, 0, FC(1) SYSTEM("beam", ",'class':3,'arcs':['FP']")),
          BLUE("Mark", 9, 3));
    EXPECT_HAS(fault_of(PLOT "roll; P2"), "at most 1 as it rolls");
    EXPECT_HAS(fault_of(PLOT "P1+3\nMover: roll"), "needs thrust 5");
    EXPECT_TEXT(fault_of(PLOT "roll\nMover: P1+2"), "");
    PLAY(PLOT "roll\n[1 fire red]\nMover: fire B1 at Mark", 4);
    EXPECT_NUMBER(hull_lost("Mark"), 3);
}

TEST(a_mine_is_laid_along_the_path_and_takes_the_first_enemy_to_come_near)
{
    TABLE("", RED("Mover", 0, 0, MINELAYER(1), .speed = 6), BLUE("Late", -30, 3, SCREEN(1), 3, 20),
          BLUE("Early", 24, 5, SCREEN(1), 9, 20));
    EXPECT_HAS(fault_of(PLOT "lay ML1 after 7"), "goes only 6 mu");
    PLAY(PLOT "lay ML1 after 3", 5);
    EXPECT_TEXT(point_text(arena, battle()->mines.items[0].at), "0,3");
    EXPECT_HAS(fault_in("red", "Mover: lay ML1"), "no mine left");
    EXPECT_HAS(warnings_in("blue", ""), "Late will set off 1 mine");
    PLAY("[2 plot red]", 4, 5, 5, 1);
    EXPECT(hull_lost("Early") == 2 && hull_lost("Late") == 0 && battle()->mines.count == 0);
}

TEST(a_sweeper_rolls_for_each_mine_and_cannot_fire)
{
    TABLE(",'mines':[{'seat':'blue','at':[0,4]},{'seat':'blue','at':[2,5]},{'seat':'blue','at':[-2,"
          "6]}]",
          RED("Mover", 0, 0, FC(1) BEAM(2) SYSTEM("minesweeper", ""), .speed = 8),
          BLUE("Mark", 0, 15));
    PLAY(PLOT "sweep", 3, 2, 1, 4);
    EXPECT(battle()->mines.count == 1 && hull_lost("Mover") == 4);
    EXPECT_TEXT(window(), "2 plot red blue");
}

TEST(a_jump_takes_two_turns_and_can_be_called_off)
{
    TABLE("", RED("Mover", 0, 0, FC(1) BEAM(2), .speed = 6, FTL), RED("Slow", 50, 0),
          BLUE("Mark", 0, 20));
    EXPECT_HAS(fault_in("red", "Slow: ftl"), "no working FTL drive");
    EXPECT_HAS(fault_of(PLOT "ftl; +1"), "cannot thrust");
    PLAY(PLOT "ftl", 1);
    EXPECT_TEXT(window(), "2 plot red blue");
    EXPECT_TEXT(fault_in("red", "Mover: +1; ftl abort"), "");
    PLAY("[2 plot red]", 1);
    EXPECT_TEXT(place_of("Mover"), "0,9");
    EXPECT_NUMBER(ship("Mover")->status, SHIP_JUMPED);
}

TEST(a_jump_in_company_balks_hurts_or_explodes)
{
    static const int CASES[][4] = {
        {1, SHIP_ACTIVE, 0, 0}, {3, SHIP_JUMPED, 3, 0}, {5, SHIP_DESTROYED, 100, 10}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        TABLE("", RED("Mover", .armour = 9, FTL), BLUE("Mark", 0, 5, .armour = 9));
        PLAY(PLOT "ftl", 1);
        PLAY("[2 plot red]", CASES[i][0]);
        EXPECT_NUMBER(ship("Mover")->status, CASES[i][1]);
        EXPECT(hull_lost("Mover") == CASES[i][2] && hull_lost("Mark") == CASES[i][3]);
    }
}

TEST(a_ship_arrives_on_its_turn_scattered_and_shaken_by_company)
{
    TABLE("", RED("Mover", FTL, .placed = ",'arrive':2"), BLUE("Mark", 0, 5));
    PLAY("[1 plot blue]", 1);
    EXPECT_TEXT(window(), "2 plot blue");
    PLAY("[2 plot blue]", 2, 6, 3, 1);
    EXPECT_TEXT(place_of("Mover"), "1,1.732");
    EXPECT(hull_lost("Mover") == 18 && hull_lost("Mark") == 2);
}

TEST(a_ram_needs_contact_nerve_and_the_better_helm)
{
    static const int CASES[][4] = {{2, 6, 4, 8}, {3, 6, 4, 0}, {2, 5, 4, 0}, {2, 6, 3, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        TABLE("", RED("Mover", .mass = 20, .hull = 2),
              BLUE("Mark", 0, CASES[i][0], .mass = 80, .hull = 16));
        PLAY(PLOT "ram Mark", CASES[i][1], CASES[i][2], 3, 4, 3, 1);
        EXPECT_NUMBER(hull_lost("Mark"), CASES[i][3]);
        EXPECT(!CASES[i][3] || event(EVENT_IMPACT, 1)->damage == 48);
    }
}

#define ROCK ",'planets':[{'name':'Rock','at':[0,6],'radius':2}]"

TEST(a_planet_must_be_dodged_and_hides_what_is_behind_it)
{
    for (int face = 4; face <= 5; face++) {
        TABLE(ROCK, RED("Mover", .speed = 9), FAR);
        EXPECT_HAS(warnings_in("red", ""), "will hit Rock unless it rolls 5");
        PLAY("[1 plot red]", face);
        EXPECT_NUMBER(ship("Mover")->status, face == 5 ? SHIP_ACTIVE : SHIP_DESTROYED);
    }
    TABLE(ROCK, RED("Mover", 0, 0, FC(2) BEAM(2) LAUNCHER(1) TRANSMITTER(basic, 1) SHORT_RANGE(1)),
          BLUE("Mark", 0, 12), BLUE("Open", 9, 9));
    EXPECT_HAS(fault_of("[1 fire red]\nMover: fire B1 at Mark"), "behind the planet Rock");
    EXPECT_HAS(fault_of(PLOT "launch SML1 to 0,11"), "behind the planet Rock");
    EXPECT_HAS(fault_of(PLOT "transmit MT1 salvo 1 to 0,6"), "inside the planet Rock");
    EXPECT_TEXT(fault_of(PLOT "transmit MT1 salvo 1 to 0,11"), "");
}
