// libFuzzer's entry points, which run the target that FUZZ_TARGET names.
#include <stdlib.h>
#include <string.h>

#include "fuzz/json_mutation.h"
#include "fuzz/libfuzzer.h"
#include "fuzz/target.h"
#include "seal/basics/crypto.h"

static const Target *const TARGETS[] = {
    &FULL_THRUST_ORDERS, &STAR_FLEET_ORDERS, &CAMPAIGN_ORDERS, &SCENARIOS,
    &ENVELOPES,          &LEDGERS,           &SAVED_GAMES,     &MAIL};

static const Target *target;
static Arena *lasting;

int LLVMFuzzerInitialize(const int *count, char **const *arguments)
{
    (void)count;
    (void)arguments;
    const char *name = getenv("FUZZ_TARGET");
    for (int i = 0; name && i < COUNT_OF(TARGETS); i++)
        if (text_equal(TARGETS[i]->name, name))
            target = TARGETS[i];
    if (!target || !crypto_start()) {
        require(target, "FUZZ_TARGET names no target");
        abort();
    }
    lasting = arena_new();
    target->start(lasting);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    target->run(arena, (Bytes){data, size});
    arena_free(arena);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    if (!target->takes_json || seed % 8 == 0)
        return LLVMFuzzerMutate(data, size, room);
    Arena *arena = arena_new();
    Bytes changed = json_mutation(arena, (Bytes){data, size}, dice_seeded(arena, seed));
    bool fits = changed.size > 0 && changed.size <= room;
    if (fits)
        memcpy(data, changed.data, changed.size);
    arena_free(arena);
    return fits ? changed.size : LLVMFuzzerMutate(data, size, room);
}
