#include <stdlib.h>

#include "random/random_game.h"

#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(name)))
#else
#define EXPORTED(name)
#endif

EXPORTED("replay") uint64_t replay(int seed);
EXPORTED("allocate") void *allocate(Arena *arena, size_t size);

uint64_t replay(int seed)
{
    Arena *arena = arena_new();
    GameResult result = random_games(arena, seed);
    if (result.broken)
        abort();
    arena_free(arena);
    return result.hash;
}

// For the host, when value.h has it return text.
void *allocate(Arena *arena, size_t size)
{
    return arena_allocate(arena, size, 1);
}
