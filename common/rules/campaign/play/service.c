// Service records: who hurt whom, read from a turn's events.
#include "rules/campaign/play/play.h"

// The ship behind a blow, or NONE. Fighters and craft fight for the ship that carries them.
static int striker(const Battle *battle, const Event *event)
{
    int ship = event->ship != NONE     ? event->ship
               : event->marker != NONE ? battle->markers.items[event->marker].ship
               : event->group != NONE  ? battle->groups.items[event->group].ship
                                       : NONE;
    return ship != NONE && battle->ships.items[ship].parent != NONE
               ? battle->ships.items[ship].parent
               : ship;
}

// A kill goes to whoever struck the last blow.
static Deeds *deeds_of_turn(Arena *arena, const Battle *battle)
{
    Deeds *deeds = arena_allocate(arena, (size_t)battle->ships.count, sizeof(Deeds));
    Deeds **last_blows = arena_allocate(arena, (size_t)battle->ships.count, sizeof(Deeds *));
    FOR_EACH (const Event, event, battle->events) {
        if (event->damage > 0 && event->target != NONE) {
            int ship = striker(battle, event);
            bool counts = ship != NONE && ft_hostile(battle, battle->ships.items[ship].first_seat,
                                                     battle->ships.items[event->target].first_seat);
            last_blows[event->target] = counts ? &deeds[ship] : NULL;
            if (counts)
                deeds[ship].dealt += event->damage;
        } else if (event->kind == EVENT_DAMAGE && event->ship != NONE) {
            deeds[event->ship].taken += larger(0, event->armour) + larger(0, event->hull);
        } else if (event->kind == EVENT_DESTROYED && event->ship != NONE &&
                   last_blows[event->ship]) {
            last_blows[event->ship]->kills++;
        }
    }
    return deeds;
}

static void add_deeds(Deeds *total, Deeds more)
{
    total->kills = smaller(MOST_TREASURY, total->kills + more.kills);
    total->dealt = smaller(MOST_TREASURY, total->dealt + more.dealt);
    total->taken = smaller(MOST_TREASURY, total->taken + more.taken);
}

void war_log_turn(Arena *arena, War *war, Clash *clash)
{
    const Battle *battle = &clash->state.battle;
    const Deeds *deeds = deeds_of_turn(arena, battle);
    Combatants combatants = war_combatants(arena, war, clash);
    FOR_EACH (const Combatant, combatant, combatants) {
        Tour *tour = &combatant->vessel->tours.items[combatant->vessel->tours.count - 1];
        Deeds done = deeds[INDEX_IN(battle->ships, combatant->ship)];
        add_deeds(&tour->deeds, done);
        if (tour->latest.count > 0)
            add_deeds(&tour->latest.items[tour->latest.count - 1].deeds, done);
    }
}
