// Usage: replay GAMES. Prints each seeded game's hash.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "random/random_game.h"

int main(int argc, char **argv)
{
    for (int seed = 1; argc > 1 && seed <= strtol(argv[1], NULL, 10); seed++) {
        Arena *arena = arena_new();
        GameResult result = random_games(arena, seed);
        if (result.broken) {
            fprintf(stderr, "seed %d: %s\n", seed, result.broken);
            return EXIT_FAILURE;
        }
        printf("%" PRIu64 "\n", result.hash);
        arena_free(arena);
    }
    return EXIT_SUCCESS;
}
