// FP90.0, played through the referee. The numbers in names and tables are those of the worked
// cases.
#include "rules/star_fleet/odds/shot_odds.h"
#include "rules/star_fleet/play/targeting.h"
#include "unit/star_fleet/duel.h"

#define NO_LOCK_ON ",'sensor':[0]"
#define SCANNER(factor) ",'scanner':[" #factor "]"
#define CLOAK ",'cloak':6"
#define BOLT "Gunner: fire tube A directly at Mark"

typedef struct {
    const char *name, *tube;
    int range;
    int dice[4];
    int damage;
    const char *gunner, *gunner_energy, *mark_energy;
} Case;

static const char *or_none(const char *text)
{
    return text ? text : "";
}

static void expect_shot(const char *name, const int *dice, int damage)
{
    const Shot *shot = nth(EVENT_FIRE, 0)->shot;
    int listed = 0;
    while (dice[listed])
        listed++;
    int thrown = !!shot->hit_die + !!shot->ecm_die + !!shot->cloak_die;
    check_that(__FILE__, __LINE__, shot->damage == damage && shield_lost("Mark", 1) == damage,
               "case %s does %d, not %d", name, shot->damage, damage);
    check_that(__FILE__, __LINE__, thrown == listed, "case %s throws %d dice", name, thrown);
    EXPECT_NUMBER(ship_named("Gunner")->secrets.charges[0].turns, 0);
    EXPECT_NUMBER(shield_lost("Gunner", 1), 0);
}

TEST(cases_1_to_8_range_lock_on_and_ecm)
{
    static const Case CASES[] = {
        {"1a", TUBE(r), 5, {5}, 25},
        {"1b", TUBE(r), 5, {6}, 0},
        {"1c", TUBE(r), 6, {5}, 0},
        {"1d", TUBE(r), 6, {4}, 25},
        {"2a", TUBE(s), 10, {4}, 15},
        {"2b", TUBE(s), 11, {4}, 0},
        {"2c", TUBE(s), 11, {3}, 11},
        {"3a", TUBE(r), 15, {3}, 17},
        {"3b", TUBE(r), 16, {3}, 0},
        {"3c", TUBE(r), 16, {2}, 12},
        {"4a", TUBE(s), 20, {2}, 7},
        {"4b", TUBE(s), 21, {2}, 0},
        {"4c", TUBE(s), 21, {1}, 5},
        {"5a", TUBE(r), 28, {1}, 5, SCANNER(3)},
        {"5c", TUBE(r), 30, {1}, 0},
        {"6a", TUBE(s), 8, {2}, 15, NO_LOCK_ON},
        {"6b", TUBE(s), 8, {3}, 0, NO_LOCK_ON},
        {"6c", TUBE(g), 10, {3}, 10, SCANNER(1)},
        {"6d", TUBE(g), 3, {4}, 10, NO_LOCK_ON SCANNER(3)},
        {"7a", TUBE(r), 12, {3, 4}, 17, "", "Gunner: eccm 2", "Mark: ecm 6"},
        {"7b", TUBE(r), 12, {3, 5}, 8, "", "Gunner: eccm 2", "Mark: ecm 6"},
        {"8a", TUBE(s), 4, {5, 6}, 7, "", "", "Mark: ecm 3"},
        {"8b", TUBE(s), 4, {5}, 15, "", "Gunner: eccm 3", "Mark: ecm 3"},
    };
    for (const Case *each = CASES; each < CASES + COUNT_OF(CASES); each++) {
        face_off("", each->tube, each->range, each->gunner, "");
        ANSWER(or_none(each->gunner_energy), or_none(each->mark_energy));
        answer(BOLT, "", each->dice);
        expect_shot(each->name, each->dice, each->damage);
    }
}

TEST(case_1e_has_no_feedback_at_range_0)
{
    DUEL("", RED("Gunner", "2210/D", TUBE(g), 1), BLUE("Mark", "2211/A"));
    ANSWER("", "");
    ROLLING(BOLT " when range = 0", "", 5);
    expect_shot("1e", (const int[]){5, 0}, 10);
}

TEST(case_5b_past_the_table_the_torpedo_is_kept)
{
    face_off("", TUBE(s), 29, SCANNER(3), "");
    ANSWER("", "");
    EXPECT_HAS(fault_in("red", BOLT " on 1"), "at least 32, and the table ends at 31 (FP90.4)");
    ANSWER(BOLT, "");
    EXPECT_NUMBER(count_of(EVENT_FIRE), 0);
    EXPECT(sf_is_armed(&ship_named("Gunner")->secrets.charges[0]));
    EXPECT_NUMBER(nth(EVENT_NOT_DONE, 0)->other, REASON_TOO_FAR);
}

TEST(a_shot_that_can_do_nothing_gets_a_warning)
{
    face_off("", TUBE(g), 21, "", "");
    ANSWER("", "");
    EXPECT_HAS(warnings_in("red", BOLT), "does no damage even if it hits (FP90.4)");
    EXPECT_TEXT(warnings_in("red", BOLT " within 19"), "");
}

TEST(case_8a_a_seeking_torpedo_has_eccm_of_its_own)
{
    face_off("", TUBE(s), 4, "", "");
    ANSWER("", "Mark: ecm 3");
    ROLLING("Gunner: launch A", "Mark: hold fire", 6);
    EXPECT_NUMBER(shield_lost("Mark", 1), 30);
}

TEST(case_9_natural_ecm_counts)
{
    static const int DICE[] = {2, 6, 0};
    face_off(",'asteroids':['2205','2217','2305']", TUBE(r), 16, "", "");
    ANSWER("", "Mark: ecm 6; erratic");
    answer(BOLT " on 2", "Mark: erratic on", DICE);
    EXPECT_NUMBER(nth(EVENT_FIRE, 0)->shot->ecm, 12);
    expect_shot("9a", DICE, 3);

    // 6 powered, 4 for each ship's manoeuvres, 2 for asteroids and 9 for the nebula.
    face_off(",'nebula':true,'asteroids':['2205','2217']", TUBE(r), 16, "", "");
    ANSWER("Gunner: erratic", "Mark: ecm 6; erratic");
    answer("Gunner: erratic on\n" BOLT " on 2", "Mark: erratic on", DICE);
    EXPECT_NUMBER(nth(EVENT_FIRE, 0)->shot->ecm, 25);
    expect_shot("9b", DICE, 0);
}

TEST(case_10_a_cloak_cuts_the_damage_and_the_fraction_is_dropped)
{
    static const Case CASES[] = {{"10a", .dice = {3, 2}, 15},
                                 {"10b", .dice = {3, 3}, 7},
                                 {"10c", .dice = {3, 5}, 3},
                                 {"10d", .dice = {4}, 0}};
    for (const Case *each = CASES; each < CASES + COUNT_OF(CASES); each++) {
        face_off("", TUBE(s), 3, "", CLOAK);
        ANSWER("", "Mark: cloak");
        answer(BOLT " on 10", "Mark: cloak on", each->dice);
        EXPECT_NUMBER(nth(EVENT_FIRE, 0)->shot->effective, 11);
        expect_shot(each->name, each->dice, each->damage);
    }
}

// Mark flies fast enough for the lock-on to be sure, and is at range 11 on impulse 6.
static void fire_at_jamming_cloak(const char *option, const int *dice)
{
    DUEL(option, RED("Gunner", "2201/D", TUBE(r)), BLUE("Mark", "2215/A", .speed = 22, CLOAK));
    ANSWER("", "Mark: speed 22; cloak; ecm 4");
    game_play("[1 plot red]\nno breaks\n" BOLT " on 6\n[1 plot blue]\nMark: cloak on; stop on 6",
              dice, 0);
    EXPECT_NUMBER(nth(EVENT_FIRE, 0)->shot->range, 10);
}

TEST(case_11_ecm_and_the_cloak_stack_unless_the_option_says_not)
{
    const Shot both = {PLASMA_R, .range = 11, .effective = 16, .ecm = 4, .cloak = 5};
    Shot replaced = both;
    sf_roll_shot((PlasmaOptions){DIRECT_FP90, true}, &replaced,
                 dice_listed(arena, (Numbers){(int[]){2, 3}, 2}));
    EXPECT(replaced.damage == 8 && !replaced.ecm_die);
    Shot stacked = both;
    sf_roll_shot((PlasmaOptions){DIRECT_FP90}, &stacked,
                 dice_listed(arena, (Numbers){(int[]){2, 5, 3}, 3}));
    EXPECT_NUMBER(stacked.damage, 4);

    // The first die keeps the lock-on.
    fire_at_jamming_cloak(SET("cloak-and-ecm", "replace"), (const int[]){1, 2, 3, 0});
    EXPECT_NUMBER(nth(EVENT_FIRE, 0)->shot->effective, 15);
    EXPECT_NUMBER(shield_lost("Mark", 1), 12);
    fire_at_jamming_cloak("", (const int[]){1, 2, 5, 3, 0});
    EXPECT_HAS(story(), "Half of 50 is 25. ECM 4 less ECCM 0 is a shift of 2: [5]+2 leaves 50%. "
                        "Cloak: [3] leaves 50%. 6.25 drops to 6 damage.");
}

TEST(cases_12_to_15_each_forbidden_torpedo_is_refused_by_its_rule_and_kept)
{
    face_off("", TUBE(s) TUBE(g) TUBE(f) TUBE(s), 5, "", "");
    ANSWER("Gunner: arm A enveloping; arm B shotgun", "");
    EXPECT_HAS(fault_in("red", "Gunner: move 1\nGunner: fire D pseudo directly"),
               "2: a pseudo-plasma torpedo cannot be fired directly (FP90.21)");
    EXPECT_HAS(fault_in("red", "Gunner: bolt D pseudo"), "(FP90.21)");
    EXPECT_HAS(fault_in("red", "Gunner: bolt A"), "(FP90.22)");
    EXPECT_HAS(fault_in("red", "Gunner: bolt C"), "(FP90.23)");
    EXPECT_HAS(fault_in("red", "Gunner: bolt B"), "(FP90.24)");
    EXPECT_HAS(fault_in("red", "Gunner: bolt D overloaded"), "(FP90.34)");
    EXPECT_HAS(fault_in("red", "Gunner: bolt D at plasma"), "only phasers can harm");
    EXPECT_HAS(fault_in("red", "Gunner: fire D"), "\"launch D\" or \"fire D directly\"");
    ANSWER("Gunner: launch A C; launch B on 2; launch D pseudo on 3", "Mark: hold fire");
    EXPECT_NUMBER(count_of(EVENT_LAUNCH), 4);
}

TEST(case_14_the_torpedo_is_judged_and_not_its_tube)
{
    DUEL("", RED("Gunner", "2201/D", TUBE(r) TUBE(r), .placed = ",'armed':0"),
         BLUE("Mark", "2206/A"));
    TURN("Gunner: arm A as F; arm B as G", "", "", "");
    TURN("", "", "", "");
    ANSWER("", "");
    EXPECT_HAS(fault_in("red", "Gunner: bolt A"), "(FP90.23)");
    ANSWER("Gunner: bolt B", "");
    EXPECT_NUMBER(shield_lost("Mark", 1), 10);
}

TEST(the_tube_must_be_fully_charged_and_the_mode_is_chosen_last)
{
    face_off("", TUBE(s), 5, "", "");
    EXPECT_HAS(fault_in("red", "Gunner: arm A overload"), "(FP90.34)");
    EXPECT_HAS(fault_in("red", "Gunner: arm A direct"), "(FP90.33)");
    ANSWER("Gunner: delay A", "");
    EXPECT_HAS(fault_in("red", BOLT), "has had 2 of 3 turns of arming (FP90.33)");
    ANSWER(BOLT " on 5\nGunner: reserve 2 to A on 5", "");
    EXPECT_TEXT(times_of(EVENT_FIRE), "5");
    EXPECT_NUMBER(shield_lost("Mark", 1), 15);
}

TEST(one_mode_never_limits_the_other)
{
    static const char *const MODES[] = {BOLT, "Gunner: launch A", BOLT};
    face_off("", TUBE(g), 5, "", "");
    for (int turn = 0; turn <= 6; turn++)
        TURN("Gunner: arm A", "", turn % 3 ? "" : MODES[turn / 3], "Mark: hold fire");
    EXPECT_NUMBER(shield_lost("Mark", 1), 10 + 20 + 10);
}

TEST(of_a_launch_and_a_shot_the_first_ready_wins)
{
    DUEL("", RED("Gunner", "2201/D", TUBE(s) TUBE(s)), BLUE("Mark", "2214/A", .speed = 8));
    TURN("", "", "Gunner: launch A B within 11; bolt A within 12; bolt B within 11", "");
    EXPECT_TEXT(times_of(EVENT_FIRE), "4");
    EXPECT_TEXT(times_of(EVENT_LAUNCH), "8");
}

TEST(the_fraction_is_dropped_for_each_torpedo)
{
    face_off("", TUBE(r) TUBE(r), 12, "", "");
    TURN("", "", "Gunner: bolt A B", "");
    EXPECT_NUMBER(count_of(EVENT_VOLLEY), 1);
    EXPECT_NUMBER(shield_lost("Mark", 1), 34);
}

TEST(nothing_intercepts_or_diverts_it_but_a_weasel_s_ecm_counts)
{
    face_off("", TUBE(s), 2, "", "");
    TURN("", "Mark: weasel", "", "");
    ANSWER("", "Mark: weasel");
    ROLLING(BOLT " on 3", "Mark: weasel; fire 1 2 at plasma", 1, 5);
    EXPECT_NUMBER(count_of(EVENT_FIRE), 1);
    EXPECT_NUMBER(nth(EVENT_FIRE, 0)->shot->ecm, 6);
    EXPECT_NUMBER(shield_lost("Mark", 1), 7);
}

TEST(it_is_simultaneous_with_other_fire)
{
    static const char FRAIL[] = ",'shields':[0,0,0,0,0,0],'boxes':{'apr':9}";
    DUEL("", RED("Gunner", "2201/D", TUBE(r), .design = FRAIL),
         BLUE("Mark", "2203/A", TUBE(r), .design = FRAIL));
    ANSWER("", "");
    ROLLING("Gunner: bolt A", "Mark: bolt A", 1, 1, 3, 4, 4);
    EXPECT_NUMBER(count_of(EVENT_DESTROYED), 2);
    EXPECT_HAS(window(), "A draw");
}

TEST(it_does_not_share_an_impulse_with_its_tube_s_pseudo_plasma)
{
    face_off("", TUBE(s), 9, "", "");
    TURN("", "", "Gunner: launch A pseudo; bolt A", "Mark: hold fire");
    EXPECT_TEXT(times_of(EVENT_LAUNCH), "1");
    EXPECT_TEXT(times_of(EVENT_FIRE), "2");
}

TEST(under_fp8_it_is_a_bolt)
{
    static const char FP8[] = ",'options':{'plasma-direct':'fp8','breaks':0}";
    face_off(FP8, TUBE(r), 5, "", "");
    ANSWER("", "");
    ROLLING(BOLT, "", 5);
    expect_shot("1a", (const int[]){5, 0}, 0);

    face_off(FP8, TUBE(r), 12, "", "");
    ANSWER("Gunner: eccm 2", "Mark: ecm 6");
    ROLLING(BOLT, "", 3);
    EXPECT_HAS(story(), "needs 1-2, rolls [3]+2, a miss");

    face_off(FP8, TUBE(f) TUBE(s), 5, "", "");
    TURN("Gunner: arm B enveloping", "", "Gunner: bolt A B", "");
    EXPECT_TEXT(shields_of("Mark"), "35 60 60 60 60 60");

    DUEL(FP8, RED("Gunner", "2210/D", TUBE(g), 1), BLUE("Mark", "2211/A"));
    TURN("", "", BOLT " when range = 0", "");
    EXPECT_NUMBER(shield_lost("Gunner", 1), 5);
}

TEST(a_swivel_tube_fires_through_its_whole_arc_only_under_fp90)
{
    for (int fp8 = 0; fp8 <= 1; fp8++) {
        DUEL(fp8 ? SET("plasma-direct", "fp8") : "",
             RED("Gunner", "2210/A", ARMED("plasma-s", "FP", 1)), BLUE("Mark", "2610/A"));
        TURN("", "", BOLT, "");
        EXPECT_NUMBER(count_of(EVENT_FIRE), !fp8);
    }
}

TEST(with_the_option_off_it_is_refused)
{
    face_off(SET("plasma-direct", "off"), TUBE(r), 5, "", "");
    ANSWER("", "");
    EXPECT_HAS(fault_in("red", BOLT), "plasma-direct is off");
}

TEST(mean_damage_of_a_type_r_under_each_rule)
{
    static const int HUNDREDTHS[2][4] = {{2083, 1667, 850, 400}, {1667, 1250, 567, 400}};
    for (DirectRule rule = DIRECT_FP90; rule <= DIRECT_FP8; rule++) {
        for (int i = 0; i < 4; i++) {
            Shot shot = {PLASMA_R, .range = 5 * (i + 1), .effective = 5 * (i + 1)};
            EXPECT_NUMBER(100 * chances_mean(sf_shot_chances(arena, (PlasmaOptions){rule}, &shot)) +
                              0.5,
                          HUNDREDTHS[rule][i]);
        }
    }
}
