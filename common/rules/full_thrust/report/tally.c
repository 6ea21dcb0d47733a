// Damage by weapon, for playtests.
#include "rules/full_thrust/report/report.h"

static void add(Arena *arena, Tallies *tallies, int seat, const char *weapon, int damage)
{
    tally_for(arena, tallies, seat, weapon)->damage += damage;
}

static const char *ordnance_name(const Marker *marker)
{
    if (marker->load.kind == LOAD_PLASMA)
        return marker->is_counter ? "transmitted plasma" : "plasma bolt";
    return marker->is_counter ? "transmitted salvo" : "salvo";
}

static void add_event(Arena *arena, const Battle *battle, const Event *event, Tallies *tallies)
{
    const Ship *ship = event->ship == NONE ? NULL : &battle->ships.items[event->ship];
    if (event->kind == EVENT_FIRE && ship) {
        add(arena, tallies, ship->seat,
            FT_SYSTEM_TYPES[ship->design.systems.items[event->system].kind]->title, event->damage);
    } else if (event->kind == EVENT_IMPACT && ship) {
        add(arena, tallies, ship->seat, "collision", event->damage);
    } else if (event->kind == EVENT_MINE) {
        add(arena, tallies, event->seat, "mine", event->damage);
    } else if (event->kind == EVENT_STRIKE) {
        add(arena, tallies, battle->groups.items[event->group].seat, "fighters", event->damage);
    } else if (event->marker != NONE) {
        const Marker *marker = &battle->markers.items[event->marker];
        add(arena, tallies, marker->seat, ordnance_name(marker), event->damage);
    }
}

void ft_tally(Arena *arena, const Battle *battle, Tallies *tallies)
{
    FOR_EACH (const Event, event, battle->events)
        if (event->damage > 0 && event->target != NONE)
            add_event(arena, battle, event, tallies);
}
