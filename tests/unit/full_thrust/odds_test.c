#include "unit/full_thrust/table.h"

#include <math.h>

#include "rules/full_thrust/full_thrust.h"
#include "rules/odds.h"
#include "rules/play.h"

#define EXPECT_NEAR(found, expected, margin)                                                       \
    check_that(__FILE__, __LINE__, fabs((found) - (expected)) <= (margin),                         \
               "%s is %.12g, not %.12g", #found, found, (double)(expected))
#define EXPECT_CHANCE(found, expected) EXPECT_NEAR(found, expected, 1e-9)

static OddsArgument argument_from(const Value *value, int otherwise)
{
    OddsArgument argument = {value != NULL, value ? (int)value_number(value) : otherwise};
    for (int i = 0; i < value_count(value); i++)
        *APPEND(arena, argument.numbers) = (int)value_number(value_item(value, i));
    return argument;
}

// `fields` are those of a JSON object.
static Odds ask(const char *name, const char *fields)
{
    const OddsQuestion *question = FULL_THRUST.odds;
    while (!text_equal(question->name, name))
        question++;
    const Value *given = json(text_format(arena, "{%s}", fields));
    LIST(OddsArgument) arguments = {0};
    for (const OddsParameter *each = question->parameters; each->name; each++)
        *APPEND(arena, arguments) = argument_from(value_field(given, each->name), each->otherwise);
    Odds odds = {0};
    Error error = {0};
    REQUIRE(question->compute(arena, &(OddsAsked){arguments.items}, &odds, &error), error.message);
    return odds;
}

TEST(one_beam_die_scores_by_the_table_and_its_rerolls_pass_screens_and_armour)
{
    Odds bare = ask("beam", "'dice':1,'armour':2");
    EXPECT_CHANCE(chances_of(bare.damage, 0), 1.0 / 2);
    EXPECT_CHANCE(chances_of(bare.damage, 1), 1.0 / 3);
    EXPECT_CHANCE(chances_of(bare.damage, 2), 1.0 / 12);
    EXPECT_CHANCE(chances_mean(bare.damage), 0.8);
    EXPECT_CHANCE(chances_mean(bare.hull), 0.8 / 6);
    EXPECT_CHANCE(chances_mean(ask("beam", "'dice':1,'screen':1").damage), 3.8 / 6);
    EXPECT_CHANCE(chances_mean(ask("beam", "'dice':3,'screen':2").damage), 3 * 2.8 / 6);
}

TEST(the_longest_chain_is_a_six_and_sixteen_more)
{
    Chances damage = ask("beam", "'dice':1").damage;
    EXPECT_CHANCE(chances_of(damage, 34) * pow(6, 17), 1);
    EXPECT(chances_at_least(damage, 35) == 0);
}

TEST(beams_lose_a_die_for_each_band_of_range)
{
    EXPECT_HAS(ask("beam", "'class':[2,2,3],'range':12000").attack, "7 beam dice");
    EXPECT_HAS(ask("beam", "'class':[2,2,3],'range':12500").attack, "4 beam dice");
    EXPECT_HAS(ask("beam", "'class':[1,2,3],'range':30000").attack, "1 beam die");
    EXPECT_CHANCE(chances_of(ask("beam", "'class':[1],'range':13000").damage, 0), 1);
}

TEST(salvos_lose_kills_from_their_total_and_are_halved_once)
{
    EXPECT_CHANCE(chances_mean(ask("salvo", "").damage), 3.5 * 3.5);
    // The most takes fourteen sixes and a beam that kills nothing.
    EXPECT_CHANCE(chances_of(ask("salvo", "'salvos':2,'beams':1").damage, 72) * pow(6, 14),
                  2.0 / 3);
    // A fighter kills one or more a third of the time, and each further one needs a six first.
    EXPECT_CHANCE(chances_of(ask("salvo", "'fighters':1").damage, 0), 0.4 * (1 - pow(6, -6)) / 6);
    // Armour takes all of a total of 1, and no larger total.
    EXPECT_CHANCE(chances_of(ask("salvo", "'armour':50").hull, 0), 1.0 / 36);
    EXPECT_CHANCE(chances_of(ask("salvo", "'salvos':2,'armour':50").hull, 0), 0);
}

TEST(a_bolt_is_weakened_by_sixes_and_screens_discard_its_high_faces)
{
    EXPECT_CHANCE(chances_mean(ask("bolt", "'strength':3,'screen':1").damage), 7.5);
    EXPECT_CHANCE(chances_mean(ask("bolt", "'strength':3,'screen':2").damage), 5);
    EXPECT_CHANCE(chances_of(ask("bolt", "'strength':1,'pds':1,'fighters':1").damage, 0),
                  11.0 / 36);
    EXPECT_CHANCE(chances_mean(ask("bolt", "'strength':1,'armour':2").hull), 11.0 / 6);
}

TEST(boarders_fight_until_one_side_is_doubled_or_gone)
{
    EXPECT_CHANCE(ask("boarding", "'attackers':5,'defenders':5").chance, 0.5);
    // Of 216 throws of two dice against one, 181 are higher and 20 lower. Of those 20, 2 are less
    // than half, and 18 leave an even fight.
    EXPECT_CHANCE(ask("boarding", "'attackers':2,'defenders':1").chance, 190.0 / 201);
    EXPECT_CHANCE(ask("boarding", "'attackers':1,'defenders':2").chance, 11.0 / 201);
    EXPECT_CHANCE(ask("boarding", "'attackers':1,'defenders':0").chance, 1);
    EXPECT_CHANCE(ask("boarding", "'attackers':1,'defenders':0,'pds':1").chance, 0.5);
    EXPECT_CHANCE(ask("boarding", "'attackers':1,'defenders':1,'beams':1").chance, 1.0 / 3);
}

TEST(chances_sum_to_one)
{
    const Odds all[] = {ask("beam", "'dice':20,'screen':1,'armour':7"),
                        ask("salvo", "'salvos':6,'pds':9,'beams':2,'fighters':6,'armour':11"),
                        ask("bolt", "'strength':6,'pds':12,'screen':2,'armour':3")};
    for (int i = 0; i < COUNT_OF(all); i++) {
        EXPECT_CHANCE(chances_at_least(all[i].damage, 0), 1);
        EXPECT_CHANCE(chances_at_least(all[i].hull, 0), 1);
    }
}

enum { TRIALS = 1000 };

// One window's orders for each seat, red and then blue.
typedef struct {
    const char *window, *orders[2];
} Plan;

typedef LIST(Parts) Steps;

// Plays the table's first turn. Its steps are the same whatever the dice, up to the last.
static Steps rehearse(const Plan *plans)
{
    Steps steps = {0};
    Parts kept = {0};
    Dice *dice = dice_seeded(arena, 1);
    for (Wait wait = FULL_THRUST.wait(arena, state); wait.place.turn == 1;) {
        for (int seat = 0; seat < 2; seat++) {
            const char *text = "";
            for (const Plan *plan = plans; plan->window; plan++)
                if (text_equal(plan->window, wait.window) && plan->orders[seat])
                    text = plan->orders[seat];
            if (!(wait.due & seat_bit(seat)))
                continue;
            Checked checked = check_orders(seat ? "blue" : "red", text);
            REQUIRE(checked.faults.count == 0, checked.faults.items[0].text);
            parts_keep(arena, &kept, checked.parts);
        }
        Parts parts = *APPEND(arena, steps) = parts_wanted(arena, kept, &wait, wait.due);
        wait = play_step(arena, &FULL_THRUST, state, &(Step){parts, dice, dice}).wait;
    }
    return steps;
}

// The Kolmogorov-Smirnov bound that honest dice would pass 999 times in 1000.
static void expect_alike(Chances played, Chances exact)
{
    for (int amount = 0; amount < played.count; amount++)
        EXPECT_NEAR(chances_at_least(played, amount), chances_at_least(exact, amount),
                    1.95 / sqrt(TRIALS));
    EXPECT_NEAR(chances_mean(played), chances_mean(exact), 0.08 * chances_mean(exact));
}

static void expect_play_agrees(Odds odds, const Plan *plans)
{
    Bytes start = FULL_THRUST.save_state(arena, state);
    int armour = ship("Mark")->armour;
    Steps steps = rehearse(plans);
    Dice *dice = dice_seeded(arena, 2);
    Chances damage = {0};
    Chances hull = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        state = state_load(arena, &FULL_THRUST, start);
        FOR_EACH (const Parts, parts, steps)
            if (FULL_THRUST.wait(arena, state).place.turn == 1)
                play_step(arena, &FULL_THRUST, state, &(Step){*parts, dice, dice});
        chances_add(arena, &hull, hull_lost("Mark"), 1.0 / TRIALS);
        chances_add(arena, &damage, hull_lost("Mark") + armour - ship("Mark")->armour,
                    1.0 / TRIALS);
    }
    expect_alike(damage, odds.damage);
    expect_alike(hull, odds.hull);
}

TEST(beam_odds_agree_with_play)
{
    TABLE("", RED("Archer", 0, 0, FC(1) BEAM(3) BEAM(4) BEAM(4)),
          BLUE("Mark", 0, 18, SCREEN(1), .armour = 3));
    expect_play_agrees(ask("beam", "'class':[3,4,4],'range':18000,'screen':1,'armour':3"),
                       (const Plan[]){{"fire", {"Archer: fire all at Mark"}}, {0}});
}

TEST(salvo_odds_agree_with_play)
{
    TABLE("", RED("Archer", 0, 0, FC(1) TRANSMITTER(enhanced, 2) SHORT_RANGE(2)),
          BLUE("Mark", 0, 20, PDS(2) BEAM_1, .armour = 8, .hull = 200));
    expect_play_agrees(ask("salvo", "'salvos':2,'pds':2,'beams':1,'armour':8"),
                       (const Plan[]){{"plot", {"Archer: transmit MT1 salvo 2 to 0,20"}},
                                      {"defend", {NULL, "Mark: defend T1 with PDS1 PDS2 B1"}},
                                      {0}});
}

TEST(bolt_odds_agree_with_play)
{
    TABLE("", RED("Archer", 0, 0, FC(1) BOLT(4)),
          BLUE("Mark", 0, 20, PDS(4) SCREEN(1), .armour = 3));
    expect_play_agrees(ask("bolt", "'strength':4,'pds':4,'screen':1,'armour':3"),
                       (const Plan[]){{"plot", {"Archer: launch PBL1 to 0,20"}}, {0}});
}
