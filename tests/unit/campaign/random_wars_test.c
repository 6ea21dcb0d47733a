#include <stdlib.h>

#include "random/campaign/subject.h"
#include "unit/game.h"

TEST(random_wars_end_keep_every_invariant_and_reach_every_order_and_dispatch)
{
    const char *wanted = getenv("RANDOM_GAMES");
    Coverage coverage = {0};
    for (int seed = 1; seed <= (wanted ? strtol(wanted, NULL, 10) : 60); seed++) {
        Arena *own = arena_new();
        const char *broken = random_game(own, &RANDOM_WARS, seed, &coverage).broken;
        check_that(__FILE__, __LINE__, !broken, "seed %d: %s", seed, broken);
        arena_free(own);
    }
    EXPECT_TEXT(text_join(arena, RANDOM_WARS.missed(arena, &coverage), "; ", "; "), "");
}

TEST(a_random_war_replays_to_the_same_bytes)
{
    uint64_t hashes[3];
    for (int run = 0; run < COUNT_OF(hashes); run++)
        hashes[run] = random_game(arena, &RANDOM_WARS, 1 + run / 2, &(Coverage){0}).hash;
    EXPECT(hashes[0] == hashes[1] && hashes[1] != hashes[2]);
}

TEST(damaged_facts_of_a_war_are_refused_or_harmless)
{
    table_set(json_file("examples/frontier.json"));
    game_play("[1 orders red]\nFirst: move to Tarn; fight\ntruce green\n"
              "[1 orders blue]\nRaiders: move to Tarn\nBrack: build Shrike",
              (const int[]){4, 0}, 0);
    expect_damaged_facts_harmless(1, "all: +1");
    game_play("[1.1 fire red]", (const int[]){5, 0}, 0);
    expect_damaged_facts_harmless(1, "all: move to Mire\nRaiders: detach Corsair\nBrack: cancel S");
}
