// A seat with no battle may write next week's orders while the others fight.
#include "rules/campaign/play/play.h"

bool war_may_draft(const WarFacts *facts)
{
    const War *war = &facts->war;
    int seat = facts->viewer;
    return seat >= 0 && war->round > 0 && war->week < war->last_week &&
           !((war->out | war->fighting) & seat_bit(seat));
}

WarFacts war_preview_next_week(Arena *arena, const WarFacts *facts)
{
    WarFacts next = *facts;
    War *war = &next.war;
    int seat = next.viewer;
    war->powers.items =
        arena_copy(arena, war->powers.items, (size_t)war->powers.count, sizeof(Power));
    war->powers.items[seat] = war_copy_power(arena, war, seat);
    war_build(arena, war, seat);
    war_collect(arena, war, seat, war_owners(arena, war));
    war_reset_week(arena, war, seat);
    war->week++;
    war->round = war->battles.count = 0;
    war->due = seat_bit(seat);
    war->delegated = 0;
    return next;
}
