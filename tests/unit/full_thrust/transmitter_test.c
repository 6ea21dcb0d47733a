// The clauses of the Matter Transmitter that concern salvos and plasma under a counter.
#include <string.h>

#include "platform/files.h"
#include "rules/full_thrust/full_thrust.h"
#include "rules/play.h"
#include "unit/full_thrust/table.h"

#define SENDER(grade)                                                                              \
    RED("Sender", 0, 0,                                                                            \
        FC(1) TRANSMITTER(grade, 4) GENERATOR(4) SHORT_RANGE(3) BEAM(2) BAY(standard))
#define SEND(turn, load) "[" #turn " plot red]\nSender: transmit MT1 " load " to 0,20\n"

TEST(the_picket_example_ends_as_its_comment_says)
{
    table_set(json_file("examples/picket.json"));
    PLAY(file_read_text(arena, "examples/picket.orders", 4096, "test", &(Error){0}), 4);
    EXPECT_NUMBER(event(EVENT_LOCK_ON, 0)->count, 6);
    EXPECT_NUMBER(event(EVENT_MISSILES, 0)->damage, 24);
    EXPECT_NUMBER(ship("Brigand")->status, SHIP_DESTROYED);
    EXPECT_NUMBER(hull_lost("Corsair"), 0);
    EXPECT_TEXT(window(), "1 fire red blue");
}

TEST(each_grade_reaches_12_mu_further)
{
    TABLE("",
          RED("Sender", 0, 0,
              FC(1) TRANSMITTER(basic, 1) TRANSMITTER(enhanced, 1) TRANSMITTER(superior, 1)
                  SHORT_RANGE(1)),
          BLUE("Mark", 0, 90));
    for (int grade = 1; grade <= 3; grade++) {
        const char *order =
            text_format(arena, "Sender: transmit MT%d salvo 1 to 0,%d", grade, 12 * grade);
        EXPECT_TEXT(fault_in("red", order), "");
        EXPECT_HAS(fault_in("red", text_format(arena, "%s.1", order)), "out of range");
    }
}

TEST(mt1_the_class_and_the_stores_bound_the_load)
{
    TABLE("", SENDER(enhanced), BLUE("Mark", 0, 90));
    EXPECT_HAS(fault_of(SEND(1, "plasma 5")), "class 4, and cannot move a load of 5 (MT1)");
    EXPECT_HAS(fault_of(SEND(1, "salvo 4")), "3 salvos left");
    EXPECT_HAS(fault_of(SEND(1, "salvo 2") SEND(2, "salvo 2")), "4: Sender has 1 salvo left");
    EXPECT_TEXT(fault_of(SEND(1, "salvo 2") SEND(2, "salvo 1") SEND(3, "plasma 4")), "");
}

TEST(mt2_it_covers_its_three_arcs_even_aft)
{
    TABLE("",
          RED("Sender", 0, 0,
              FC(1) SYSTEM("transmitter", ",'grade':'basic','class':1,'arcs':['AS','A','AP']")
                  SHORT_RANGE(1)),
          BLUE("Mark", 0, 90));
    EXPECT_TEXT(fault_in("red", "Sender: transmit MT1 salvo 1 to 10 at 6"), "");
    EXPECT_HAS(fault_in("red", "Sender: transmit MT1 salvo 1 to 10 at 12"), "covers AS/A/AP (MT2)");
}

TEST(mt3_it_is_used_once_a_turn)
{
    TABLE("", SENDER(enhanced), BLUE("Mark", 0, 90));
    EXPECT_HAS(fault_of(SEND(1, "salvo 1") "Sender: transmit MT1 plasma 1 to 0,9"), "(MT3)");
}

TEST(mt4_its_fire_control_does_nothing_else_that_turn)
{
    TABLE("",
          RED("Sender", 0, 0,
              FC(1) TRANSMITTER(enhanced, 1) TRANSMITTER(enhanced, 1) SHORT_RANGE(3) LAUNCHER(1)
                  BEAM(2)),
          BLUE("Mark", 0, 20));
    EXPECT_HAS(fault_of(SEND(1, "salvo 1") "Sender: transmit MT2 salvo 1 to 0,9"), "(MT4)");
    EXPECT_HAS(fault_of(SEND(1, "salvo 1") "Sender: launch SML1 to 0,9"), "(MT4)");
    PLAY(SEND(1, "salvo 1"), 1);
    EXPECT_TEXT(window(), "2 plot red blue");
    PLAY("[2 plot red]", 1);
    EXPECT_TEXT(window(), "2 fire red");
}

TEST(mt5_range_and_arc_are_measured_before_ships_move)
{
    TABLE("", RED("Sender", 0, 0, FC(1) TRANSMITTER(enhanced, 1) SHORT_RANGE(1), .speed = 40),
          BLUE("Mark", 0, 10, .speed = 10));
    EXPECT_HAS(fault_in("red", "Sender: transmit MT1 salvo 1 to 0,45"), "out of range");
    PLAY(SEND(1, "salvo 1"), 2);
    EXPECT_NUMBER(hull_lost("Mark"), 4);
}

TEST(mt7_a_generator_rests_a_turn_unless_the_blast_was_half_strength)
{
    TABLE("", SENDER(enhanced), BLUE("Mark", 0, 90));
    EXPECT_HAS(fault_of(SEND(1, "plasma 3") SEND(2, "plasma 1")), "every second turn (MT7)");
    EXPECT_TEXT(fault_of(SEND(1, "plasma 3") SEND(3, "plasma 4")), "");
    EXPECT_TEXT(fault_of(SEND(1, "plasma 2") SEND(2, "plasma 4")), "");
    TABLE(",'options':{'half-blast':false}", SENDER(enhanced), BLUE("Mark", 0, 90));
    EXPECT_HAS(fault_of(SEND(1, "plasma 2") SEND(2, "plasma 1")), "(MT7)");
}

TEST(mt7_one_generator_feeds_one_use)
{
    TABLE("",
          RED("Sender", 0, 0, FC(2) TRANSMITTER(enhanced, 6) TRANSMITTER(enhanced, 6) GENERATOR(4)),
          BLUE("Mark", 0, 90));
    EXPECT_HAS(fault_of(SEND(1, "plasma 5")), "strength 4 at most");
    EXPECT_HAS(fault_of(SEND(1, "plasma 1") "Sender: transmit MT2 plasma 1 to 0,9"),
               "3: Sender has no plasma generator that");
}

TEST(mt9_the_owner_names_the_target_only_if_there_is_a_choice)
{
    TABLE("", SENDER(enhanced), BLUE("Near", 0, 21), BLUE("Other", 5, 20), BLUE("Far", 0, 27));
    PLAY(SEND(1, "salvo 1"), 1);
    EXPECT_TEXT(window(), "1 allocate red");
    EXPECT_HAS(fault_in("red", "T1: attack Far"), "Far is 7 mu from T1");
    EXPECT_HAS(fault_in("red", "T2: attack Near"), "you have no counter T2");
    TABLE("", SENDER(enhanced), BLUE("Near", 0, 21), BLUE("Other", 5, 20), BLUE("Far", 0, 27));
    PLAY(SEND(1, "salvo 1") "[1 allocate red]\nT1: attack Far, else Other", 2);
    EXPECT(hull_lost("Other") == 4 && hull_lost("Near") == 0);
    PLAY(SEND(2, "salvo 1") "[2 allocate red]", 2);
    EXPECT_NUMBER(hull_lost("Near"), 4);
}

TEST(mt10_each_defender_rolls_as_it_would_against_the_true_load)
{
    static const char DEFENCE[] = "[1 defend blue]\nMark: defend T1 with PDS1 B1\n"
                                  "Bystander: defend T1 with PDS1\nEscort: defend T1 with PDS1";
    for (int plasma = 0; plasma <= 1; plasma++) {
        TABLE("", SENDER(enhanced), BLUE("Mark", 0, 21, PDS(1) BEAM_1),
              BLUE("Bystander", 3, 20, PDS(1)), BLUE("Escort", 0, 26.5, ADFC PDS(1)));
        PLAY(text_format(arena, "%s%s", plasma ? SEND(1, "plasma 4") : SEND(1, "salvo 2"), DEFENCE),
             5);
        EXPECT_HAS(story(), plasma ? "Mark can do nothing against T1 with B1"
                                   : "Bystander can do nothing against T1");
        EXPECT_NUMBER(count_events(EVENT_WASTED), 1);
        EXPECT_NUMBER(battle()->markers.items[0].kills, plasma ? 0 : 3);
        EXPECT(event(EVENT_ASSIGN, 3) < event(EVENT_REVEAL, 0) &&
               event(EVENT_REVEAL, 0) < event(EVENT_DEFEND, 0));
    }
}

TEST(mt11_salvos_share_one_half_rule_and_plasma_bursts_on_all)
{
    TABLE("", SENDER(enhanced), BLUE("Mark", 0, 20, .armour = 20));
    PLAY(SEND(1, "salvo 2"), 1, 1, 3, 3, 1);
    EXPECT(ship("Mark")->armour == 17 && hull_lost("Mark") == 3);
    TABLE("", SENDER(enhanced), BLUE("Mark", 0, 20), BLUE("Other", 4, 20));
    PLAY(SEND(1, "plasma 2") "[1 allocate red]\nT1: attack Mark", 3);
    EXPECT(hull_lost("Mark") == 6 && hull_lost("Other") == 6);
}

TEST(with_no_target_a_salvo_is_lost_and_a_bolt_still_bursts)
{
    TABLE("", SENDER(enhanced), RED("Friend", 0, 22), BLUE("Mark", 0, 90));
    PLAY(SEND(1, "salvo 2"), 3);
    EXPECT(mount("Sender", "SRM1")->stock == 1 && hull_lost("Friend") == 0);
    PLAY(SEND(2, "plasma 2"), 3);
    EXPECT_NUMBER(hull_lost("Friend"), 6);
}

TEST(an_empty_counter_needs_the_option)
{
    TABLE("", SENDER(enhanced), BLUE("Mark", 0, 20, PDS(1)));
    EXPECT_HAS(fault_of(SEND(1, "decoy")), "option \"decoys\"");
    EXPECT_HAS(fault_of(SEND(1, "")), "the counter has no load");
    TABLE(",'options':{'decoys':'on'}", SENDER(enhanced), BLUE("Mark", 0, 20, PDS(1)));
    PLAY(SEND(1, "decoy") "[1 defend blue]", 6);
    EXPECT(count_events(EVENT_WASTED) == 1 && ft_system_works(mount("Sender", "MT1")));
}

static Progress step_with(Part part)
{
    return play_step(arena, &FULL_THRUST, state,
                     &(Step){{&part, part.text != NULL}, dice_seeded(arena, 1)});
}

TEST(a_missing_illegal_or_unopened_load_knocks_the_transmitter_out)
{
    static const char *const LOADS[] = {"", "Sender: load MT1 plasma 5", "Sender: load MT1 decoy",
                                        "\xff\x01:;", NULL};
    for (int i = 0; i < COUNT_OF(LOADS); i++) {
        TABLE("", SENDER(enhanced), BLUE("Mark", 0, 20));
        Progress progress = step_with((Part){0, OPEN_PART, "Sender: transmit MT1 to 0,20"});
        EXPECT(progress.wait.kind == WAIT_FOR_PARTS && parts_find(progress.wait.called, 0, "load"));
        step_with((Part){0, "load", LOADS[i]});
        EXPECT_HAS(story(), "broken declaration");
        EXPECT(!ft_system_works(mount("Sender", "MT1")) && hull_lost("Mark") == 0);
    }
}

TEST(the_load_is_split_from_the_open_order_and_can_be_joined_again)
{
    TABLE("", SENDER(enhanced), BLUE("Mark", 0, 20, .course = 6, .speed = 4));
    Checked checked =
        check_orders("red", "Sender: transmit MT1 plasma 3 to on Mark S1+2 for Mark # at last");
    EXPECT_TEXT(parts_find(checked.parts, 0, OPEN_PART)->text,
                "Sender: transmit MT1 to -1.5,14.402\n");
    EXPECT_TEXT(parts_find(checked.parts, 0, "load")->text, "Sender: load MT1 plasma 3\n");
    EXPECT_TEXT(parts_find(checked.parts, 0, "allocate")->text, "Sender: aim MT1 at Mark\n");
    EXPECT_TEXT(checked.notes, "# at last\n");
    EXPECT_TEXT(checked.restated, "Sender: transmit MT1 plasma 3 to -1.5,14.402 for Mark\n");
}

TEST(mt8_the_state_itself_is_the_same_for_any_load_until_the_reveal)
{
    static const char *const SCRIPTS[] = {
        SEND(1, "salvo 2"), SEND(1, "plasma 4"), SEND(1, "boarders 8"),
        "[1 plot red]\nSender: transmit MT1 fighters 4 of BAY1 to 0,20 hidden\n"};
    Bytes states[2][COUNT_OF(SCRIPTS)];
    for (int revealed = 0; revealed <= 1; revealed++) {
        for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
            TABLE("", SENDER(enhanced), BLUE("Mark", 0, 20, PDS(1) BAY(standard)));
            PLAY(text_format(arena, "%s[1 plot blue]\nMark: launch BAY1\n%s", SCRIPTS[i],
                             revealed ? "[1 defend blue]" : ""),
                 3);
            EXPECT(revealed || text_equal(window(), "1 defend blue"));
            states[revealed][i] = FULL_THRUST.save_state(arena, state);
            EXPECT(i == 0 || bytes_equal(states[revealed][i], states[revealed][i - 1]) != revealed);
        }
    }
}

TEST(a_load_is_judged_as_its_ship_stood_and_arrives_though_the_ship_is_lost)
{
    TABLE(",'mines':[{'seat':'blue','at':[0,0]}]",
          RED("Sender", 0, 0, FC(1) TRANSMITTER(enhanced, 2) SHORT_RANGE(2), .mass = 20, .hull = 2),
          BLUE("Mark", 0, 20));
    PLAY(SEND(1, "salvo 2"), 4);
    EXPECT_NUMBER(ship("Sender")->status, SHIP_DESTROYED);
    EXPECT_NUMBER(hull_lost("Mark"), 32);
}

TEST(a_ship_that_warms_up_its_ftl_or_has_lost_its_bridge_cannot_transmit)
{
    TABLE(
        OPTION("core-systems", "on"),
        RED("Sender", 0, 0, FC(1) TRANSMITTER(enhanced, 2) SHORT_RANGE(2), .design = ",'ftl':true"),
        RED("Blind", 0, 0, FC(1) TRANSMITTER(enhanced, 2) SHORT_RANGE(2), .placed = LOST("bridge")),
        BLUE("Mark", 0, 20));
    EXPECT_HAS(fault_of(SEND(1, "salvo 2") "Sender: ftl"), "warming up its FTL drive");
    EXPECT_HAS(fault_in("red", "Blind: transmit MT1 salvo 1 to 0,9"), "has lost its bridge");
}

TEST(an_early_target_stands_though_its_ship_is_lost)
{
    TABLE(",'mines':[{'seat':'blue','at':[0,0]}]",
          RED("Sender", 0, 0, FC(1) TRANSMITTER(enhanced, 2) SHORT_RANGE(2), .mass = 20, .hull = 2),
          BLUE("Near", 0, 20), BLUE("Other", 4, 20));
    PLAY("[1 plot red]\nstanding all auto\nSender: transmit MT1 salvo 1 to 0,20 for Other", 4);
    EXPECT(hull_lost("Other") == 16 && hull_lost("Near") == 0);
}
