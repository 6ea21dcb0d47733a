// Orders as people really type them.
#include "platform/unicode.h"
#include "rules/full_thrust/full_thrust.h"
#include "unit/full_thrust/table.h"

static void set_fleet(void)
{
    TABLE("", RED("Iron Duke", 0, 0, FC(2) BEAM(2) BEAM_1 LAUNCHER(2), .speed = 4),
          RED("Möwe", 5, 0, .speed = 4), RED("大和", 9, 0), RED("Scout 1"), RED("Scout 12"),
          RED("O’Brien #2"), BLUE("Victory at Sea", 0, 20, .course = 6, .speed = 2));
}

static const char *restated(const char *text)
{
    EXPECT_TEXT(fault_in("red", text), "");
    return check_orders("red", text).restated;
}

TEST(odd_spaces_dashes_quotes_accents_and_line_ends_read_as_clean_ones)
{
    static const char *const FORMS[] = {
        "iron duke:p1-2\r\nMÖWE : +1\r\n",
        "“Iron Duke”: P1–2\rMo\u0308we: +1",
        "Iron\u00a0Duke:\u00a0P1\u22122\u00a0\n\n\tMowe: +1.",
        "\ufeffIron Du\u200bke\u200e: P1 — 2\u2028Möwe: + 1!",
        "Ｉｒｏｎ　Ｄｕｋｅ：Ｐ１－２＃ｗｉｄｅ\nmö: ＋１",
        "- IronDuke:\n  P1-2 # a comment: with; anything\n• Möwe:\n  +1",
        "iron: P1; -2\n'Möwe': (+1);",
    };
    set_fleet();
    const char *clean = restated("Iron Duke: P1-2\nMöwe: +1\n");
    EXPECT_HAS(clean, "Iron Duke: P1-2 ");
    for (int i = 0; i < COUNT_OF(FORMS); i++)
        EXPECT_TEXT(restated(FORMS[i]), clean);
}

TEST(any_name_survives_sealing_without_unicode_tables)
{
    set_fleet();
    PLAY("[1 plot red]\n大和: +1\nscout 1: +2\nscout12: +3\no'brien #2: +4\nmowe: -1", 1);
    EXPECT(ship("大和")->speed == 1 && ship("Scout 1")->speed == 2 && ship("Scout 12")->speed == 3);
    EXPECT(ship("O’Brien #2")->speed == 4 && ship("Möwe")->speed == 3);
    EXPECT_HAS(restated("Iron: fire B1 at victory at sea"), "fire B1 at Victory at Sea\n");
}

TEST(a_point_is_written_in_three_ways)
{
    set_fleet();
    EXPECT_HAS(restated("Iron: launch SML1 to (-3.25, .5)"), "to -3.25,0.5\n");
    EXPECT_HAS(restated("Iron: launch SML1 to 18 at 2"), "to 15.588,9\n");
    EXPECT_HAS(restated("Iron: launch SML1 to on Victory"), "to 0,18\n");
    EXPECT_HAS(restated("Iron: launch SML1 to on Victory at Sea S2+2"), "to -2.732,17.268\n");
    EXPECT_HAS(restated("Iron: launch SML1 to on Scout 1 +2"), "to 0,2\n");
    EXPECT_HAS(fault_in("red", "Iron: launch SML1 to on Victory S3"), "may turn at most 2");
    EXPECT_HAS(fault_in("red", "Iron: launch SML1 to 3,5 10,5"), "is left over");
    EXPECT_HAS(fault_in("red", "Iron: launch SML1 to there"), "a point is written");
}

TEST(a_bad_line_gets_its_number_its_cause_and_the_nearest_spelling)
{
    set_fleet();
    EXPECT_TEXT(fault_in("red", "\n# plan\nIorn Duke: +1"),
                "3: there is no ship of yours \"iorn duke\"; did you mean \"Iron Duke\"?");
    EXPECT_HAS(fault_in("red", "Iron: lanch SML1 to 0,9"), "did you mean \"launch\"?");
    EXPECT_HAS(fault_in("red", "Iron: launch SLM1 to 0,9"), "did you mean \"SML1\"?");
    EXPECT_HAS(fault_in("red", "Iron: fire B1 at Victroy at Sea"),
               "did you mean \"Victory at Sea\"?");
    EXPECT_HAS(fault_in("red", "Scout: +1"), "could be Scout 1 or Scout 12");
    EXPECT_HAS(fault_in("red", "Victory at Sea: +1"), "takes its orders from blue");
    EXPECT_HAS(fault_in("red", "Iron Duke +1"), "put a colon after the name");
    EXPECT_HAS(fault_in("red", "standing fier auto"), "did you mean \"fire\"?");
    EXPECT_HAS(fault_in("red", "Iron: +99999999999999999999"), "needs thrust");
}

TEST(a_bad_line_is_dropped_whole_and_kept_for_its_author)
{
    set_fleet();
    Checked checked = check_orders("red", "Möwe: +1\nIron Duke: +2; Lanch\n");
    EXPECT_NUMBER(checked.faults.count, 1);
    EXPECT_TEXT(checked.parts.items[0].text, "Möwe: +1\n");
    EXPECT_TEXT(checked.notes, "Iron Duke: +2; Lanch\n");
}

TEST(earlier_orders_stand_where_new_ones_do_not_replace_them)
{
    set_fleet();
    const char *earlier = restated("standing all auto\nIron Duke: +2\nMöwe: +1");
    Checked checked = FULL_THRUST.check(
        arena, facts_for("red"),
        (Typed){"Iron Duke: P9\nMöwe: -1\nstanding fire ask", unicode_fold, earlier});
    EXPECT_NUMBER(checked.faults.count, 1);
    EXPECT_HAS(checked.parts.items[0].text,
               "standing fire auto\nstanding fire ask\nIron Duke: +2\nMöwe: -1\n");
}

TEST(all_gives_way_to_a_line_that_names_the_ship)
{
    set_fleet();
    PLAY("[1 plot red]\nMöwe: -1\nall: +1\nIron Duke: hold", 1);
    EXPECT(ship("Möwe")->speed == 3 && ship("Iron Duke")->speed == 4 && ship("大和")->speed == 1);
}

TEST(a_script_needs_sound_headings)
{
    set_fleet();
    EXPECT_HAS(fault_of("Möwe: +1"), "1: orders need a heading");
    EXPECT_HAS(fault_of("[1 plto red]"), "did you mean \"plot\"?");
    EXPECT_HAS(fault_of("[1 plot rde]"), "did you mean \"red\"?");
    EXPECT_HAS(fault_of("[1 plot red]\n[1 PLOT Red]"), "2: this heading is already on line 1");
    EXPECT_HAS(fault_of("[1 plot red] Möwe: +1"), "alone on its line");
    EXPECT_HAS(fault_of("[1 defend red]\nMöwee Two: hold"), "2: there is no ship");
}

TEST(a_bad_scenario_gets_its_place_and_cause)
{
    static const struct {
        const char *fields;
        Placed ship;
        const char *fault;
    } CASES[] = {
        {",'tabel':[9,9]", BLUE("B"), "no field \"tabel\" here; did you mean \"table\"?"},
        {",'options':{'fire':'simultanous'}", BLUE("B"),
         "options.fire: \"simultanous\" is not known; did you mean"},
        {",'options':{'decoy':true}", BLUE("B"), "did you mean \"decoys\"?"},
        {",'table':[9,9]", BLUE("B", 5, 0), "seats[1] (blue).ships[0] (B).at: is off the table"},
        {"", BLUE("B", .course = 13), "course: is 13; expected from 1 to 12"},
        {"", BLUE("a"), "\"a\" is used twice"},
        {"", BLUE("B: C"), "could not be written in an order"},
        {"", BLUE("All"), "could not be written in an order"},
        {"", BLUE("B\\u001b[31m"), "control character"},
        {"", BLUE("B", .placed = ",'damage':{'systems':['driv']}"), "did you mean \"drive\"?"},
        {"", RED("B"), "seats: has 1 item"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        EXPECT_HAS(scenario_fault(table_scenario(CASES[i].fields,
                                                 (const Placed[]){RED("A"), CASES[i].ship, {0}})),
                   CASES[i].fault);
}
