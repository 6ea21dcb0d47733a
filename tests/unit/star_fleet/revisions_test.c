// A table's row is unknown to any revision before its own. For the rows of revision 1, these tests
// show that by asking about revision 0, which no game has.
#include "rules/star_fleet/design/read_design.h"
#include "rules/star_fleet/orders/parse.h"
#include "rules/star_fleet/state/codec.h"
#include "unit/star_fleet/duel.h"

static ParsedOrders read_under(int revision, const char *text)
{
    Battle battle = *duel();
    battle.revision = revision;
    return sf_read_orders(arena, &battle, 0, order_lines(arena, text, text_lower), text_lower);
}

static void expect_only_from_revision_1(const char *text, const char *fault)
{
    EXPECT_NUMBER(read_under(1, text).orders.count, 1);
    ParsedOrders earlier = read_under(0, text);
    EXPECT_NUMBER(earlier.orders.count, 0);
    REQUIRE(earlier.faults.count == 1, text);
    EXPECT_HAS(earlier.faults.items[0].text, fault);
}

TEST(a_battle_and_its_facts_carry_their_revision_outside_their_bytes)
{
    face_off("", TUBE(r), 5, "", "");
    EXPECT_NUMBER(duel()->revision, SF_NEWEST_REVISION);
    Bytes saved = sf_save_battle(arena, duel());
    Battle *later = sf_load_battle(arena, SF_NEWEST_REVISION + 1, saved);
    REQUIRE(later, "the same bytes should load");
    EXPECT_NUMBER(later->revision, SF_NEWEST_REVISION + 1);
    EXPECT(bytes_equal(sf_save_battle(arena, later), saved));
    const BattleFacts *facts =
        sf_load_facts(arena, later->revision, sf_save_facts(arena, later, 0));
    REQUIRE(facts, "its facts should load");
    EXPECT_NUMBER(facts->battle.revision, SF_NEWEST_REVISION + 1);
}

TEST(a_later_verb_is_an_unknown_word)
{
    face_off("", TUBE(r), 5, "", "");
    expect_only_from_revision_1("Gunner: speed 4", "\"speed\" is not an order; expected");
    expect_only_from_revision_1("standing break auto", "\"standing break\" is not an order");
    // Neither a hint at the spelling nor at the right window may give it away.
    EXPECT_HAS(read_under(1, "Gunner: sped 4").faults.items[0].text, "did you mean");
    EXPECT_HAS(read_under(0, "Gunner: sped 4").faults.items[0].text, "not an order; expected");
    EXPECT_HAS(read_under(1, "Gunner: stop").faults.items[0].text, "belongs to the plot window");
    EXPECT_HAS(read_under(0, "Gunner: stop").faults.items[0].text, "not an order; expected");
    ANSWER("", "");
    expect_only_from_revision_1("Gunner: launch A", "\"launch\" is not an order");
}

TEST(a_later_load_is_an_unknown_word)
{
    Words words = words_of(arena, bytes_of_text("shotgun"));
    EXPECT_NUMBER(sf_take_load_name(&words, 0), NONE);
    EXPECT_NUMBER(sf_take_load_name(&words, 1), LOAD_SHOTGUN);
}

static const char *design_fault(int revision, const char *fields)
{
    Error error = {0};
    Design design;
    const char *text = text_format(arena,
                                   "{'name':'Pike','bpv':100,'size':3,'move_cost':1,'turn':'D',"
                                   "'shields':[9,9,9,9,9,9],%s}",
                                   fields);
    return sf_read_design(field_root(arena, json(text), &error), revision, &design)
               ? ""
               : text_format(arena, "%s", error.message);
}

TEST(a_design_is_refused_a_later_weapon_or_box)
{
    const char *armed = "'boxes':{},'weapons':[{'type':'photon','arcs':'FA'}]";
    EXPECT_TEXT(design_fault(1, armed), "");
    EXPECT_HAS(design_fault(0, armed), "\"photon\" is not known");
    EXPECT_TEXT(design_fault(1, "'boxes':{'lab':2}"), "");
    EXPECT_HAS(design_fault(0, "'boxes':{'lab':2}"), "lab");
}

TEST(no_row_claims_a_revision_that_does_not_exist)
{
    EXPECT_NUMBER(sf_weapon_types(0).count, 0);
    EXPECT_NUMBER(sf_weapon_types(SF_NEWEST_REVISION).count, WEAPON_TYPES);
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        EXPECT(SF_VERBS[verb].since >= 1 && SF_VERBS[verb].since <= SF_NEWEST_REVISION);
    for (TestKind kind = 0; kind < TEST_KINDS; kind++)
        EXPECT(SF_TESTS[kind].since >= 1 && SF_TESTS[kind].since <= SF_NEWEST_REVISION);
    for (Use use = 0; use < USES; use++)
        EXPECT(SF_USES[use].since >= 1 && SF_USES[use].since <= SF_NEWEST_REVISION);
    for (Box box = 0; box < BOX_KINDS; box++)
        EXPECT(SF_BOXES[box].since >= 1 && SF_BOXES[box].since <= SF_NEWEST_REVISION);
    for (Load load = 0; load < LOADS; load++)
        EXPECT(sf_has_load(SF_NEWEST_REVISION, load));
}
