#include "seal/audit/history.h"

#include <string.h>

void vouched_follow(Arena *arena, VouchedSteps *steps, const Chain *chain, int viewer,
                    SigningKey own)
{
    if ((chain->stage != STAGE_RESOLVED && chain->stage != STAGE_RETURNED) ||
        steps->count != chain->step)
        return;
    int number = chain_find_custodian(chain, own);
    Vouched step = {chain->closed.turn,
                    chain->returns_to == NONE ? chain->step - 1
                                              : steps->items[chain->returns_to].earlier,
                    chain->outcome.facts[viewer_index(viewer)],
                    number != NONE && chain->custodians.items[number].awaited &&
                        !chain->custodians.items[number].released};
    *APPEND(arena, *steps) = step;
}

int vouched_last_step(VouchedSteps steps, int turn)
{
    int step = steps.count - 1;
    while (turn != NONE && step > 0 && steps.items[step].turn > turn)
        step = steps.items[step].earlier;
    return step;
}

int ledgers_part_at(Texts one, Texts other)
{
    int height = 0;
    while (height < smaller(one.count, other.count) &&
           text_equal(one.items[height], other.items[height]))
        height++;
    return height;
}

static bool is_of_type(Arena *arena, const char *line, const char *type)
{
    const Value *entry = value_field(value_parse(arena, bytes_of_text(line), &(Error){0}), "entry");
    return text_equal(value_text(arena, value_field(entry, "type")), type);
}

bool ledgers_part_at_restore(Arena *arena, Texts one, Texts other)
{
    int height = ledgers_part_at(one, other);
    return height < smaller(one.count, other.count) &&
           (is_of_type(arena, one.items[height], "restored") ||
            is_of_type(arena, other.items[height], "restored"));
}

bool ledger_may_cross(Arena *arena, Texts ours, Texts theirs, const char *left, Error *error)
{
    // Only a restore that the player has not yet left stops play until its player agrees.
    int height = ledgers_part_at(ours, theirs);
    int last = theirs.count - 1;
    while (last >= height && !is_of_type(arena, theirs.items[last], "restored"))
        last--;
    if (last < height || strstr(left, theirs.items[last]))
        return fail(error, "it has gone back to a history that it gave up");
    for (int i = height; i < ours.count; i++)
        if (is_of_type(arena, ours.items[i], "rekeyed"))
            return fail(error, "it is signed by a key that the referee has given up");
    return true;
}

bool refuse_while_restoring(Error *error)
{
    return refuse(error, ERROR_RESTORING,
                  "the server has been restored from a backup, and this game waits for the host to "
                  "resume it");
}
