#include "rules/star_fleet/play/energy.h"
#include "unit/star_fleet/duel.h"

static const Secrets *secrets(void)
{
    return &ship_named("Gunner")->secrets;
}

static int paid_for_tube(int tube)
{
    return secrets()->form.weapons[tube];
}

static void start_empty(const char *weapons)
{
    DUEL("", RED("Gunner", "2201/D", weapons, .placed = ",'armed':0"), BLUE("Mark", "2204/A"));
}

TEST(a_receipt_shows_the_whole_form_and_the_impulses_moved)
{
    table_set(json_file("examples/duel.json"));
    EXPECT_TEXT(
        check_orders("red", "pike: Speed 12; arm tube A\nPike: ecm 2; reinforce #1 4; general 2")
            .restated,
        "Pike: speed 12; arm A; ecm 2; reinforce #1 4; general 2\n"
        "#   Power 36: warp 30, impulse 4, APR 2\n"
        "#       1  life support\n"
        "#       1  fire control\n"
        "#       2  full shields\n"
        "#       5  tube A: type R, ready this turn only\n"
        "#      12  movement: speed 12, turn mode 3\n"
        "#       2  ECM\n"
        "#       2  general reinforcement\n"
        "#       4  reinforcement of #1\n"
        "#       7  unspent\n"
        "#   Moves on 3 6 8 11 14 16 19 22 24 27 30 32\n");
}

TEST(overspending_names_its_line_and_rule_and_batteries_may_cover_it)
{
    table_set(json_file("examples/duel.json"));
    EXPECT_HAS(fault_in("red", "Pike: speed 20\nPike: reinforce #1 9"),
               "2: Pike spends 38 power and has 36 (B3.1)");
    EXPECT_HAS(check_orders("red", "Pike: speed 20\nPike: reinforce #1 9").restated,
               "Pike: speed 20\n");
    EXPECT_TEXT(fault_in("red", "Pike: speed 20\nPike: reinforce #1 9\nPike: batteries 2"), "");
    EXPECT_TEXT(fault_in("red", "Pike: speed 20; reinforce #1 9; minimum shields; no fire control"),
                "");
    EXPECT_TEXT(fault_in("red", "Pike: speed 20; reinforce #1 12; drop A"), "");
    EXPECT_HAS(fault_in("red", "Pike: batteries 4"), "batteries hold 3");
    EXPECT_HAS(fault_in("red", "Pike: ecm 4; eccm 3"), "sensor rating of 6 (D6.31)");
    EXPECT_HAS(fault_in("red", "Pike: eccm 1; no fire control"), "needs fire control");
    EXPECT_HAS(fault_in("red", "Pike: cloak"), "no cloaking device");
    EXPECT_HAS(fault_in("red", "Pike: speed 10\nPike: speed 12"),
               "2: Pike is already told \"speed 10\"");
}

TEST(spare_power_refills_batteries_and_the_capacitor)
{
    face_off("", PHASERS(3) ARMED("ph-3", "360", 1), 5, "", "");
    TURN("Gunner: speed 0", "", "Gunner: fire 1 4; fire 2 as ph-3; reserve 3 to #1", "");
    EXPECT_NUMBER(secrets()->capacitor, 3 * POINT / 2);
    TURN("Gunner: no phasers; general 55", "", "", "");
    EXPECT(secrets()->capacitor == 3 * POINT / 2 && secrets()->batteries == 2);
    ANSWER("", "");
    EXPECT(secrets()->capacitor == 7 * POINT / 2 && secrets()->batteries == 4);
}

TEST(a_ship_that_no_line_names_carries_on_cut_to_fit)
{
    DUEL("", RED("Gunner", "2228/A", TUBE(s), 10), BLUE("Mark", "0101/A"));
    TURN("Gunner: speed 12; ecm 3; eccm 2", "", "", "");
    ANSWER("", "");
    Ship *ship = ship_named("Gunner");
    EXPECT(ship->counter.speed == 12 && ship->ecm == 3 && ship->eccm == 2 && paid_for_tube(0) == 2);
    ANSWER("", "");
    ship->boxes[BOX_LEFT_WARP] = 9;
    ship->boxes[BOX_RIGHT_WARP] = ship->boxes[BOX_IMPULSE] = 0;
    ship->boxes[BOX_APR] = 8;
    ANSWER("", "");
    EXPECT(ship->counter.speed == 9 && ship->ecm == 2 && ship->eccm == 0 && paid_for_tube(0) == 2);
    ANSWER("", "");
    ship->boxes[BOX_LEFT_WARP] = ship->boxes[BOX_APR] = 0;
    ANSWER("", "");
    EXPECT(ship->counter.speed == 0 && secrets()->charges[0].turns == 0 &&
           !sf_pays_for(ship, USE_SHIELDS));
}

TEST(k4_each_torpedo_has_its_price_turn_by_turn)
{
    static const char *const ORDERS[] = {"Gunner: arm A-D F; arm E as F", "",
                                         "Gunner: arm F shotgun", ""};
    static const char *const PRICES[] = {"2 2 2 1 1 2", "2 2 2 1 1 2", "5 4 3 3 3 6",
                                         "0 2 1 0 1 0"};
    start_empty(TUBE(r) TUBE(s) TUBE(g) TUBE(f) TUBE(g) TUBE(g));
    for (int turn = 0; turn < COUNT_OF(ORDERS); turn++) {
        TURN(ORDERS[turn], "", "", "");
        const int *paid = secrets()->form.weapons;
        EXPECT_TEXT(text_format(arena, "%d %d %d %d %d %d", paid[0], paid[1], paid[2], paid[3],
                                paid[4], paid[5]),
                    PRICES[turn]);
    }
}

TEST(arming_out_of_order_is_refused)
{
    start_empty(TUBE(g) TUBE(f) ARMED("photon", "FA", 1) PHASERS(1));
    EXPECT_HAS(fault_in("red", "Gunner: arm A as S"), "larger torpedo");
    EXPECT_HAS(fault_in("red", "Gunner: arm A enveloping"), "only at the third payment");
    EXPECT_HAS(fault_in("red", "Gunner: delay A"), "only in place of its third payment");
    EXPECT_HAS(fault_in("red", "Gunner: arm C shotgun"), "not a plasma tube");
    EXPECT_HAS(fault_in("red", "Gunner: arm 1"), "phasers need no arming");
    EXPECT_HAS(fault_in("red", "Gunner: arm D"), "has no tube D; its weapons are A B C 1");
    TURN("Gunner: arm A B", "", "", "");
    TURN("", "", "", "");
    EXPECT_HAS(fault_in("red", "Gunner: arm B enveloping"), "(FP5.0)");
    EXPECT_HAS(fault_in("red", "Gunner: arm A as F"), "drop it first");
    EXPECT_TEXT(fault_in("red", "Gunner: drop A; arm A as F"), "");
}

TEST(a_type_r_is_lost_unless_it_is_fired_or_delayed)
{
    face_off("", TUBE(r), 9, "", "");
    EXPECT_HAS(warnings_in("red", "Gunner: arm A"), "cannot hold the type R");
    EXPECT_TEXT(warnings_in("red", "Gunner: delay A"), "");
    TURN("Gunner: delay A", "", "", "");
    EXPECT(paid_for_tube(0) == 2 && secrets()->charges[0].turns == 2);
    ANSWER("", "");
    EXPECT_HAS(warnings_in("red", "Gunner: straight"), "type R is lost at the end of the turn");
    ANSWER("", "");
    EXPECT_NUMBER(secrets()->charges[0].turns, 0);
}

TEST(k5_reserve_power_enlarges_a_torpedo_up_to_its_tube)
{
    face_off("", TUBE(s) TUBE(s), 5, "", "");
    ANSWER("Gunner: arm A B as G", "");
    EXPECT_NUMBER(paid_for_tube(0), 3);
    ANSWER("Gunner: launch A; reserve 3 to B; launch B", "Mark: hold fire");
    EXPECT(nth(EVENT_LAUNCH, 0)->amount == 20 && nth(EVENT_LAUNCH, 1)->amount == 30);
}

TEST(a_torpedo_finished_from_reserve_cannot_be_held)
{
    face_off("", TUBE(s), 5, "", "");
    ANSWER("Gunner: delay A", "");
    EXPECT_HAS(fault_in("red", "Gunner: reserve 5 to A"), "batteries hold 4");
    ANSWER("Gunner: reserve 2 to A", "");
    EXPECT(count_of(EVENT_CHARGE_LOST) == 1 && secrets()->charges[0].turns == 0);
}

TEST(reserve_ecm_is_announced_and_counts_against_that_impulse_s_fire)
{
    face_off("", PHASERS(1), 3, "", "");
    TURN("", "", "Gunner: fire 1 on 5", "Mark: reserve 4 to ecm on 5");
    EXPECT_NUMBER(nth(EVENT_FIRE, 0)->shot->shift, 2);
    EXPECT_HAS(story(), "1.5 Mark now has ECM 4 and ECCM 0.");
}

TEST(photons_take_two_turns_of_warp_power_and_may_be_overloaded_or_held)
{
    start_empty(ARMED("photon", "FA", 3));
    ANSWER("Gunner: arm A overload 1; arm B; arm C proximity", "");
    EXPECT_HAS(fault_in("red", "Gunner: fire A"), "1 of 2 turns of arming (E4.2)");
    ANSWER("", "");
    TURN("Gunner: overload A", "", "Gunner: fire A C", "");
    EXPECT(paid_for_tube(0) == 5 && shield_lost("Mark", 1) == 16);
    EXPECT_HAS(report_for("red"), "inside the weapon's least range");
    TURN("", "", "Gunner: fire B", "");
    EXPECT(paid_for_tube(1) == 1 && shield_lost("Mark", 1) == 24);
}

TEST(disruptors_are_armed_afresh_each_turn_and_overloads_feed_back)
{
    DUEL("", RED("Gunner", "2210/D", ARMED("disruptor", "FA", 3), 1), BLUE("Mark", "2211/A"));
    ANSWER("Gunner: arm A; arm B overload", "");
    EXPECT_HAS(fault_in("red", "Gunner: fire C"), "(E3.2)");
    ANSWER("Gunner: fire A B on 32; reserve 2 to C; fire C", "");
    EXPECT(paid_for_tube(0) == 2 && paid_for_tube(1) == 4);
    EXPECT(shield_lost("Mark", 1) == 5 + 10 && shield_lost("Gunner", 1) == 2);
    EXPECT_NUMBER(secrets()->charges[0].turns, 0);
}

TEST(a_weapon_fires_once_a_turn_and_never_twice_within_eight_impulses)
{
    face_off("", PHASERS(1), 5, "", "");
    TURN("", "", "Gunner: fire 1 on 30; fire 1 on 32", "");
    EXPECT_TEXT(times_of(EVENT_FIRE), "30");
    ANSWER("", "");
    EXPECT_HAS(fault_in("red", "Gunner: fire 1 on 5"), "(E1.5)");
    ANSWER("Gunner: fire 1", "");
    EXPECT_TEXT(times_of(EVENT_FIRE), "6");
}

TEST(e1_without_lock_on_the_range_doubles_and_nothing_launches)
{
    face_off("", TUBE(s) PHASERS(1), 3, ",'sensor':[5],'scanner':[3]", "");
    ROLLING("", "", 6);
    ANSWER("Gunner: launch A; fire 1", "");
    EXPECT_NUMBER(nth(EVENT_FIRE, 0)->shot->effective, 9);
    EXPECT_NUMBER(count_of(EVENT_LAUNCH), 0);
    ROLLING("Gunner: no fire control", "", 5);
    EXPECT_HAS(fault_in("red", "Gunner: fire 1"), "did not pay for fire control");
}

TEST(the_line_that_breaks_a_form_is_the_one_blamed)
{
    table_set(json_file("examples/duel.json"));
    static const char *const SLIPS[] = {"ecm 9", "reinforce #1 40", "eccm 1; no fire control"};
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        Checked checked = check_orders(
            "blue", text_format(arena, "Marten: %s\nMarten: speed 12\nMarten: arm A B", SLIPS[i]));
        EXPECT(checked.faults.count == 1 && checked.faults.items[0].line == 1);
    }
    // A ship that is named is not slowed down to fit.
    EXPECT_HAS(fault_in("blue", "Marten: reinforce #1 24"), "movement 10");
}

TEST(a_proximity_fuse_stays_until_it_is_taken_off)
{
    start_empty(ARMED("photon", "FA", 2));
    TURN("Gunner: arm A B proximity", "", "", "");
    EXPECT_HAS(fault_in("red", "Gunner: arm A proximity overload"), "one way at a time");
    ANSWER("Gunner: arm A; arm B standard", "");
    EXPECT(secrets()->charges[0].load == LOAD_PROXIMITY &&
           secrets()->charges[1].load == LOAD_STANDARD);
}
