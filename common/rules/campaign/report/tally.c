// What each seat has done in the week that has just ended, for playtests.
#include "rules/campaign/bot/bot.h"

#include "rules/campaign/play/play.h"

static const struct {
    const char *name;
    DispatchKind kind;
} DEEDS[] = {{"battles", DISPATCH_BATTLE},
             {"ships built", DISPATCH_LAUNCH},
             {"ships lost", DISPATCH_LOSS},
             {"systems taken", DISPATCH_TAKE}};

void war_count_deeds(Arena *arena, const State *state, Tallies *counts)
{
    const War *war = (const War *)state;
    SeatSet early_winners = war->over && war->week < war->last_week ? war_winners(war) : 0;
    FOR_EACH (const Power, power, war->powers) {
        int seat = INDEX_IN(war->powers, power);
        for (int deed = 0; deed < COUNT_OF(DEEDS); deed++) {
            Tally *count = tally_for(arena, counts, seat, DEEDS[deed].name);
            FOR_EACH (const Dispatch, dispatch, power->journal)
                count->damage += dispatch->kind == DEEDS[deed].kind;
        }
        tally_for(arena, counts, seat, "won early")->damage +=
            (early_winners & seat_bit(seat)) != 0;
    }
}
