// Damage by weapon, for playtests.
#include "rules/full_thrust/telling.h"

#include "rules/full_thrust/turn.h"

static void add(Arena *arena, Tallies *tallies, int seat, const char *weapon, int damage)
{
    FOR_EACH (Tally, tally, *tallies) {
        if (tally->seat == seat && text_equal(tally->weapon, weapon)) {
            tally->damage += damage;
            return;
        }
    }
    *APPEND(arena, *tallies) = (Tally){seat, weapon, damage};
}

static const char *ordnance_name(const Marker *marker)
{
    if (marker->load.kind == LOAD_PLASMA)
        return marker->is_counter ? "transmitted plasma" : "plasma bolt";
    return marker->is_counter ? "transmitted salvo" : "salvo";
}

void ft_tally(Arena *arena, const State *state, Tallies *tallies)
{
    const Battle *battle = &state->battle;
    FOR_EACH (const Event, event, battle->events) {
        if (event->damage <= 0 || event->target == NONE)
            continue;
        if (event->kind == EVENT_FIRE) {
            const Ship *ship = &battle->ships.items[event->ship];
            add(arena, tallies, ship->seat,
                FT_SYSTEM_TYPES[ship->design.systems.items[event->system].kind].title,
                event->damage);
        } else if (event->marker != NONE) {
            const Marker *marker = &battle->markers.items[event->marker];
            add(arena, tallies, marker->seat, ordnance_name(marker), event->damage);
        }
    }
}
