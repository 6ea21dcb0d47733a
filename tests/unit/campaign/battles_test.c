// Battles within a week, and what they leave behind.
#include <string.h>

#include "rules/campaign/campaign.h"
#include "rules/play.h"
#include "unit/campaign/small_war.h"

#define FIGHT "[1 orders red]\nall: fight\n"
#define AT_TARN(name, ships) FORCE(name, "Tarn", ships)

static const char *station(const char *ship)
{
    const char *path = text_format(arena, "battles/Tarn/ships/%s", ship);
    return text_format(arena, "%s,%s course %s", seen("red", text_format(arena, "%s/x", path)),
                       seen("red", text_format(arena, "%s/y", path)),
                       seen("red", text_format(arena, "%s/course", path)));
}

TEST(sides_start_round_a_circle_with_their_ships_abreast)
{
    WAR(AT_TARN("First", VESSEL("Port", "Skiff") VESSEL("Starboard", "Skiff")),
        AT_TARN("Raiders", VESSEL("Brigand", "Skiff")), AT_TARN("Scouts", VESSEL("Heron", "Skiff")),
        .range = 40);
    PLAY(FIGHT, 1);
    EXPECT_TEXT(station("Port"), "-2,-20 course 12");
    EXPECT_TEXT(station("Starboard"), "2,-20 course 12");
    EXPECT_TEXT(station("Brigand"), "-17.321,10 course 4");
    EXPECT_TEXT(station("Heron"), "17.321,10 course 8");
}

TEST(five_sides_are_evenly_spaced_too)
{
    for (int side = 0; side < 5; side++) {
        Point at = point_on_circle(24 * MU, 6, side, 5);
        int chord = distance_between(at, point_on_circle(24 * MU, 6, (side + 1) % 5, 5));
        EXPECT(chord > 28210 && chord < 28218); // 48 sin 36 degrees
    }
}

static void two_battles(void)
{
    WAR(AT_TARN("First", VESSEL("Valiant", "Sender"))
            FORCE("Second", "Mire", VESSEL("Steady", "Sender")),
        AT_TARN("Raiders", VESSEL("Brigand", "Cutter") VESSEL("Corsair", "Cutter")),
        FORCE("Scouts", "Mire", VESSEL("Heron", "Cutter") VESSEL("Egret", "Cutter")), .range = 16);
}

#define BOTH_TRANSMIT                                                                              \
    "[1.1 plot red]\nValiant: transmit MT1 salvo 1 to 0,8\nSteady: transmit MT1 plasma 2 to 0,8\n"

TEST(one_set_of_orders_serves_two_battles)
{
    two_battles();
    PLAY(FIGHT BOTH_TRANSMIT, 3);
    EXPECT_TEXT(window(), "1.1 allocate red");
    EXPECT_HAS(fault_in("red", "T1: attack Heron"), "write Tarn/T1 or Mire/T1");
    EXPECT_HAS(fault_in("red", "Far/T1: attack Heron"), "you have no battle at Far");
    EXPECT_HAS(fault_in("red", "Tarn/T1: attack Heron"), "heron");
    EXPECT_TEXT(check_orders("red", "mire / t1: attack Heron\nTarn/T1:\n attack Corsair").restated,
                "Tarn/T1: attack Corsair\nMire/T1: attack Heron\n");
    EXPECT_TEXT(seen("blue", "battles/Tarn/counters/T1/from"), "Valiant");
    EXPECT_TEXT(seen("blue", "battles/Tarn/counters/T1/load"), "missing");

    two_battles();
    PLAY(FIGHT BOTH_TRANSMIT "[1.1 allocate red]\nTarn/T1: attack Corsair\nMire/T1: attack Egret\n"
                             "[1.1 defend blue]\nCorsair: defend Tarn/T1 with PDS1\n[1.1 fire red]",
         3);
    EXPECT_TEXT(window(), "2 orders red blue green");
    EXPECT_HAS(seen("blue", "fought/Tarn/events"), "'load':'salvo'");
    EXPECT_HAS(seen("green", "fought/Mire/events"), "'load':'plasma'");
    EXPECT_TEXT(seen("blue", "fought/Mire"), "missing");
    // Ammunition stays spent, but a generator is ready for the next battle.
    EXPECT_HAS(seen("red", "forces/First/ships/Valiant/systems"), "'salvos':3");
    PLAY("[2 orders red]", 3);
    EXPECT_TEXT(fault_in("red", "Steady: transmit MT1 plasma 3 to 0,8"), "");
}

TEST(a_battle_that_every_ship_has_left_has_no_map)
{
    WAR(AT_TARN("First", VESSEL("Valiant", "Cutter"))
            FORCE("Second", "Mire", VESSEL("Steady", "Sender")),
        AT_TARN("Raiders", VESSEL("Brigand", "Cutter")),
        FORCE("Scouts", "Mire", VESSEL("Heron", "Cutter") VESSEL("Egret", "Cutter")), .range = 16,
        .battle_turns = 3);
    PLAY(FIGHT "[1.1 plot red]\nValiant: ftl\n[1.1 plot blue]\nBrigand: ftl\n"
               "[1.2 plot red]\nSteady: transmit MT1 salvo 1 to 0,8",
         1);
    EXPECT_TEXT(window(), "1.2 allocate red");
    EXPECT_HAS(seen("red", "battles/Tarn/ships/Valiant/status"), "jumped");
    EXPECT_HAS(report_for("red"), "Map of Mire");
    EXPECT(!strstr(report_for("red"), "Map of Tarn"));
}

TEST(a_hidden_load_is_sealed_apart)
{
    two_battles();
    PLAY(FIGHT, 3);
    Parts parts = check_orders("red", "Valiant: transmit MT1 salvo 1 to 0,8").parts;
    EXPECT(!strstr(parts_find(parts, 0, OPEN_PART)->text, "salvo"));
    EXPECT_HAS(parts_find(parts, 0, "load")->text, "Tarn/Valiant: load MT1 salvo 1");
}

TEST(a_battle_left_to_the_bot_is_not_waited_for)
{
    WAR(AT_TARN("First", VESSEL("Valiant", "Titan")),
        AT_TARN("Raiders", VESSEL("Brigand", "Skiff")));
    PLAY("[1 orders red]\nFirst: fight; auto", 5);
    EXPECT_NUMBER(CAMPAIGN.wait(arena, state).delegated, seat_bit(0));
    PLAY("[1.1 fire blue]", 5);
    EXPECT_TEXT(seen("blue", "losses/Brigand/fate"), "destroyed");
}

TEST(a_seat_playing_one_battle_seals_the_bots_orders_for_another)
{
    two_battles();
    PLAY(FIGHT "Second: auto", 3);
    EXPECT_NUMBER(CAMPAIGN.wait(arena, state).delegated, 0);
    Checked checked = check_orders("red", "Valiant: +1");
    EXPECT_HAS(checked.restated, "# The battle of Mire is left to the bot.");
    EXPECT_HAS(checked.parts.items[0].text, "Mire/Steady:");
}

TEST(a_kill_and_the_damage_go_into_both_service_records)
{
    WAR(AT_TARN("First", VESSEL("Valiant", "Titan")),
        AT_TARN("Raiders", VESSEL("Brigand", "Skiff")), .battle_turns = 5);
    PLAY(FIGHT "[1.1 fire red]\nValiant: fire B1 B2 at Brigand", 4);
    EXPECT_TEXT(window(), "2 orders red blue green");
    EXPECT_HAS(seen("red", "forces/First/ships/Valiant/service/0"),
               "'battles':1,'kills':1,'damage_dealt':4");
    EXPECT_HAS(seen("blue", "losses/Brigand/service/0/latest/0"),
               "'week':1,'system':'Tarn','kills':0");
    EXPECT_TEXT(seen("blue", "losses/Brigand/service/0/damage_taken"), "4");
    EXPECT_TEXT(seen("red", "systems/Tarn/owner"), "red");
}

TEST(lost_systems_come_to_the_next_battle)
{
    WAR(AT_TARN("First", VESSEL("Valiant", "Titan")),
        AT_TARN("Raiders", VESSEL("Brigand", "Cutter")));
    record_of("Brigand")->condition.hull = 7;
    system_of("Brigand", "B1")->lost = 1;
    PLAY(FIGHT "[1.1 fire red]\n[2 orders red]", 1);
    EXPECT_TEXT(window(), "2.1 plot red blue");
    EXPECT_TEXT(seen("red", "battles/Tarn/ships/Brigand/hull"), "7");
    EXPECT_TEXT(seen("red", "battles/Tarn/ships/Brigand/systems/B1/status"), "knocked-out");
}

TEST(a_prize_changes_hands_with_its_prize_crew_and_a_name_of_its_own)
{
    WAR(AT_TARN("First", VESSEL("Valiant", "Sender")),
        AT_TARN("Raiders", VESSEL("Valiant", "Hoy")));
    PLAY(FIGHT "[1.1 plot red]\nValiant: transmit MT1 boarders 3 to 0,5\n[1.1 fire red]", 3);
    EXPECT_TEXT(seen("blue", "losses/Valiant/fate"), "captured");
    EXPECT_TEXT(seen("red", "forces/Valiant 2/ships/Valiant 2/factors"), "3");
    EXPECT_TEXT(seen("red", "forces/First/ships/Valiant/factors"), "7");
    EXPECT_HAS(seen("red", "forces/Valiant 2/ships/0/service/0"),
               "'owner':'red','since':1,'taken_from':'blue'");
    EXPECT_NUMBER(vessel_named("Valiant 2")->tours.count, 2);
}

TEST(a_shared_name_takes_its_seats_and_leaves_its_sisters_alone)
{
    WAR(AT_TARN("First", VESSEL("Wren", "Skiff")),
        AT_TARN("Raiders", VESSEL("Wren", "Skiff") VESSEL("Wren 2", "Cutter")));
    PLAY(FIGHT, 1);
    EXPECT_TEXT(seen("blue", "battles/Tarn/ships/Wren blue/design/name"), "Skiff");
    EXPECT_TEXT(seen("blue", "battles/Tarn/ships/Wren 2/design/name"), "Cutter");
}

TEST(a_ship_that_leaves_a_table_with_edges_withdraws)
{
    WAR(AT_TARN("First", VESSEL("Valiant", "Titan")),
        AT_TARN("Raiders", VESSEL("Brigand", "Skiff")), .battle_turns = 5,
        .battle_more = "'table':12,");
    PLAY(FIGHT "[1.1 plot blue]\nBrigand: +4\n[1.2 plot blue]\nBrigand: +4\n[1.2 fire red]", 1);
    EXPECT_TEXT(seen("blue", "forces/Raiders/withdrawing"), "true");
    EXPECT_TEXT(seen("red", "systems/Tarn/owner"), "red");
}

TEST(a_ship_that_surrenders_is_a_prize_too)
{
    WAR(AT_TARN("First", VESSEL("Valiant", "Titan")),
        AT_TARN("Raiders", VESSEL("Brigand", "Cutter")), .red_more = "'builds':[],");
    PLAY(FIGHT "[1.1 plot blue]\nBrigand: surrender\n[1.1 fire red]", 1);
    EXPECT_TEXT(seen("red", "forces/Brigand/ships/Brigand/factors"), "0");
    EXPECT_TEXT(seen("red", "designs"), "[]");
}

TEST(ships_that_leave_by_ftl_withdraw_together)
{
    WAR(AT_TARN("First", VESSEL("Valiant", "Titan")),
        AT_TARN("Raiders", VESSEL("Brigand", "Cutter") VESSEL("Rearguard", "Cutter")
                               VESSEL("Spare", "Cutter") VESSEL("Corsair", "Cutter")),
        .battle_turns = 2, .range = 60);
    PLAY(FIGHT "[1.1 plot blue]\nBrigand: ftl\nCorsair: ftl\n[1.2 fire red]", 3);
    EXPECT_HAS(seen("blue", "forces/Brigand"), "'at':null,'from':'Tarn','to':'Brack'");
    EXPECT_TEXT(seen("blue", "forces/Brigand/ships/1/name"), "Corsair");
    EXPECT_TEXT(seen("blue", "forces/Raiders/ships/0/name"), "Rearguard");
    EXPECT_TEXT(seen("blue", "forces/Raiders/at"), "Tarn");
}

static const char *fighters_after(bool bay_is_lost, bool enemy_stays)
{
    WAR(AT_TARN("First", VESSEL("Roost", "Ark")), AT_TARN("Raiders", VESSEL("Brigand", "Skiff")),
        .battle_turns = 2, .range = 90);
    PLAY(FIGHT "[1.1 plot red]\nRoost: launch BAY1\n[1.1 fire red]", 1);
    Battle *battle = &((BattleState *)((War *)state)->battles.items[0].state)->battle;
    battle->ships.items[0].design.systems.items[0].lost = bay_is_lost;
    battle->groups.items[0].count = 4;
    PLAY(enemy_stays ? "[1.2 fire red]" : "[1.2 plot blue]\nBrigand: surrender\n[1.2 fire red]", 1);
    return seen("red", "forces/First/ships/Roost/systems/0/aboard");
}

TEST(fighters_with_no_bay_are_lost_unless_their_side_alone_remains)
{
    EXPECT_TEXT(fighters_after(false, true), "4");
    EXPECT_TEXT(fighters_after(true, true), "0");
    EXPECT_TEXT(fighters_after(true, false), "4");
}

static const char *factors_after(const char *script)
{
    WAR(AT_TARN("First", VESSEL("Valiant", "Sender")),
        AT_TARN("Raiders", VESSEL("Brigand", "Skiff")), .range = 90, .battle_turns = 2);
    PLAY(FIGHT "[1.1 plot red]\nValiant: transmit MT1 boarders 2 to 0,-35\n[1.1 fire red]", 1);
    PLAY(script, 1);
    return seen("red", "forces/First/ships/Valiant/factors");
}

TEST(a_party_adrift_is_lost_unless_its_side_alone_remains)
{
    EXPECT_TEXT(factors_after("[1.2 fire red]"), "8");
    EXPECT_TEXT(factors_after("[1.2 plot blue]\nBrigand: surrender\n[1.2 fire red]"), "10");
}

TEST(a_lost_boat_stays_lost_until_a_base_replaces_it)
{
    WAR(AT_TARN("First", VESSEL("Roost", "Ark")), AT_TARN("Raiders", VESSEL("Brigand", "Hoy")));
    record_of("Roost")->craft.items[0].hull = 0;
    PLAY(FIGHT, 1);
    EXPECT_TEXT(seen("red", "battles/Tarn/ships/Gig/status"), "destroyed");
    PLAY("[1.1 fire red]\n[2 orders red]\nFirst: move to Aster", 1);
    EXPECT_TEXT(seen("red", "forces/First/ships/Roost/craft/Gig/hull"), "0");
    PLAY("[3 orders red]", 1);
    EXPECT_TEXT(seen("red", "forces/First/ships/Roost/craft/Gig/hull"), "2");
}

TEST(seats_at_truce_share_a_battle_and_it_ends_with_their_last_enemy)
{
    WAR(AT_TARN("First", VESSEL("Valiant", "Titan")),
        AT_TARN("Raiders", VESSEL("Brigand", "Skiff")),
        AT_TARN("Scouts", VESSEL("Heron", "Cutter")), .battle_turns = 5);
    PLAY(FIGHT "truce green\n[1 orders green]\ntruce red\nScouts: fight\n[1.1 plot red]", 4);
    EXPECT(*fault_in("red", "Valiant: fire B1 at Heron"));
    PLAY("[1.1 fire red]\nValiant: fire all at Brigand", 4);
    EXPECT_TEXT(window(), "2 orders red blue green");
    EXPECT_TEXT(seen("red", "systems/Tarn/owner"), "null");
}

TEST(standing_orders_last_from_one_battle_to_the_next)
{
    WAR(AT_TARN("First", VESSEL("Valiant", "Titan")),
        AT_TARN("Raiders", VESSEL("Brigand", "Titan")));
    PLAY(FIGHT "[1.1 plot red]\nstanding fire auto\n[1.1 fire blue]\n[2.1 plot red]", 1);
    EXPECT_TEXT(window(), "2.1 fire blue");
}

// The parts that are called in a battle turn in which red plots this, and nobody else gives orders.
static const char *calls_after(const char *plot)
{
    two_battles();
    PLAY(FIGHT, 3);
    Parts kept = check_orders("red", plot).parts;
    parts_keep(arena, &kept, check_orders("blue", "").parts);
    parts_keep(arena, &kept, check_orders("green", "").parts);
    Text calls = {arena};
    Dice *dice = dice_seeded(arena, 1);
    Wait wait = CAMPAIGN.wait(arena, state);
    while (!text_equal(wait.window, "fire")) {
        FOR_EACH (const Part, part, wait.called)
            if (text_equal(part->name, "load"))
                text_add(&calls, "%d ", part->seat);
        SeatSet answered = text_equal(wait.window, "plot") ? wait.due : 0;
        Step step = {parts_wanted(arena, kept, &wait, answered), dice, dice};
        wait = play_step(arena, &CAMPAIGN, state, &step).wait;
    }
    return text_string(&calls);
}

TEST(the_loads_that_are_called_do_not_show_who_has_a_transmitter)
{
    EXPECT_TEXT(calls_after("Valiant: transmit MT1 salvo 1 to 0,8"), "0 1 2 ");
    EXPECT_TEXT(calls_after(""), "0 1 2 ");
}
