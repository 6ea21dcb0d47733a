#include "seal/custody/steps_seen.h"

static bool lacks_release_from(const Chain *chain, int viewer, SigningKey own)
{
    FOR_EACH (const Custodian, custodian, chain->custodians) {
        int number = INDEX_IN(chain->custodians, custodian);
        bool is_own = custodian->is_table_key
                          ? chain_custodian_seats(chain, number) & seat_bit(viewer)
                          : signing_key_equal(custodian->keys.signing, own);
        if (is_own && chain_step_lacks(chain, number))
            return true;
    }
    return false;
}

void steps_seen_follow(Arena *arena, StepsSeen *steps, const Chain *chain, int viewer,
                       SigningKey own)
{
    if ((chain->stage != STAGE_RESOLVED && chain->stage != STAGE_RETURNED) ||
        steps->count != chain->step.number)
        return;
    StepSeen step = {chain->closed.turn,
                     chain->step.returns_to == NONE ? chain->step.number - 1
                                                    : steps->items[chain->step.returns_to].earlier,
                     chain->outcome.facts[viewer_index(viewer)],
                     lacks_release_from(chain, viewer, own)};
    *APPEND(arena, *steps) = step;
}

int steps_seen_last(StepsSeen steps, int turn)
{
    int step = steps.count - 1;
    while (turn != NONE && step > 0 && steps.items[step].turn > turn)
        step = steps.items[step].earlier;
    return step;
}
