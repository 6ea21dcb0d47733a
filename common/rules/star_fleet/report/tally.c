// Damage by weapon, and how plasma was used, for playtests.
#include "rules/star_fleet/report/report.h"

static const char LAUNCHED[] = "plasma launched";
static const char DIRECT[] = "plasma fired directly";

static const char *weapon_name(const Shot *shot)
{
    if (sf_is_plasma(shot->type))
        return shot->seeking ? LAUNCHED : DIRECT;
    return sf_mount_title(shot->type);
}

// Which launches were bluffs is a secret until they strike, but a tally sees the whole battle.
static bool was_pseudo(const Battle *battle, const Event *launch)
{
    return battle->ships.items[launch->ship].secrets.charges[launch->weapon].pseudo ==
           launch->torpedo;
}

void sf_tally(Arena *arena, const Battle *battle, Tallies *tallies)
{
    FOR_EACH (const Event, event, battle->events) {
        const Shot *shot = event->shot;
        if (event->kind == EVENT_LAUNCH)
            tally_for(arena, tallies, event->seat,
                      was_pseudo(battle, event) ? "pseudo-plasma" : LAUNCHED)
                ->uses[smaller(event->other, TALLIED_RANGES - 1)]++;
        if (!shot || event->target.kind != TARGET_SHIP)
            continue;
        Tally *tally = tally_for(arena, tallies, event->seat, weapon_name(shot));
        tally->damage += shot->damage;
        if (tally->weapon == DIRECT)
            tally->uses[smaller(shot->range, TALLIED_RANGES - 1)]++;
    }
}
