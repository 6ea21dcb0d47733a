#include "seal/custody/steps_seen.h"

void steps_seen_follow(Arena *arena, StepsSeen *steps, const Chain *chain, int viewer,
                       SigningKey own)
{
    if ((chain->stage != STAGE_RESOLVED && chain->stage != STAGE_RETURNED) ||
        steps->count != chain->step.number)
        return;
    int number = chain_find_custodian(chain, own);
    StepSeen step = {chain->closed.turn,
                     chain->step.returns_to == NONE ? chain->step.number - 1
                                                    : steps->items[chain->step.returns_to].earlier,
                     chain->outcome.facts[viewer_index(viewer)],
                     number != NONE && chain->custodians.items[number].awaited &&
                         !chain->custodians.items[number].released};
    *APPEND(arena, *steps) = step;
}

int steps_seen_last(StepsSeen steps, int turn)
{
    int step = steps.count - 1;
    while (turn != NONE && step > 0 && steps.items[step].turn > turn)
        step = steps.items[step].earlier;
    return step;
}
