// Reading a week's orders.
#include "platform/unicode.h"
#include "rules/campaign/campaign.h"
#include "rules/scenario.h"
#include "unit/campaign/small_war.h"

static void two_forces(void)
{
    WAR(FORCE("First", "Aster", VESSEL("Valiant", "Cutter") VESSEL("Bastion", "Tower"))
            FORCE("Home Guard", "Aster", VESSEL("Wren", "Skiff"))
                FORCE("Pickets", "Tarn", VESSEL("Owl", "Skiff")));
}

static const char *sealed(const char *text)
{
    return check_orders("red", text).parts.items[0].text;
}

TEST(a_bad_line_names_its_cause)
{
    static const char *const CASES[][2] = {
        {"Pickets: move to Tran", "did you mean \"Tarn\"?"},
        {"Pickets: move to Mire, then Mire", "the route has Mire twice running"},
        {"Pickets: move", "the name of a system is missing"},
        {"First: move to Tarn", "Bastion has no working FTL drive; detach it"},
        {"Valiant: move to Tarn", "Valiant sails with First"},
        {"Frist: hold", "did you mean \"First\"?"},
        {"First: figth", "did you mean \"fight\"?"},
        {"First: fight, withdraw if captals > 1", "did you mean \"capitals\"?"},
        {"First: fight, withdraw if capitals", "a test reads like \"capitals >= 2\""},
        {"First: fight, withdraw", "a second stance needs an \"if\""},
        {"First: join Pickets", "First is at Aster, but Pickets is at Tarn"},
        {"First: detach Owl as Third", "Owl is with Pickets, not First"},
        {"First: detach Valiant as Pickets", "already the name of a force of yours"},
        {"Aster: build Skiff as Tarn", "already the name of a system"},
        {"Aster: build Skiff as all", "could not be written in an order"},
        {"Aster: build Skiff as", "a name is missing"},
        {"Tarn: build Skiff", "Tarn has no base"},
        {"Aster: build Titan as A; build Titan as B", "and the treasury has"},
        {"Fat: design mass 10 hull 9 thrust 8 ftl", "4 too much"},
        {"Valiant: repair B9", "Valiant has no system \"b9\""},
        {"move to Tarn", "write \"FORCE: move to SYSTEM\""},
        {"First: fight, withdraw if capitals != 0", "but not !="},
        {"First: detach Valiant as Second, move to Tarn", "put ; between two orders"},
        {"Pickets: move to Mire and fight", "put ; between two orders"},
        {"Aster: build Skiff as Mire/Ghost", "has no slash"},
        {"Val: scuttle", "to scuttle Valiant, give its whole name"},
        {"all: scuttle", "not for all"},
        {"truce red", "your own seat"},
        {"give blue", "a gift is a whole number"},
        {"give blue -5", "a gift is a whole number"},
    };
    two_forces();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Checked checked = check_orders("red", text_format(arena, "truce blue\n%s", CASES[i][0]));
        REQUIRE(checked.faults.count == 1, CASES[i][0]);
        EXPECT_NUMBER(checked.faults.items[0].line, 2);
        EXPECT_HAS(checked.faults.items[0].text, CASES[i][1]);
        EXPECT_TEXT(checked.parts.items[0].text, "truce blue\n");
    }
}

TEST(a_half_good_line_spends_nothing)
{
    two_forces();
    const char *orders = "Aster: build Titan as Atlas; biuld Skiff\nAster: build Titan as Atlas";
    EXPECT_NUMBER(check_orders("red", orders).faults.count, 1);
    EXPECT_TEXT(sealed(orders), "Aster: build Titan as Atlas\n");
}

TEST(orders_read_the_same_however_they_are_typed)
{
    two_forces();
    EXPECT_TEXT(sealed("HOME  guard：Move to TARN → then mire.\r\n"),
                sealed("Home: move Tarn Mire"));
    EXPECT_TEXT(sealed("Pickets:\n  stand-off\n  auto"), "Pickets: stand off\nPickets: auto\n");
    EXPECT_TEXT(sealed("owl: withdraw if ships \u2265 2, else fight"),
                "Pickets: fight, withdraw if ships >= 2\n");
    EXPECT_TEXT(sealed("aster: Build skiff AS Étoile du Nord. # as promised"),
                "Aster: build Skiff as Étoile du Nord\n");
}

TEST(forces_regroup_before_they_take_orders_and_a_name_overrules_all)
{
    two_forces();
    PLAY("[1 orders red]\nFirst: move to Tarn\nKeep: withdraw\nall: fight\n"
         "First: detach Bastion as Keep\nHome Guard: join First",
         1);
    EXPECT_TEXT(seen("red", "forces/First/at"), "Tarn");
    EXPECT_TEXT(seen("red", "forces/First/ships/1/name"), "Wren");
    EXPECT_TEXT(seen("red", "forces/First/stance"), "fight");
    EXPECT_TEXT(seen("red", "forces/Keep/stance"), "withdraw");
    EXPECT_TEXT(seen("red", "forces/Home Guard"), "missing");
}

TEST(stances_on_one_line_add_up_and_all_passes_over_what_it_cannot_fit)
{
    two_forces();
    EXPECT_TEXT(sealed("Pickets: withdraw if ships > 2; fight; stand off if outnumbered"),
                "Pickets: fight, withdraw if ships > 2, stand off if outnumbered\n");
    EXPECT_HAS(warnings_in("red", "Pickets: stand off if ships > 2"), "either way");
    EXPECT_TEXT(sealed("all: move to Mire"), "Home Guard: move to Mire\nPickets: move to Mire\n");
    EXPECT_TEXT(sealed("all: repair MAG1"), "Valiant: repair MAG1\n");
    EXPECT_TEXT(sealed("Aster: build Skiff as \u201CWar and Peace\u201D"),
                "Aster: build Skiff as War and Peace\n");
}

TEST(a_ships_whole_name_comes_before_the_start_of_a_forces)
{
    WAR(FORCE("First", "Aster", VESSEL("Wren", "Skiff"))
            FORCE("Wren 2", "Aster", VESSEL("Wren 2", "Skiff")));
    EXPECT_TEXT(sealed("Wren: move to Tarn"), "First: move to Tarn\n");
}

TEST(a_scuttled_ship_goes_to_the_list_of_losses)
{
    two_forces();
    PLAY("[1 orders red]\nOwl: scuttle", 1);
    EXPECT_TEXT(seen("red", "forces/Pickets"), "missing");
    EXPECT_TEXT(seen("red", "losses/Owl/fate"), "scuttled");
}

static const char *mended(const char *earlier, const char *later)
{
    Typed typed = {later, unicode_fold, check_orders("red", earlier).restated};
    return CAMPAIGN.check(arena, facts_for("red"), typed).parts.items[0].text;
}

TEST(a_later_mail_replaces_orders_of_the_same_unit_and_kind)
{
    two_forces();
    const char *first = "Aster: build Titan as Atlas\nPickets: move to Mire; withdraw";
    EXPECT_TEXT(mended(first, "Pick: move to Far"),
                "Aster: build Titan as Atlas\nPickets: withdraw\nPickets: move to Far\n");
    // It is affordable only in place of the other.
    EXPECT_HAS(mended(first, "Aster: build Titan as Hector"), "Aster: build Titan as Hector\nPick");
    EXPECT_HAS(mended(first, "Aster: build Titanic Whale"), "Aster: build Titan as Atlas");
    EXPECT_HAS(mended(first, "all: fight"), "Pickets: fight");
}

TEST(a_join_may_be_sent_again_though_it_dissolves_its_force)
{
    two_forces();
    const char *join = "Home Guard: join First\n";
    Checked again = CAMPAIGN.check(arena, facts_for("red"), (Typed){join, unicode_fold, join});
    EXPECT_NUMBER(again.faults.count, 0);
    EXPECT_TEXT(again.parts.items[0].text, join);
}

TEST(a_flood_of_bad_lines_is_bounded_and_the_good_ones_stand)
{
    two_forces();
    Text text = {arena};
    for (int i = 0; i < 200; i++)
        text_add(&text, "give blue 1; give nobody 1\n");
    text_add(&text, "Pickets: fight");
    EXPECT_NUMBER(check_orders("red", text_string(&text)).faults.count, 200);
    EXPECT_TEXT(sealed(text_string(&text)), "Pickets: fight\n");
}

TEST(a_seat_with_no_battle_drafts_against_next_week)
{
    WAR(FORCE("First", "Tarn", VESSEL("Valiant", "Cutter")),
        FORCE("Raiders", "Tarn", VESSEL("Brigand", "Cutter")));
    PLAY("[1 orders red]\nFirst: fight\n[1 orders green]\nCinder: build Skiff as Wren", 1);
    Place place;
    EXPECT(!CAMPAIGN.drafts_for(facts_for("red"), &place));
    EXPECT(CAMPAIGN.drafts_for(facts_for("green"), &place) && place.turn == 2 && place.rank == 0);
    EXPECT_TEXT(fault_in("green", "Wren: move to Mire\ngive red 500"), "");
    EXPECT_HAS(check_orders("green", "Wren: move to Mire").restated, "Mire in week 2");
    EXPECT_HAS(fault_in("green", "give red 600"), "the treasury has");
}

TEST(a_bad_scenario_names_the_place_and_the_cause)
{
    EXPECT_HAS(
        scenario_fault(war_scenario((WarSetup){FORCE("First", "Astor", VESSEL("A", "Skiff"))})),
        "seats[0] (red).forces[0] (First).at: \"Astor\" is not known; did you mean \"Aster\"");
    EXPECT_HAS(
        scenario_fault(war_scenario((WarSetup){FORCE("Tarn", "Aster", VESSEL("A", "Skiff"))})),
        "\"Tarn\" is already the name of a system");
    EXPECT_HAS(scenario_fault(war_scenario((WarSetup){.terms = "'economy':{'upkep':1},"})),
               "economy: there is no field \"upkep\" here; did you mean \"upkeep\"");
}

TEST(the_options_of_a_battle_may_hold_a_deadline_too)
{
    Scenario scenario;
    const Value *source =
        war_scenario((WarSetup){.battle_more = "'options':{'deadline':'2 days'},"});
    REQUIRE(scenario_start(arena, &(Setup){source, .fold = text_lower}, &scenario, &(Error){0}),
            "it starts");
    EXPECT_TEXT(value_text(arena, value_field(scenario.options, "deadline")), "2 days");
}
