#include <string.h>

#include "rules/campaign/campaign.h"
#include "rules/play.h"
#include "rules/playtest.h"
#include "scenarios/built_in.h"
#include "unit/campaign/small_war.h"

#define CUTTERS(force, at)                                                                         \
    FORCE(force, at, VESSEL(force " One", "Cutter") VESSEL(force " Two", "Cutter"))
#define TITANS(force, at)                                                                          \
    FORCE(force, at, VESSEL(force " One", "Titan") VESSEL(force " Two", "Titan"))

static const char *bot_orders(const char *seat)
{
    const char *orders = CAMPAIGN.bot(arena, facts_for(seat), dice_seeded(arena, 1));
    EXPECT_TEXT(fault_in(seat, orders), "");
    return orders;
}

static void let_red_bot_play(int week, const char *others)
{
    PLAY(text_format(arena, "[%d orders red]\n%s%s", week, bot_orders("red"), others), 1);
}

static Playtest playtest_of(const char *name)
{
    table_set(scenario_built_in(arena, name, &(Error){0}));
    return (Playtest){&CAMPAIGN, CAMPAIGN.save_state(arena, state), 1};
}

static void expect_sound_orders(const BotGame *game, int seat)
{
    Arena *own = arena_new();
    const Facts *facts = play_facts(own, &CAMPAIGN, game->state, seat);
    const char *orders = CAMPAIGN.bot(own, facts, dice_seeded(own, (uint64_t)seat));
    Checked checked = CAMPAIGN.check(own, facts, (Typed){orders, text_lower});
    FOR_EACH (const Remark, fault, checked.faults)
        check_that(__FILE__, __LINE__, false, "%s, in\n%s", fault->text, orders);
    for (const char *const *word = CHOICES("give ", ": scuttle", ": cancel", ": ask"); *word;
         word++)
        check_that(__FILE__, __LINE__, !strstr(orders, *word), "%s in\n%s", *word, orders);
    arena_free(own);
}

TEST(the_bot_writes_sound_orders_in_every_built_in_campaign)
{
    static const struct {
        const char *name;
        int weeks;
    } WARS[] = {{"two-fords", 12}, {"three-ways", 12}, {"long-round", 5}};
    for (int i = 0; i < COUNT_OF(WARS); i++) {
        Playtest playtest = playtest_of(WARS[i].name);
        BotGame game = bot_game_begin(arena, &playtest, 0);
        for (; game.wait.kind != WAIT_FOR_NOTHING && game.wait.place.turn <= WARS[i].weeks;
             bot_game_step(&game))
            for (int seat = 0; seat < MOST_SEATS; seat++)
                if (game.wait.due & seat_bit(seat))
                    expect_sound_orders(&game, seat);
        EXPECT(game.wait.winners || game.wait.place.turn > WARS[i].weeks);
    }
}

TEST(the_bot_beats_the_baseline)
{
    Playtest playtest = playtest_of("two-fords");
    playtest.baseline = seat_bit(1);
    PlaytestTotals totals = {0};
    for (int game = 0; game < 8; game++)
        playtest_game(arena, &playtest, game, &totals);
    EXPECT(totals.wins[0] >= 6);
}

TEST(the_bot_sends_scouts_to_different_systems_and_builds)
{
    table_set(scenario_built_in(arena, "two-fords", &(Error){0}));
    let_red_bot_play(1, "");
    for (const char *const *star = CHOICES("Lumb", "Sallow"); *star; star++)
        EXPECT_TEXT(seen("red", text_format(arena, "systems/%s/owner", *star)), "red");
    let_red_bot_play(2, "");
    EXPECT_HAS(events_of("red"), "is ordered at Harrowgate");
}

TEST(the_bot_sends_a_wreck_home_and_keeps_it_there)
{
    WAR(.red = CUTTERS("First", "Tarn"));
    record_of("First Two")->condition.hull = 2;
    let_red_bot_play(1, "");
    EXPECT_TEXT(seen("red", "forces/First Two/at"), "Aster");
    let_red_bot_play(2, "");
    EXPECT_HAS(events_of("red"), "First Two rolls 1 for repairs");
}

TEST(the_bot_leaves_behind_a_ship_that_cannot_jump)
{
    WAR(.red = CUTTERS("First", "Aster"));
    system_of("First Two", "FTL")->lost = 1;
    let_red_bot_play(1, "");
    EXPECT_TEXT(seen("red", "forces/First Two/at"), "Aster");
    EXPECT_TEXT(seen("red", "forces/First/at"), "Tarn");
}

TEST(the_bot_relieves_a_blockaded_home)
{
    WAR(.red = TITANS("First", "Tarn") FORCE("Guard", "Aster", VESSEL("Keep", "Tower"))
            FORCE("Eye", "Brack", VESSEL("Eye", "Hoy")),
        .blue = FORCE("Raid", "Aster", VESSEL("Thief", "Cutter")) TITANS("Wall", "Brack"),
        .red_more = "'team':'league',", .green_more = "'team':'league',");
    EXPECT_HAS(bot_orders("red"), "First: move to Aster");
}

TEST(the_bot_withdraws_from_bad_odds_and_fights_at_good)
{
    WAR(.red = CUTTERS("First", "Aster"), .blue = TITANS("Wall", "Brack"));
    let_red_bot_play(1, "[1 orders blue]\nWall: move to Tarn; fight");
    EXPECT_TEXT(seen("red", "forces/First/to"), "Aster");

    WAR(.red = TITANS("First", "Aster"), .blue = CUTTERS("Wall", "Brack"));
    let_red_bot_play(1, "[1 orders blue]\nWall: move to Tarn");
    EXPECT_TEXT(window(), "1.1 plot red blue");
}

TEST(the_bot_joins_forces_but_keeps_apart_those_left_to_it)
{
    WAR(.red = CUTTERS("First", "Aster") CUTTERS("Second", "Aster") CUTTERS("Third", "Aster"));
    PLAY("[1 orders red]\nThird: auto", 1);
    const char *orders = bot_orders("red");
    EXPECT_HAS(orders, "Second: join First");
    EXPECT(!strstr(orders, "Third: join") && !strstr(orders, "join Third"));
}

TEST(the_bot_takes_a_truce_that_leaves_it_an_enemy_and_no_other)
{
    WAR(.red = CUTTERS("First", "Aster"));
    EXPECT(!strstr(bot_orders("red"), "truce"));
    PLAY("[1 orders blue]\ntruce red\n[1 orders green]\ntruce red", 1);
    EXPECT_HAS(bot_orders("red"), "truce blue");
    EXPECT(!strstr(bot_orders("red"), "truce green"));
}

TEST(the_bot_ends_a_truce_with_a_seat_that_is_about_to_win)
{
    WAR(.red = FORCE("Eye", "Tarn", VESSEL("Eye", "Hoy")), .blue = CUTTERS("Wall", "Brack"),
        .terms = "'victory':{'income':200},");
    PLAY("[1 orders red]\ntruce blue\n[1 orders blue]\ntruce red", 1);
    EXPECT(!strstr(bot_orders("red"), "war blue"));
    PLAY("[2 orders blue]\nWall: move to Tarn", 1);
    EXPECT_HAS(bot_orders("red"), "war blue");
}

TEST(a_beaten_fleet_spreads_out_and_leaves_by_ftl)
{
    WAR(.red = CUTTERS("First", "Tarn"), .blue = TITANS("Wall", "Tarn") TITANS("Gate", "Tarn"),
        .range = 90, .battle_turns = 8);
    PLAY("[1 orders blue]\nWall: fight", 1);
    Playtest playtest = {&CAMPAIGN, CAMPAIGN.save_state(arena, state), 1};
    BotGame game = bot_game_begin(arena, &playtest, 0);
    while (game.wait.place.turn == 1)
        bot_game_step(&game);
    state = game.state;
    EXPECT_TEXT(seen("red", "forces/First/to"), "Aster");
    EXPECT_TEXT(seen("red", "forces/First/ships/First One/hull"), "18");
    EXPECT_TEXT(seen("red", "forces/First/ships/First Two/hull"), "18");
}
