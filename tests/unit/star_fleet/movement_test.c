#include "rules/star_fleet/play/energy.h"
#include "unit/star_fleet/duel.h"

static void set_out(const char *fields, const char *at, int speed)
{
    DUEL(fields, RED("Pike", at, PHASERS(1), speed), BLUE("Mark", "4028/A"));
}

static void fly(const char *at, int speed, const char *plot)
{
    set_out("", at, speed);
    TURN("", "", plot, "");
}

// "TR3 SL7": each turn and slip, with its impulse.
static const char *manoeuvres(void)
{
    Texts made = {0};
    FOR_EACH (const Event, event, duel()->events)
        if (event->kind == EVENT_MOVE && event->amount != AHEAD)
            texts_add(arena, &made, "%s%d", SF_MANOEUVRE_NAMES[event->amount], event->impulse);
    return text_join(arena, made, " ", " ");
}

TEST(a_path_may_be_given_by_hexes_by_directions_or_by_impulses)
{
    static const char *const PLOTS[] = {"Pike: move 4 TR 3 SL", "Pike: move 4TR3SL",
                                        "Pike: TR on 10; SL on 18", "Pike: move FD 3, 4B, SL"};
    for (int i = 0; i < COUNT_OF(PLOTS); i++) {
        fly("1020/A", 16, PLOTS[i]);
        EXPECT_TEXT(manoeuvres(), "TR10 SL18");
        EXPECT_TEXT(position_of("Pike"), "2110/B");
    }
}

TEST(m4_the_count_carries_over_and_an_early_turn_waits)
{
    fly("1020/A", 16, "Pike: move 15A, 1B");
    TURN("", "", "Pike: move TR 1 TL", "");
    EXPECT_TEXT(manoeuvres(), "TR8 TL16");
}

TEST(sideslips_need_a_hex_between_them_and_count_toward_the_turn_mode)
{
    fly("1020/A", 16, "Pike: move TR SL SL TL");
    EXPECT_TEXT(manoeuvres(), "TR2 SL4 SL8 TL10");
}

TEST(an_impossible_turn_names_its_line_and_rule)
{
    set_out("", "1020/A", 16);
    ANSWER("", "");
    EXPECT_HAS(fault_in("red", "\nPike: move 3A, 1C"), "2: a ship turns 60 degrees at a time");
    EXPECT_HAS(fault_in("red", "Pike: TR on 30\nPike: TL on 31"),
               "2: Pike cannot make \"TL on 31\"");
    EXPECT_HAS(fault_in("red", "Pike: TR on 30\nPike: TL on 31"), "(C3.41)");
    EXPECT_HAS(fault_in("red", "Pike: TR on 33"), "there is no impulse 33");
    EXPECT_HAS(warnings_in("red", "Pike: move 14 TR TR"),
               "the turn ends before Pike can \"move TR\"");
}

TEST(m5_m6_a_ship_pays_for_the_hexes_that_it_moves)
{
    set_out(",'map':'floating'", "1020/A", 8);
    TURN("Pike: speed 8, 18 from 10", "", "", "");
    EXPECT_NUMBER(count_of(EVENT_MOVE), 15);
    EXPECT_NUMBER(ship_named("Pike")->secrets.form.uses[USE_MOVEMENT], 15L * POINT);
    EXPECT_NUMBER(nth(EVENT_SPEED, 2)->impulse, 9);
    TURN("Pike: speed 28, 27 from 9, 28 from 18", "", "", "");
    EXPECT_NUMBER(count_of(EVENT_MOVE), 29);
}

TEST(speeds_keep_to_their_limits)
{
    set_out("", "1020/A", 3);
    EXPECT_TEXT(fault_in("red", "Pike: speed 13, 26 from 4"), "");
    EXPECT_HAS(fault_in("red", "Pike: speed 14"), "13 at most (C2.21)");
    EXPECT_HAS(fault_in("red", "Pike: speed 13, 5 from 12"), "no lower than 6 (C12.32)");
    EXPECT_HAS(fault_in("red", "Pike: speed 10, 12 from 3"), "(C12.31)");
    EXPECT_HAS(fault_in("red", "Pike: speed 10, 12 from 10, 14 from 17"), "(C12.31)");
    EXPECT_HAS(fault_in("red", "Pike: speed 10, 12"), "needs its impulse");
}

TEST(m3_warp_power_buys_speed_at_the_ship_s_cost)
{
    static const struct {
        const char *design;
        int speed;
    } CASES[] = {{",'move_cost':1,'boxes':{'lw':17,'apr':9}", 17},
                 {",'move_cost':1.5,'boxes':{'lw':18,'apr':9}", 12},
                 {",'move_cost':0.5,'boxes':{'lw':13,'apr':9}", 26},
                 {",'move_cost':0.67,'boxes':{'lw':12,'impulse':4,'apr':9}", 19},
                 {",'move_cost':'1/2','boxes':{'lw':30,'apr':9}", 30}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        DUEL("", RED("Pike", "1020/A", .speed = 31, CASES[i].design), BLUE("Mark", "4028/A"));
        EXPECT_HAS(fault_in("red", text_format(arena, "Pike: speed %d", CASES[i].speed + 1)),
                   "impulse power");
        ANSWER("", "");
        EXPECT_NUMBER(ship_named("Pike")->counter.speed, CASES[i].speed);
    }
}

TEST(a_ship_at_rest_makes_tactical_turns)
{
    set_out("", "1020/A", 0);
    TURN("Pike: tactical 3", "", "Pike: move TR TR TR", "");
    EXPECT_TEXT(times_of(EVENT_TACTICAL), "2 8 16");
    TURN("", "", "Pike: TL", "");
    EXPECT_TEXT(times_of(EVENT_TACTICAL), "32");
    EXPECT_TEXT(position_of("Pike"), "1020/C");
    ANSWER("", "");
    EXPECT_HAS(fault_in("red", "Pike: TL; TL"), "(C5.0)");
}

TEST(erratic_manoeuvres_cost_six_hexes_slow_turns_and_forbid_launches)
{
    DUEL("", RED("Pike", "2225/A", TUBE(s), 8), BLUE("Mark", "2205/A"));
    ANSWER("Pike: speed 8; erratic", "");
    EXPECT_NUMBER(ship_named("Pike")->secrets.form.uses[USE_ERRATIC], 6L * POINT);
    ANSWER("Pike: erratic on on 2; move TR TL; launch A on 3-32", "");
    EXPECT_TEXT(manoeuvres(), "TR4 TL16");
    EXPECT_NUMBER(count_of(EVENT_LAUNCH), 0);
    ANSWER("Pike: speed 8", "");
    EXPECT(!ship_named("Pike")->erratic);
    EXPECT_HAS(fault_in("red", "Pike: erratic on"), "(C10.1)");
}

TEST(an_emergency_stop_takes_two_impulses_and_holds_for_sixteen)
{
    fly("1028/A", 16, "Pike: stop on 20");
    EXPECT_TEXT(times_of(EVENT_STOP), "22");
    EXPECT_TEXT(position_of("Pike"), "1017/A");
    EXPECT_HAS(fault_in("red", "Pike: speed 4"), "holds it until impulse 6 (C8.0)");
    EXPECT_HAS(fault_in("red", "Pike: speed 0, 8 from 6"), "(C8.0)");
    TURN("Pike: speed 0, 8 from 7", "", "Pike: move TR", "");
    EXPECT_TEXT(manoeuvres(), "TR16");
}

TEST(a_fixed_edge_stops_a_ship_unless_it_is_disengaging)
{
    set_out("", "1004/A", 16);
    ANSWER("", "");
    EXPECT_HAS(warnings_in("red", "Pike: straight"), "stops at the edge of the map on impulse 8");
    ANSWER("", "");
    EXPECT_TEXT(position_of("Pike"), "1001/A");
    EXPECT_NUMBER(ship_named("Pike")->counter.speed, 0);
    TURN("Pike: speed 4", "", "Pike: disengage", "");
    EXPECT_NUMBER(ship_named("Pike")->status, SHIP_DISENGAGED);
    EXPECT_HAS(window(), "blue wins an astounding victory, by 25 points to 0");
}

TEST(a_floating_map_keeps_every_range)
{
    DUEL(",'map':'floating','asteroids':['1210']", RED("Pike", "1004/A", .speed = 16),
         BLUE("Mark", "1210/A"));
    TURN("", "", "", "");
    EXPECT(count_of(EVENT_SHIFT) > 0);
    Hex mark = ship_named("Mark")->counter.at.hex;
    EXPECT(hex_on_map(ship_named("Pike")->counter.at.hex) &&
           hex_equal(mark, duel()->asteroids.items[0]));
    EXPECT_NUMBER(hex_range(ship_named("Pike")->counter.at.hex, mark), 23);
    TURN("Pike: speed 8", "", "Pike: disengage", "");
    EXPECT_NUMBER(ship_named("Pike")->status, SHIP_ACTIVE);
    TURN("Pike: speed 8", "", "Pike: disengage", "");
    EXPECT_NUMBER(ship_named("Pike")->status, SHIP_DISENGAGED);
}

TEST(pursue_closes_and_evade_opens_and_neither_hits_the_edge)
{
    set_out("", "2015/A", 20);
    TURN("", "", "Pike: pursue Mark", "");
    int closed = hex_range(ship_named("Pike")->counter.at.hex, (Hex){40, 28});
    EXPECT(closed < 15);
    for (int turn = 0; turn < 6; turn++) {
        TURN("", "", "Pike: evade", "");
        EXPECT_NUMBER(count_of(EVENT_MOVE), 20);
    }
    EXPECT(hex_range(ship_named("Pike")->counter.at.hex, (Hex){40, 28}) > closed);
}

TEST(g3_ships_that_meet_in_a_hex_show_the_shields_that_they_came_in_by)
{
    DUEL("", RED("Pike", "1009/D", PHASERS(1), 1), BLUE("Mark", "1011/A", PHASERS(1), 1));
    TURN("", "", "Pike: fire 1 when range = 0", "Mark: fire 1 when range = 0");
    EXPECT(shield_lost("Pike", 1) == 9 && shield_lost("Mark", 1) == 9);
}

TEST(a_spine_is_settled_by_the_next_move_or_else_the_stronger_shield)
{
    DUEL("", RED("Pike", "0705/A", PHASERS(1)), BLUE("Mark", "0505/A", .speed = 1));
    TURN("", "", "Pike: fire 1", "");
    EXPECT_NUMBER(shield_lost("Mark", 3), 7);
    DUEL("", RED("Pike", "0705/A", PHASERS(2)), BLUE("Mark", "0505/A"));
    TURN("", "", "Pike: fire 1; fire 2 on 2", "");
    EXPECT(nth(EVENT_FIRE, 0)->shield == 1 && nth(EVENT_FIRE, 1)->shield == 2);
}

TEST(a_ship_may_set_off_again_after_a_stop_that_spans_the_turn_break)
{
    fly("1028/A", 8, "Pike: stop on 32");
    TURN("Pike: speed 0, 8 from impulse 20", "", "", "");
    EXPECT_TEXT(times_of(EVENT_MOVE), "20 24 28 32");
}

TEST(a_turn_is_called_impossible_only_when_that_is_certain)
{
    set_out("", "1008/A", 16);
    ANSWER("", "");
    EXPECT_TEXT(fault_in("red", "Pike: TR when range <= 40; TL on 30"), "");
    EXPECT_HAS(fault_in("red", "Pike: stop on 3; TR on 20"), "emergency stop comes first");
}
