#include "rules/full_thrust/orders/write.h"
#include "scenarios/built_in.h"
#include "unit/full_thrust/table.h"

static void set_lists(void)
{
    table_set(scenario_built_in(arena, "open-lists", &(Error){0}));
}

TEST(a_fleet_must_fit_its_budget_and_its_zone)
{
    set_lists();
    EXPECT_TEXT(window(), "0 muster red blue");
    EXPECT_HAS(fault_in("red", "A: Provost at -30,0\nB: Provost at -30,4\nC: Provost at -30,8"),
               "3: with C the fleet costs 717");
    EXPECT_HAS(fault_in("red", "A: Provost at 30,0"), "outside your zone");
    EXPECT_HAS(fault_in("red", "A: Provots at -30,0"), "did you mean \"Provost\"");
    EXPECT_HAS(fault_in("red", "A: Provost at -30,0 course 3 speed 13"), "from 0 to 12");
    EXPECT_HAS(fault_in("red", "A: Midge at -30,0\na: Midge at -30,1"), "the name a is taken");
    EXPECT_HAS(fault_in("red", "# Nothing."), "place at least one ship");
    EXPECT_TEXT(fault_in("red", "A: Midge at -30,0 speed 4 course 3"), "");
    EXPECT_HAS(fault_in("red", "Fat: design mass 10 hull 9 thrust 4"), "too much");
}

TEST(both_fleets_appear_together_and_a_shared_name_gets_a_number)
{
    set_lists();
    PLAY("[0 muster red]\nMöwe: Midge at -30,0 course 3 speed 6\n[0 muster blue]\n"
         "Hawk: design mass 30 hull 9 thrust 4 ftl, with fire-control, with 2 beam class 2 arcs FP "
         "F FS\n"
         "Möwe: Hawk at 30,2 course 9",
         1);
    EXPECT_TEXT(window(), "1 plot red blue");
    EXPECT(ship("Möwe")->speed == 6 && ft_points(&ship("Möwe 2")->design) == 82);
}

TEST(any_design_reads_back_from_its_order_at_the_same_cost)
{
    set_lists();
    FOR_EACH (const Design, design, battle()->designs) {
        const char *text = text_format(arena, "My %s\nA: My %s at -30,0",
                                       ft_design_order(arena, design), design->name);
        EXPECT_HAS(check_orders("red", text).restated,
                   text_format(arena, "# costs %d\n", ft_whole_cost(design)));
    }
}

TEST(ships_whose_names_type_alike_can_be_told_apart_by_number)
{
    set_lists();
    EXPECT_HAS(fault_in("red", "Ark/1: Midge at -30,0"), "could not be written in an order");
    PLAY("[0 muster red]\nElan: Midge at -30,0\n[0 muster blue]\nÉlan: Midge at 30,0", 1);
    EXPECT_HAS(fault_in("red", "Elan: ram Élan"), "#1 for red's Elan or #2 for blue's Élan");
    EXPECT_TEXT(check_orders("red", "Elan: ram #2").restated, "Elan: ram Élan\n");
}
