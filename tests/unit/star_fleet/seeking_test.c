// Torpedoes in flight, and the cloaks and weasels that foil them.
#include "rules/star_fleet/play/targeting.h"
#include "unit/star_fleet/duel.h"

#define HOLD "Mark: hold fire"

static const char *flight_hex(int index)
{
    return position_text(arena, nth(EVENT_FLIGHT, index)->at);
}

TEST(k1_a_torpedo_goes_straight_first_and_turns_sharply_rather_than_circle)
{
    DUEL("", RED("Gunner", "2214/C", TUBE(s)), BLUE("Mark", "2215/A"));
    TURN("", "", "Gunner: launch A", "");
    EXPECT_TEXT(flight_hex(0), "2315/C");
    EXPECT_TEXT(flight_hex(1), "2316/D");
    EXPECT_TEXT(flight_hex(2), "2316/F");
    EXPECT_NUMBER(shield_lost("Mark", 3), 30);
}

TEST(k2_five_hexes_are_still_in_the_first_column)
{
    for (int range = 5; range <= 6; range++) {
        face_off("", TUBE(f), range, "", "");
        TURN("", "", "Gunner: launch A", HOLD);
        EXPECT_NUMBER(nth(EVENT_STRIKE, 0)->impulse, range + 1);
        EXPECT_NUMBER(shield_lost("Mark", 1), range == 5 ? 20 : 15);
    }
}

TEST(a_ship_that_flies_into_a_torpedo_adds_no_hex_to_it)
{
    DUEL("", RED("Gunner", "2201/D", TUBE(f)), BLUE("Mark", "2212/A", .speed = 31));
    TURN("", "", "Gunner: launch A", "");
    EXPECT_NUMBER(nth(EVENT_STRIKE, 0)->amount, 5);
    EXPECT_NUMBER(shield_lost("Mark", 1), 20);
}

TEST(p8_phasers_take_half_their_damage_off)
{
    static const struct {
        int range;
        const char *plot;
        int strength;
    } CASES[] = {{5, "Mark: fire 1 at P1 when range = 1", 48},
                 {11, "Mark: fire 1 2 at plasma when range = 4", 30}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        face_off("", TUBE(r), CASES[i].range, "", "");
        ANSWER("", "");
        ROLLING("Gunner: launch A", CASES[i].plot, i == 0 ? 4 : 1);
        EXPECT_NUMBER(shield_lost("Mark", 1), CASES[i].strength);
    }
}

TEST(a_ship_that_no_line_names_defends_itself)
{
    face_off("", TUBE(s), 6, "", "");
    TURN("", "", "Gunner: launch A", "");
    EXPECT_TEXT(times_of(EVENT_FIRE), "5 5");
    EXPECT_NUMBER(shield_lost("Mark", 1), 30 - 7);
}

TEST(a_torpedo_can_be_outrun)
{
    DUEL(",'map':'floating'", RED("Gunner", "2201/D", TUBE(g)),
         BLUE("Mark", "2207/D", .speed = 28));
    TURN("", "", "Gunner: launch A", "");
    EXPECT_TEXT(times_of(EVENT_SPENT), "22");
    EXPECT_NUMBER(count_of(EVENT_STRIKE), 0);
}

TEST(a_swivel_tube_launches_toward_its_target)
{
    DUEL("",
         RED("Gunner", "2215/A",
             ARMED("plasma-s", "FP", 1) ARMED("plasma-s", "RP", 1) ARMED("plasma-s", "LP", 1)
                 TUBE(s)),
         BLUE("Mark", "2813/A"));
    TURN("", "", "Gunner: launch all", "");
    EXPECT_NUMBER(count_of(EVENT_LAUNCH), 2);
    EXPECT(nth(EVENT_LAUNCH, 0)->at.facing == 1 && nth(EVENT_LAUNCH, 1)->at.facing == 1);
}

TEST(a_launch_at_range_0_feeds_a_quarter_back)
{
    DUEL("", RED("Gunner", "2210/D", TUBE(g), 1), BLUE("Mark", "2211/A"));
    TURN("", "", "Gunner: launch A on 32", "");
    TURN("Gunner: speed 0", "", "", "");
    EXPECT(shield_lost("Mark", 1) == 20 && shield_lost("Gunner", 1) == 5);
}

TEST(k3_an_enveloping_torpedo_is_doubled_and_spread)
{
    // 30 after 11 hexes, less 8 for the phasers.
    face_off("", TUBE(g), 11, "", "");
    TURN("Gunner: arm A enveloping", "", "Gunner: launch A",
         "Mark: fire 1 2 at plasma when range = 1");
    EXPECT_NUMBER(nth(EVENT_STRIKE, 0)->shot->damage, 22);
    EXPECT_TEXT(shields_of("Mark"), "56 56 56 56 57 57");
}

TEST(a_shotgun_sends_one_type_f_at_each_target_and_has_its_impulse_to_itself)
{
    DUEL("", RED("Gunner", "2201/D", TUBE(g) TUBE(s)), BLUE("Mark", "2205/A"),
         BLUE("Near", "2303/A"), BLUE("Far", "2110/A"));
    ANSWER("Gunner: shotgun A", "");
    EXPECT_HAS(fault_in("red", "Gunner: launch A"), "3 enemy ships, so name the target");
    ANSWER("Gunner: launch A at Mark; bolt B at Far", "");
    EXPECT_TEXT(times_of(EVENT_LAUNCH), "1 1");
    EXPECT_TEXT(times_of(EVENT_FIRE), "2");
    EXPECT(nth(EVENT_LAUNCH, 1)->target.number == 2 && shield_lost("Mark", 1) == 20);
}

TEST(each_tube_has_one_pseudo_plasma_which_does_nothing)
{
    DUEL("", RED("Gunner", "2201/D", TUBE(r), .placed = ",'armed':0"), BLUE("Mark", "2206/A"));
    TURN("", "", "Gunner: launch A pseudo", "");
    EXPECT(nth(EVENT_LAUNCH, 0)->amount == 50 && count_of(EVENT_PSEUDO) == 1);
    EXPECT_NUMBER(shield_lost("Mark", 1), 0);
    ANSWER("", "");
    EXPECT_HAS(fault_in("red", "Gunner: launch A pseudo"), "has used its one pseudo-plasma");
}

TEST(a_destroyed_tube_may_launch_for_eight_impulses_but_not_fire)
{
    for (int impulse = 9; impulse <= 10; impulse++) {
        DUEL(SET("breaks", "1"),
             RED("Gunner", "2201/D", TUBE(s), .design = ",'shields':[6,9,9,9,9,9]"),
             BLUE("Mark", "2203/A", PHASERS(1)));
        ANSWER("", "");
        ROLLING("Gunner: break when hit", "no breaks\nMark: fire 1", 1, 5, 6);
        EXPECT_HAS(fault_in("red", "Gunner: bolt A"), "may only launch what it held");
        const char *order = text_format(arena, "Gunner: launch A on %d", impulse);
        if (impulse == 10) {
            EXPECT_HAS(fault_in("red", order), "(FP1.7)");
        } else {
            ANSWER(order, "");
            EXPECT_NUMBER(shield_lost("Mark", 1), 30);
        }
    }
}

TEST(a_torpedo_outlives_its_launcher)
{
    DUEL("",
         RED("Gunner", "2201/D", TUBE(s), .design = ",'shields':[0,0,0,0,0,0],'boxes':{'apr':8}"),
         BLUE("Mark", "2206/A", PHASERS(6)));
    ANSWER("", "");
    ROLLING("Gunner: launch A", "Mark: fire 1-6", 3, 3, 3, 3, 3, 3, 4);
    EXPECT_TEXT(times_of(EVENT_DESTROYED), "1");
    EXPECT(duel()->over && duel()->impulse == 6 && shield_lost("Mark", 1) == 30);
}

// The effective range on each of impulses 9 to 15.
static const char *ranges_through_fade(const char *plot)
{
    face_off("", PHASERS(7), 3, "", ",'cloak':6");
    TURN("", "Mark: cloak", "", "Mark: cloak on");
    TURN("", "Mark: cloak",
         "Gunner: fire 1 on 9; fire 2 on 10; fire 3 on 11; fire 4 on 12; fire 5 on 13; fire 6 on "
         "14; fire 7 on 15",
         plot);
    Texts ranges = {0};
    FOR_EACH (const Event, event, duel()->events)
        if (event->kind == EVENT_FIRE && event->ship == 0)
            texts_add(arena, &ranges, "%d", event->shot->effective);
    return text_join(arena, ranges, " ", " ");
}

TEST(c2_c3_a_cloak_fades_a_step_an_impulse)
{
    EXPECT_TEXT(ranges_through_fade("Mark: cloak off on 10; fire 1"), "11 8 7 6 5 4 3");
    EXPECT_NUMBER(nth(EVENT_FIRE, 7)->impulse, 15);
    EXPECT_TEXT(ranges_through_fade("Mark: cloak off on 10; cloak on on 13"), "11 8 7 6 7 8 11");
}

TEST(c1_at_range_0_only_the_five_is_left)
{
    DUEL("", RED("Gunner", "2210/D", PHASERS(1), 1),
         BLUE("Mark", "2211/A", .design = ",'cloak':6"));
    ANSWER("", "Mark: cloak");
    ROLLING("Gunner: fire 1 on 32", "Mark: cloak on", 6);
    EXPECT(!sf_has_lock_on(duel(), ship_named("Gunner"), (Target){TARGET_SHIP, 1}));
    EXPECT_NUMBER(nth(EVENT_FIRE, 0)->shot->effective, 5);
}

TEST(an_unpaid_cloak_fades_in_from_impulse_1)
{
    face_off("", "", 9, "", ",'cloak':6");
    TURN("", "Mark: cloak", "", "Mark: cloak on 3");
    EXPECT_TEXT(times_of(EVENT_FADED), "8");
    EXPECT_HAS(warnings_in("blue", "Mark: speed 0"), "does not pay for its cloak");
    TURN("", "", "", "");
    EXPECT_TEXT(times_of(EVENT_FADED), "6");
}

TEST(while_it_fades_a_ship_trusts_to_the_chart_or_to_ecm)
{
    for (int with_ecm = 0; with_ecm <= 1; with_ecm++) {
        face_off("", PHASERS(1), 1, "", ",'cloak':6");
        ANSWER("", "Mark: cloak; ecm 4");
        ROLLING("Gunner: fire 1 on 3", with_ecm ? "Mark: cloak on with ecm" : "Mark: cloak on", 1,
                5);
        // At effective range 4: a 1 shifted to 3 scores 4, or else 5 is halved by a 5 less 2.
        EXPECT_NUMBER(shield_lost("Mark", 1), with_ecm ? 4 : 3);
    }
}

TEST(lock_on_to_a_cloak_is_kept_or_lost_and_tried_again_each_turn)
{
    DUEL(",'map':'floating'", RED("Gunner", "2220/A", TUBE(s), 19),
         BLUE("Mark", "2217/A", .speed = 19, ",'cloak':6"));
    TURN("", "Mark: speed 19; cloak", "", "Mark: cloak on");
    EXPECT(nth(EVENT_LOCK_ON, 0)->amount == 8 && nth(EVENT_LOCK_ON, 0)->other);
    ANSWER("Gunner: speed 8", "Mark: speed 8; cloak");
    ROLLING("Gunner: launch A", "", 4);
    EXPECT(nth(EVENT_LOCK_ON, 0)->amount == 3 && !nth(EVENT_LOCK_ON, 0)->other);
    EXPECT_NUMBER(count_of(EVENT_LAUNCH), 0);
    TURN("Gunner: speed 18", "Mark: speed 18; cloak", "", "");
    EXPECT(nth(EVENT_LOCK_ON, 0)->amount == 1 && nth(EVENT_LOCK_ON, 0)->other);
}

TEST(a_torpedo_that_loses_its_lock_on_is_removed)
{
    for (int die = 1; die <= 2; die++) {
        face_off("", TUBE(r), 9, "", ",'cloak':6");
        ANSWER("", "Mark: cloak");
        ROLLING("Gunner: launch A", "Mark: cloak on", die, 3);
        EXPECT_NUMBER(shield_lost("Mark", 1), die == 1 ? 25 : 0);
    }
}

static void ready_weasel(void)
{
    face_off("", TUBE(s) PHASERS(1), 5, "", "");
    ANSWER("", "Mark: weasel");
    EXPECT_HAS(fault_in("blue", "Mark: weasel"), "two turns running");
    ANSWER("", "");
}

TEST(a_weasel_draws_a_torpedo_and_its_blast_does_a_little)
{
    ready_weasel();
    TURN("", "Mark: weasel", "Gunner: launch A", "Mark: weasel when plasma <= 2");
    EXPECT_TEXT(times_of(EVENT_WEASEL_DESTROYED), "6");
    EXPECT_TEXT(times_of(EVENT_WEASEL_ENDS), "10");
    EXPECT(shield_lost("Mark", 1) == 3 && sf_shuttles(ship_named("Mark")) == 1);
}

TEST(a_weasel_is_voided_by_firing_or_by_speed)
{
    static const char *const ORDERS[][2] = {{"Mark: weasel", "Mark: weasel; fire 1 at Gunner on 3"},
                                            {"Mark: weasel; speed 0, 5 from 4", "Mark: weasel"},
                                            {"Mark: weasel; speed 5", "Mark: weasel"}};
    for (int i = 0; i < COUNT_OF(ORDERS); i++) {
        ready_weasel();
        TURN("", ORDERS[i][0], "Gunner: launch A", ORDERS[i][1]);
        EXPECT_NUMBER(shield_lost("Mark", 1), 30);
    }
}

TEST(a_weasel_can_be_shot_down)
{
    ready_weasel();
    TURN("", "Mark: weasel; speed 0", "Gunner: bolt A at weasel; launch A on 10", "Mark: weasel");
    EXPECT_TEXT(times_of(EVENT_WEASEL_DESTROYED), "1");
    EXPECT_NUMBER(shield_lost("Mark", 1), 0);
}

TEST(a_torpedo_follows_the_edge_of_a_fixed_map)
{
    DUEL("", RED("Gunner", "1001/B", TUBE(s)), BLUE("Mark", "2001/E"));
    TURN("", "", "Gunner: launch A", "");
    EXPECT(count_of(EVENT_STRIKE) == 1 && nth(EVENT_STRIKE, 0)->amount == 10);
}
