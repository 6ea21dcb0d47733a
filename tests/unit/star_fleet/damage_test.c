#include "rules/star_fleet/play/damage.h"
#include "rules/star_fleet/play/victory.h"
#include "unit/star_fleet/duel.h"

#define ROLLS(...) ((Numbers){(int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__}))})

// Each 2d6 total is made of two dice.
static Resolver rolling(Numbers totals)
{
    Numbers faces = {0};
    FOR_EACH (const int, total, totals) {
        *APPEND(arena, faces) = *total / 2;
        *APPEND(arena, faces) = *total - *total / 2;
    }
    return (Resolver){arena, duel(), dice_listed(arena, faces)};
}

static const char *allocate(Numbers totals, Arc bearings)
{
    Resolver resolver = rolling(totals);
    duel()->events.count = 0;
    sf_allocate_damage(&resolver, ship_named("Mark"), totals.count, bearings);
    Texts hits = {0};
    FOR_EACH (const Event, event, duel()->events)
        *APPEND(arena, hits) = event->weapon != NONE ? sf_weapon_name(arena, event->weapon)
                               : event->box != NONE  ? SF_BOXES[event->box].key
                                                     : "boom";
    return text_join(arena, hits, " ", " ");
}

static void hit(int shield, int damage)
{
    Resolver resolver = rolling(ROLLS(7));
    sf_add_damage(&resolver, ship_named("Mark"), shield - 1, 0, damage);
    sf_apply_volleys(&resolver);
}

static void set_mark(const char *weapons, const char *design)
{
    DUEL("", RED("Gunner", "0101/A"), BLUE("Mark", "0619/A", weapons, .design = design));
}

TEST(p11_the_rulebook_s_volley_of_25)
{
    set_mark(TUBE(g) PHASERS(4), ",'boxes':{'lw':9,'rw':9,'impulse':4,'apr':4,'battery':3,'fh':4,'"
                                 "ah':9,'bridge':2,'flag':2,'auxcon':1,"
                                 "'lab':4,'trans':3,'tractor':2,'shuttle':2,'excess':4}");
    ship_named("Mark")->boxes[BOX_DRONE] = 1;
    EXPECT_TEXT(allocate(ROLLS(6, 7, 9, 2, 7, 4, 10, 7, 8, 11, 7, 6, 3, 8, 5, 7, 8, 4, 5, 10, 12, 7,
                               9, 7, 2),
                         ALL_ROUND),
                "fh fh lw bridge fh 4 3 fh ah A battery impulse drone ah rw battery ah trans ah "
                "tractor auxcon battery lab shuttle flag");
}

TEST(p9_a_bold_cell_scores_once_in_a_volley)
{
    set_mark("", ",'boxes':{'bridge':3,'flag':1}");
    EXPECT_TEXT(allocate(ROLLS(2, 2, 2), ALL_ROUND), "bridge flag sensor");
    EXPECT_TEXT(allocate(ROLLS(2), ALL_ROUND), "bridge");
}

TEST(p10_excess_damage_with_no_box_left_destroys_the_ship)
{
    set_mark("", ",'boxes':{'excess':1}");
    EXPECT_TEXT(allocate(ROLLS(7, 7, 7), ALL_ROUND), "excess boom");
    EXPECT_NUMBER(ship_named("Mark")->status, SHIP_DESTROYED);
    set_mark("", ",'boxes':{'excess':1,'cargo':1}");
    EXPECT_TEXT(allocate(ROLLS(6, 6, 6, 6), ALL_ROUND), "sensor excess cargo boom");
}

TEST(centre_hull_stands_in_and_a_track_keeps_its_last_box)
{
    set_mark("", ",'scanner':[0,4],'boxes':{'fh':1,'ch':2,'lw':3,'impulse':1,'excess':9}");
    EXPECT_TEXT(allocate(ROLLS(6, 6, 8, 6, 12), ALL_ROUND), "fh ch ch impulse scanner");
    EXPECT_TEXT(allocate(ROLLS(12), ALL_ROUND), "lw");
    EXPECT_NUMBER(sf_rating(ship_named("Mark"), TRACK_SCANNER), 4);
}

TEST(g4_only_a_phaser_that_bears_can_be_hit)
{
    set_mark(ARMED("ph-1", "FA", 1) ARMED("ph-1", "RS", 1) ARMED("ph-1", "LS", 1), "");
    Arc from_0719 = 1 << hex_bearing(ship_named("Mark")->counter.at, (Hex){7, 19});
    EXPECT_TEXT(allocate(ROLLS(4, 10, 3), from_0719), "2 1 impulse");
}

TEST(the_owner_ranks_losses_but_one_hit_in_three_takes_the_best)
{
    set_mark(TUBE(r) TUBE(f) TUBE(f) TUBE(f) PHASERS(1) ARMED("ph-3", "360", 4), "");
    TURN("", "Mark: drop C; delay A", "", "Mark: lose 3 2");
    EXPECT_TEXT(allocate(ROLLS(4, 10, 3), ALL_ROUND), "3 2 1");
    EXPECT_NUMBER(ship_named("Mark")->secrets.capacitor, POINT);
    EXPECT_TEXT(allocate(ROLLS(11), ALL_ROUND), "C");
    EXPECT_TEXT(allocate(ROLLS(11), ALL_ROUND), "D");
    EXPECT_TEXT(allocate(ROLLS(11), ALL_ROUND), "A");
}

TEST(d1_reinforcement_goes_first_general_before_specific)
{
    set_mark("", ",'shields':[20,20,20,20,20,20],'armour':2");
    ANSWER("", "Mark: reinforce #1 10; general 6");
    hit(3, 2);
    hit(1, 15);
    EXPECT_TEXT(shields_of("Mark"), "16 20 20 20 20 20");
    const Absorbed *second = nth(EVENT_VOLLEY, 1)->volley;
    EXPECT(nth(EVENT_VOLLEY, 0)->volley->general == 2 && second->general == 1 &&
           second->specific == 10);
    hit(1, 19);
    EXPECT(ship_named("Mark")->armour == 0 && ship_named("Mark")->internals == 1);
    ANSWER("", "");
    EXPECT_HAS(fault_in("blue", "Mark: reinforce #1 2"), "#1 is down");
}

TEST(reinforcement_lapses_with_the_turn)
{
    set_mark("", "");
    TURN("", "Mark: reinforce #1 10; general 6", "", "");
    ANSWER("", "");
    hit(1, 4);
    EXPECT_NUMBER(shield_lost("Mark", 1), 4);
}

TEST(d2_minimum_shields_are_five_boxes)
{
    set_mark("", ",'shields':[20,20,20,20,20,20]");
    ANSWER("", "Mark: minimum shields");
    hit(1, 6);
    EXPECT(shield_lost("Mark", 1) == 5 && ship_named("Mark")->internals == 1);
}

TEST(d3_repairs_mend_old_damage_at_turn_end)
{
    set_mark("", "");
    EXPECT_HAS(fault_in("blue", "Mark: repair #2 2"), "has lost 0");
    hit(2, 9);
    EXPECT_HAS(fault_in("blue", "Mark: repair #2 6"), "damage-control rating of 4 (D9.21)");
    ANSWER("", "Mark: repair #2 4");
    EXPECT_NUMBER(shield_lost("Mark", 2), 9);
    ANSWER("", "");
    EXPECT_NUMBER(shield_lost("Mark", 2), 7);
}

TEST(an_explosion_of_ten_reaches_the_next_hex_and_may_set_off_another)
{
    for (int strength = 9; strength <= 10; strength++) {
        const char *frail =
            text_format(arena, ",'shields':[0,0,0,0,0,0],'boxes':{},'explosion':%d", strength);
        DUEL("", RED("Gunner", "1012/A"), BLUE("Mark", "1010/A", .design = frail),
             BLUE("Next", "1011/A", .design = frail));
        hit(1, 1);
        EXPECT_NUMBER(count_of(EVENT_DESTROYED), strength == 10 ? 2 : 1);
        EXPECT_NUMBER(shield_lost("Gunner", 1), strength == 10 ? 10 : 0);
    }
}

TEST(each_way_of_being_crippled)
{
    static const struct {
        Box box;
        int left;
        bool crippled;
    } CASES[] = {{BOX_LEFT_WARP, 3, false}, {BOX_LEFT_WARP, 2, true}, {BOX_EXCESS, 1, true},
                 {BOX_BRIDGE, 0, true},     {BOX_LAB, 5, false},      {BOX_LAB, 4, true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        set_mark(PHASERS(1), ",'boxes':{'lw':20,'bridge':1,'lab':30,'excess':2}");
        ship_named("Mark")->internals = 1;
        ship_named("Mark")->boxes[CASES[i].box] = CASES[i].left;
        EXPECT_NUMBER(sf_is_crippled(ship_named("Mark")), CASES[i].crippled);
        ship_named("Mark")->intact = 0;
        EXPECT(sf_is_crippled(ship_named("Mark")));
    }
}

TEST(v1_the_rulebook_s_marginal_victory)
{
    DUEL("", RED("Gunner", "0101/A", .design = ",'bpv':137", ",'extras':19"),
         BLUE("Mark", "0619/A", .design = ",'bpv':121"));
    ship_named("Gunner")->status = SHIP_DISENGAGED;
    ship_named("Gunner")->left_on = 5;
    ship_named("Mark")->internals = 40;
    ship_named("Mark")->boxes[BOX_EXCESS]--;
    EXPECT(sf_score(duel(), 1) == 69 && sf_score(duel(), 0) == 61);
    EXPECT_NUMBER(sf_score_percent(duel(), 1), 113);
    EXPECT_TEXT(sf_result_text(arena, duel()), "blue wins a marginal victory, by 69 points to 61.");
}

TEST(the_cheaper_side_forfeits_the_difference_by_leaving_early)
{
    for (int turn = 2; turn <= 3; turn++) {
        DUEL("", RED("Gunner", "0101/A", .design = ",'bpv':140"), BLUE("Mark", "0601/A"));
        while (duel()->turn < turn)
            TURN("", "", "", "");
        TURN("", "Mark: speed 1", "", "Mark: disengage");
        EXPECT_NUMBER(sf_score(duel(), 1), turn == 2 ? 0 : 40);
        EXPECT_NUMBER(sf_winners(duel()), seat_bit(turn == 2 ? 0 : 1));
    }
}
