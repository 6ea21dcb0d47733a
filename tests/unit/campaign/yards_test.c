// Repair, resupply, building and designs of one's own.
#include <string.h>

#include "unit/campaign/small_war.h"

#define HOME FORCE("First", "Aster", VESSEL("Valiant", "Cutter"))
#define VALIANT "forces/First/ships/Valiant/"

static void wreck(const char *at)
{
    WAR(text_format(arena, FORCE("First", "%s", VESSEL("Valiant", "Cutter")), at));
    Condition *condition = &record_of("Valiant")->condition;
    condition->hull = 15;
    condition->armour = 0;
    condition->factors_gained = -2;
    system_of("Valiant", "MAG1")->stock = 0;
    system_of("Valiant", "drive")->lost = 2;
    const char *const lost[] = {"FC1", "B1", "PDS1"};
    for (int i = 0; i < COUNT_OF(lost); i++)
        system_of("Valiant", lost[i])->lost = 1;
}

TEST(a_base_mends_hull_before_armour_tries_three_systems_and_refills)
{
    wreck("Aster");
    PLAY("[1 orders red]\nValiant: repair PDS1 drive", 5, 3, 3, 2);
    EXPECT_TEXT(seen("red", VALIANT "hull"), "18");
    EXPECT_TEXT(seen("red", VALIANT "armour"), "2");
    EXPECT_TEXT(seen("red", VALIANT "systems/PDS1/status"), "working");
    EXPECT_TEXT(seen("red", VALIANT "systems/drive/status"), "damaged");
    EXPECT_HAS(events_of("red"), "works on FC1, needs 3+ and rolls 2: no luck");
    EXPECT(!strstr(events_of("red"), "B1"));
    EXPECT_TEXT(seen("red", VALIANT "systems/MAG1/salvos"), "2");
    EXPECT_TEXT(seen("red", VALIANT "factors"), "4");
    EXPECT_TEXT(seen("red", "treasury"), "600");
    PLAY("[2 orders red]", 3);
    EXPECT_TEXT(seen("red", VALIANT "thrust"), "4");
}

TEST(the_week_of_arrival_is_not_a_week_at_the_base)
{
    wreck("Tarn");
    PLAY("[1 orders red]\nFirst: move to Aster", 4);
    EXPECT_TEXT(seen("red", VALIANT "hull"), "15");
    EXPECT_TEXT(seen("red", VALIANT "systems/MAG1/salvos"), "0");
}

TEST(elsewhere_a_ship_tries_one_system_on_five_and_ftl_first)
{
    wreck("Tarn");
    system_of("Valiant", "FTL")->lost = 1;
    EXPECT_HAS(fault_in("red", "First: move to Aster"), "Valiant has no working FTL drive");
    PLAY("[1 orders red]\nValiant: repair B1", 4);
    EXPECT_TEXT(seen("red", VALIANT "can_jump"), "false");
    PLAY("[2 orders red]", 5);
    EXPECT_TEXT(seen("red", VALIANT "can_jump"), "true");
    EXPECT_TEXT(seen("red", VALIANT "systems/B1/status"), "knocked-out");
    PLAY("[3 orders red]", 5);
    EXPECT_TEXT(seen("red", VALIANT "systems/B1/status"), "working");
}

TEST(a_base_builds_one_ship_at_a_time)
{
    WAR(HOME);
    PLAY("[1 orders red]\nAster: build Cutter as Vesper\nAster: build Skiff", 1);
    EXPECT_TEXT(seen("red", "builds/Vesper/ready"), "2");
    EXPECT_TEXT(seen("red", "builds/Skiff/ready"), "3");
    PLAY("[2 orders red]", 1);
    EXPECT_TEXT(seen("red", "forces/Vesper/at"), "Aster");
    EXPECT_TEXT(seen("red", "forces/Skiff"), "missing");
    PLAY("[3 orders red]", 1);
    EXPECT_TEXT(seen("red", "forces/Skiff/ships/Skiff/service/0/since"), "3");
    EXPECT_TEXT(seen("red", "builds"), "[]");
}

TEST(a_carrier_costs_its_fighters_and_a_cancelled_ship_returns_the_work_undone)
{
    WAR(HOME);
    Design ark = *((War *)state)->powers.items[0].blueprints.items[4].design.details;
    int cost = ft_points(&ark) + 18 + ft_points(ark.craft.items[0].design);
    PLAY("[1 orders red]\nAster: build Ark as Roost", 1);
    EXPECT_TEXT(seen("red", "treasury"), text_format(arena, "%d", 600 - cost));
    PLAY("[2 orders red]\nAster: cancel Roost", 1);
    EXPECT_TEXT(seen("red", "treasury"), text_format(arena, "%d", 700 - cost + cost / 2));
    EXPECT_TEXT(seen("red", "forces/Roost"), "missing");
}

TEST(an_enemy_stops_the_work_and_a_captured_base_loses_it)
{
    WAR(HOME, FORCE("Raiders", "Aster", VESSEL("Brigand", "Cutter")));
    record_of("Valiant")->condition.hull = 10;
    PLAY("[1 orders red]\nAster: build Skiff as Wren", 6);
    EXPECT_TEXT(seen("red", "builds/Wren/weeks_left"), "1");
    EXPECT_TEXT(seen("red", VALIANT "hull"), "10");
    PLAY("[2 orders red]\nFirst: move to Tarn", 6);
    EXPECT_TEXT(seen("red", "builds"), "[]");
    EXPECT_HAS(events_of("red"), "Wren is lost on the slips at Aster");
    EXPECT_TEXT(fault_in("blue", "Aster: build Skiff"), "");
    EXPECT_HAS(fault_in("red", "Aster: build Skiff"), "the base at Aster is not yours");
}

TEST(a_seat_builds_only_what_it_lists)
{
    WAR(HOME, .red_more = "'builds':['Skiff'],");
    EXPECT_TEXT(fault_in("red", "Aster: build Skiff"), "");
    EXPECT_HAS(fault_in("red", "Aster: build Cutter"), "there is no design \"cutter\"");
}

#define GNAT "Gnat: design mass 20 hull 6 thrust 4 ftl, with fire-control, with beam class 1\n"

TEST(a_design_of_ones_own_is_secret_until_an_enemy_meets_it)
{
    WAR(HOME, FORCE("Raiders", "Tarn", VESSEL("Brigand", "Cutter")));
    PLAY("[1 orders red]\n" GNAT "Aster: build Gnat as Midge", 1);
    EXPECT_TEXT(seen("red", "designs/Gnat/own"), "true");
    EXPECT(!strstr(seen("blue", ""), "Gnat"));
    EXPECT_HAS(fault_in("red", GNAT), "you already have a design Gnat");
    PLAY("[2 orders red]\nMidge: move to Tarn; fight", 1);
    EXPECT_TEXT(seen("blue", "battles/Tarn/ships/Midge/design/name"), "Gnat");
    EXPECT(!strstr(seen("green", ""), "Gnat"));
}
