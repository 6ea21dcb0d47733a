// Two wars that differ only outside a seat's sight give that seat the same facts.
#include <string.h>

#include "platform/unicode.h"
#include "rules/campaign/campaign.h"
#include "rules/order_text.h"
#include "rules/play.h"
#include "seal/basics/dice.h"
#include "unit/campaign/small_war.h"

enum { RED, BLUE, GREEN };

// What the viewer is given and asked at each step of the war, which is played with a real game's
// dice. A seat's orders for a window are the lines of `orders` that start with "WEEK.RANK SEAT ".
static Bytes experience(WarSetup setup, const char *orders, int viewer, int weeks)
{
    war_set(setup);
    Text all = {arena};
    Parts kept = {0};
    Texts lines = lines_of(arena, orders);
    Wait wait = CAMPAIGN.wait(arena, state);
    for (int step = 0; wait.place.turn <= weeks; step++) {
        for (int seat = RED; seat <= GREEN; seat++) {
            const char *mark =
                text_format(arena, "%d.%d %d ", wait.place.turn, wait.place.rank, seat);
            const char *text = "";
            FOR_EACH (const char *, line, lines)
                if (strncmp(*line, mark, strlen(mark)) == 0)
                    text = text_format(arena, "%s%s\n", text, *line + strlen(mark));
            if (!(wait.due & seat_bit(seat)))
                continue;
            Checked checked = CAMPAIGN.check(arena, play_facts(arena, &CAMPAIGN, state, seat),
                                             (Typed){text, unicode_fold});
            REQUIRE(checked.faults.count == 0, checked.faults.items[0].text);
            parts_keep(arena, &kept, checked.parts);
        }
        Hash seed = HASH("test", BYTES_OF_NUMBER(step));
        Step given = {parts_wanted(arena, kept, &wait, wait.due), dice_from_seed(arena, seed, 0),
                      secret_dice_from_seed(arena, seed, (Secret){0})};
        wait = play_step(arena, &CAMPAIGN, state, &given).wait;
        text_append(&all, CAMPAIGN.save_facts(arena, state, viewer));
        text_add(&all, "%d %d %d", given.dice->thrown, wait.due, wait.called.count);
        FOR_EACH (const PartShape, shape, wait.shapes)
            text_add(&all, " %s %d", shape->name, shape->size);
    }
    return text_bytes(&all);
}

#define EXPECT_HIDDEN_FROM(viewer, one, one_orders, other, other_orders, weeks)                    \
    EXPECT(bytes_equal(experience(one, one_orders, viewer, weeks),                                 \
                       experience(other, other_orders, viewer, weeks)))

#define EXPECT_SHOWN_TO(viewer, one, one_orders, other, other_orders, weeks)                       \
    EXPECT(!bytes_equal(experience(one, one_orders, viewer, weeks),                                \
                        experience(other, other_orders, viewer, weeks)))

TEST(another_seats_moves_builds_designs_and_treaties_are_unseen)
{
    WarSetup setup = {FORCE("First", "Aster", VESSEL("Valiant", "Cutter")),
                      FORCE("Raiders", "Brack", VESSEL("Brigand", "Cutter")),
                      FORCE("Scouts", "Cinder", VESSEL("Heron", "Skiff"))};
    const char *quiet = "1.0 0 First: move to Tarn";
    const char *busy = "1.0 0 First: move to Tarn\n1.0 2 Scouts: move to Mire, then Far\n"
                       "1.0 2 Gnat: design mass 20 hull 6 thrust 4\n1.0 2 Cinder: build Gnat\n"
                       "2.0 1 truce green\n2.0 2 truce blue\n2.0 2 give blue 70\n3.0 1 war green";
    EXPECT_HIDDEN_FROM(RED, setup, quiet, setup, busy, 4);
    EXPECT_HIDDEN_FROM(SPECTATOR, setup, "", setup, busy, 4);
    EXPECT_SHOWN_TO(BLUE, setup, quiet, setup, busy, 4);
}

TEST(a_sighting_tells_of_sizes_and_no_more)
{
    const char *red = FORCE("First", "Tarn", VESSEL("Valiant", "Cutter"));
    WarSetup one = {red, FORCE("Raiders", "Tarn", VESSEL("Brigand", "Cutter"))};
    WarSetup other = {red, FORCE("Convoy", "Tarn", VESSEL("Lamb", "Sender"))};
    WarSetup larger_ship = {red, FORCE("Raiders", "Tarn", VESSEL("Brigand", "Titan"))};
    EXPECT_HIDDEN_FROM(RED, one, "", other, "1.0 1 Convoy: auto", 2);
    EXPECT_SHOWN_TO(RED, one, "", larger_ship, "", 2);
}

TEST(a_battle_elsewhere_shifts_neither_the_dice_nor_their_numbers_nor_any_size)
{
    // Red fights blue at Mire. Blue also fights green, at Tarn or at Far, with few ships or many.
    const char *red = FORCE("First", "Mire", VESSEL("Valiant", "Titan"));
    WarSetup small = {red,
                      FORCE("Raiders", "Mire", VESSEL("Brigand", "Titan"))
                          FORCE("Wing", "Tarn", VESSEL("Dart", "Titan")),
                      FORCE("Scouts", "Tarn", VESSEL("Heron", "Titan"))};
    WarSetup large = {red,
                      FORCE("Raiders", "Mire", VESSEL("Brigand", "Titan"))
                          FORCE("Wing", "Far",
                                VESSEL("A Very Long Name Indeed", "Titan") VESSEL("Dart", "Titan")),
                      FORCE("Scouts", "Far", VESSEL("Heron", "Titan") VESSEL("Egret", "Titan"))};
    const char *orders =
        "1.0 1 all: fight\n1.4 0 all: fire all at nearest\n1.4 1 all: fire all at nearest";
    EXPECT_HIDDEN_FROM(RED, small, orders, large, orders, 1);
    EXPECT_HAS(seen("red", "fought/Mire/events"), "'type':'fire'");
    EXPECT_HIDDEN_FROM(SPECTATOR, small, orders, large, orders, 1);
    EXPECT_SHOWN_TO(GREEN, small, orders, large, orders, 1);
}

TEST(a_prize_does_not_tell_where_it_has_fought_until_the_end)
{
    WAR(FORCE("First", "Mire", VESSEL("Valiant", "Titan")),
        FORCE("Raiders", "Tarn", VESSEL("Brigand", "Cutter")),
        FORCE("Scouts", "Tarn", VESSEL("Heron", "Hoy")), .terms = "'victory':{'turns':3},");
    PLAY("[1 orders blue]\nRaiders: fight\n[2 orders blue]\nRaiders: move to Mire\n"
         "[2.1 plot blue]\nBrigand: surrender\n[2.1 fire red]",
         1);
    EXPECT(!strstr(seen("red", "forces/Brigand"), "Tarn"));
    EXPECT_TEXT(seen(NULL, "seats/blue/losses"), "missing");
    PLAY("[3 orders red]", 1);
    EXPECT_HAS(seen("red", "forces/Brigand/ships/0/service/0"), "'system':'Tarn'");
    EXPECT_TEXT(seen(NULL, "seats/blue/losses/Brigand/fate"), "captured");
    EXPECT_TEXT(seen(NULL, "systems/Mire/owner"), "red");
}

TEST(the_gazette_says_who_fought_but_not_where)
{
    WAR(FORCE("First", "Mire", VESSEL("Valiant", "Titan")),
        FORCE("Raiders", "Mire", VESSEL("Brigand", "Cutter")));
    EXPECT_NUMBER(CAMPAIGN.gazette(arena, facts_for(NULL)).lines.count, 0);
    PLAY("[1 orders red]\nFirst: fight", 1);
    EXPECT_NUMBER(CAMPAIGN.gazette(arena, facts_for(NULL)).lines.count, 0);
    EXPECT_TEXT(seen("green", "seats/blue/in_battle"), "true");
    PLAY("[1.1 fire red]", 1);
    const char *news = text_join(arena, CAMPAIGN.gazette(arena, facts_for(NULL)).lines, " ", " ");
    EXPECT_HAS(news, "In battle this week: red and blue.");
    EXPECT(!strstr(news, "Mire"));
}
