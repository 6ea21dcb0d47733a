// What each seat has done in the week that has just ended, for playtests.
#include "rules/campaign/report/report.h"

#include "rules/campaign/play/play.h"

static const struct {
    const char *name;
    WarEventKind kind;
} COUNTED[] = {{"battles", WAR_EVENT_BATTLE},
               {"ships built", WAR_EVENT_LAUNCH},
               {"ships lost", WAR_EVENT_LOSS},
               {"systems taken", WAR_EVENT_TAKE}};

void war_count_deeds(Arena *arena, const War *war, Tallies *counts)
{
    SeatSet early_winners = war->over && war->week < war->last_week ? war_winners(war) : 0;
    FOR_EACH (const Power, power, war->powers) {
        int seat = INDEX_IN(war->powers, power);
        for (int counted = 0; counted < COUNT_OF(COUNTED); counted++) {
            Tally *count = tally_for(arena, counts, seat, COUNTED[counted].name);
            FOR_EACH (const WarEvent, event, power->events)
                count->damage += event->kind == COUNTED[counted].kind;
        }
        tally_for(arena, counts, seat, "won early")->damage +=
            (early_winners & seat_bit(seat)) != 0;
    }
}
