// Each test plays two games that differ in one secret. The other seat's facts, and a spectator's,
// must be the same to the byte until the rules show the difference.
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "rules/play.h"
#include "rules/star_fleet/star_fleet.h"
#include "unit/star_fleet/duel.h"

typedef struct {
    const char *energy, *plot;
} Choice;

typedef struct {
    Bytes own, enemy, spectator;
} Seen;

static Seen seen(void)
{
    return (Seen){STAR_FLEET.save_facts(arena, state, 0), STAR_FLEET.save_facts(arena, state, 1),
                  STAR_FLEET.save_facts(arena, state, SPECTATOR)};
}

// Blue breaks on `impulse`, if red has not already. The ships are 14 hexes apart.
static Seen play_to(Choice choice, int impulse)
{
    DUEL(",'options':{}",
         RED("Pike", "2201/D", TUBE(s) TUBE(g) ARMED("photon", "FA", 1) PHASERS(2), 4,
             ",'cloak':6,'sensor':[5]"),
         BLUE("Marten", "2215/A", PHASERS(2), .design = ",'cloak':6"));
    ANSWER(choice.energy, "Marten: cloak");
    if (impulse > 0)
        ANSWER(
            choice.plot,
            text_format(arena,
                        "no breaks\nMarten: fire 1 at plasma within 10; cloak on on 7; break on %d",
                        impulse));
    return seen();
}

static void expect_hidden(Choice one, Choice other, int impulse)
{
    Seen a = play_to(one, impulse);
    Seen b = play_to(other, impulse);
    check_that(__FILE__, __LINE__, !bytes_equal(a.own, b.own), "\"%s\" and \"%s\" change nothing",
               other.energy, other.plot);
    check_that(__FILE__, __LINE__,
               bytes_equal(a.enemy, b.enemy) && bytes_equal(a.spectator, b.spectator),
               "\"%s\" and \"%s\" show by impulse %d", other.energy, other.plot, impulse);
}

static void expect_shown(Choice one, Choice other, int impulse)
{
    Seen a = play_to(one, impulse);
    EXPECT(!bytes_equal(a.enemy, play_to(other, impulse).enemy));
}

TEST(an_energy_form_shows_only_its_speed_and_ew)
{
    static const char *const EXTRAS[] = {
        "reinforce #1 9",  "general 8",        "drop A",
        "delay A",         "arm A enveloping", "arm B shotgun",
        "arm A as G",      "arm C overload",   "cloak",
        "weasel",          "erratic",          "batteries 4; general 46",
        "minimum shields", "no fire control",  "speed 4, 12 from 28"};
    const Choice plain = {"Pike: ecm 2", ""};
    for (int i = 0; i < COUNT_OF(EXTRAS); i++) {
        Choice other = {text_format(arena, "Pike: ecm 2; %s", EXTRAS[i]), ""};
        expect_hidden(plain, other, 0);
        expect_hidden(plain, other, 26);
    }
    expect_shown(plain, (Choice){"Pike: ecm 3", ""}, 0);
    expect_shown(plain, (Choice){"Pike: ecm 2; speed 4, 12 from 28", ""}, 27);
}

TEST(a_torpedo_that_is_lost_at_turn_end_is_not_missed)
{
    Seen views[2];
    for (int i = 0; i < 2; i++) {
        play_to((Choice){i ? "Pike: arm A enveloping" : "", ""}, 30);
        ANSWER("", "");
        EXPECT_NUMBER(count_of(EVENT_CHARGE_LOST), i);
        views[i] = seen();
    }
    EXPECT(bytes_equal(views[0].enemy, views[1].enemy));
}

TEST(a_plot_shows_only_as_it_happens)
{
    static const char *const PLOTS[] = {
        "Pike: move 2 TR",   "Pike: launch A on 21",  "Pike: bolt A within 3",
        "Pike: break on 30", "Pike: reserve 3 to #1", "Pike: lose 2",
        "no breaks",         "Pike: fire 1 on 30",    "Pike: disengage"};
    const Choice plain = {"", "Pike: straight"};
    for (int i = 0; i < COUNT_OF(PLOTS); i++)
        expect_hidden(plain, (Choice){"", PLOTS[i]}, 20);
    expect_shown(plain, (Choice){"", PLOTS[0]}, 24);
}

TEST(nobody_learns_who_else_wanted_a_break)
{
    expect_hidden((Choice){"", "Pike: straight"}, (Choice){"", "Pike: straight; break on 9"}, 9);
}

TEST(a_pseudo_plasma_looks_real_until_it_strikes)
{
    const Choice real = {"", "Pike: launch A"};
    const Choice bluff = {"Pike: drop A", "Pike: launch A pseudo"};
    // By then it has been fired on, and has rolled to keep its lock-on.
    for (int impulse = 2; impulse <= 14; impulse++)
        expect_hidden(real, bluff, impulse);
    EXPECT(count_of(EVENT_WEAKENED) == 1 && nth(EVENT_LOCK_ON, 2)->torpedo == 1 &&
           duel()->torpedoes.count == 1);
    expect_shown(real, bluff, 15);
    EXPECT_NUMBER(count_of(EVENT_PSEUDO), 1);
}

TEST(the_choice_of_a_lost_tube_does_not_give_a_bluff_away)
{
    Seen views[2];
    for (int i = 0; i < 2; i++) {
        DUEL(",'options':{}",
             RED("Pike", "2201/D", TUBE(s) TUBE(s), .design = ",'shields':[24,9,9,9,9,9]"),
             BLUE("Marten", "2211/A", TUBE(r)));
        ANSWER("", "");
        ROLLING(i ? "Pike: launch A pseudo" : "Pike: launch A",
                "no breaks\nMarten: bolt A on 2; break on 3", 1, 5, 6);
        EXPECT_NUMBER(nth(EVENT_INTERNAL, 0)->weapon, 0);
        views[i] = seen();
    }
    EXPECT(bytes_equal(views[0].enemy, views[1].enemy));
}

TEST(only_the_owner_s_view_has_energy_plot_and_tubes)
{
    static const char *const SECRETS[] = {"energy", "plot", "tubes"};
    static const char *const VIEWERS[] = {"red", "blue", NULL};
    play_to((Choice){"", "Pike: launch A pseudo"}, 5);
    for (int viewer = 0; viewer < COUNT_OF(VIEWERS); viewer++) {
        const Value *view = STAR_FLEET.view(arena, facts_for(VIEWERS[viewer]));
        for (int i = 0; i < COUNT_OF(SECRETS); i++)
            EXPECT_NUMBER(value_field(value_item(value_field(view, "ships"), 0), SECRETS[i]) !=
                              NULL,
                          viewer == 0);
        EXPECT_NUMBER(value_field(value_item(value_field(view, "torpedoes"), 0), "load") != NULL,
                      viewer == 0);
    }
}

TEST(damaged_facts_are_refused_or_harmless)
{
    play_to(
        (Choice){"Pike: weasel",
                 "Pike: launch A; bolt B on 3; fire 1 2 on 2; move 1 TR 9; reserve 1 to #2 on 30"},
        13);
    expect_damaged_facts_harmless(0, "all: pursue nearest; fire all");
}

TEST(no_viewer_can_ask_for_the_whole_state_as_facts)
{
    play_to((Choice){"", ""}, 0);
    EXPECT(!facts_load(arena, &STAR_FLEET, STAR_FLEET.save_state(arena, state)));
    pid_t child = fork();
    REQUIRE(child >= 0, "could not fork");
    if (child == 0) {
        close(STDERR_FILENO);
        STAR_FLEET.save_facts(arena, state, SPECTATOR - 1);
        _exit(0);
    }
    int status = 0;
    EXPECT(waitpid(child, &status, 0) == child);
    EXPECT(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}
