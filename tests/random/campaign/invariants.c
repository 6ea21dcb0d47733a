#include "random/campaign/subject.h"

#include <string.h>

#include "rules/campaign/campaign.h"
#include "rules/campaign/play/play.h"
#include "rules/play.h"

// Stands for hindsight in the list of viewers that are inspected, before a spectator and the seats.
enum { HINDSIGHT = SPECTATOR - 1 };

static bool are_distinct(Texts names)
{
    FOR_EACH (const char *, name, names)
        if (texts_find(names, *name) != INDEX_IN(names, name))
            return false;
    return true;
}

static const char *broken_by_power(Arena *arena, const War *war, int seat)
{
    const Power *power = &war->powers.items[seat];
    Texts forces = {0};
    Texts ships = {0};
    FOR_EACH (const Build, build, power->builds) {
        if (war->stars.items[build->star].owner != seat || !war->stars.items[build->star].base)
            return "a seat builds only at its own bases";
        *APPEND(arena, forces) = *APPEND(arena, ships) = build->name;
    }
    FOR_EACH (const Force, force, power->forces) {
        *APPEND(arena, forces) = force->name;
        if (force->star == NONE && force->arrives < war->week)
            return "no force is overdue";
        FOR_EACH (const Vessel, vessel, force->ships) {
            *APPEND(arena, ships) = vessel->name;
            if (vessel->tours.items[vessel->tours.count - 1].seat != seat)
                return "a ship's last tour is with its owner";
        }
    }
    for (int other = 0; other < war->powers.count; other++)
        if (!((war->out >> seat | war->out >> other) & 1) &&
            war_hostile(war, seat, other) != war_hostile(war, other, seat))
            return "a truce binds both seats";
    if (war->out & seat_bit(seat) && forces.count > 0)
        return "a seat that is out has nothing";
    return are_distinct(forces) && are_distinct(ships) ? NULL : "a seat's names are distinct";
}

static const char *broken_by_facts(Arena *arena, const State *state, int viewer)
{
    const Facts *facts = viewer == HINDSIGHT
                             ? facts_load(arena, &CAMPAIGN, CAMPAIGN.save_hindsight(arena, state))
                             : play_facts(arena, &CAMPAIGN, state, viewer);
    if (!facts)
        return "every viewer's facts load";
    const War *known = &((const WarFacts *)facts)->war;
    CAMPAIGN.view(arena, facts);
    Report report = CAMPAIGN.report(arena, facts);
    if (known->over || viewer == HINDSIGHT)
        return NULL;
    FOR_EACH (const Power, power, known->powers)
        if (power->is_known != (INDEX_IN(known->powers, power) == viewer))
            return "a seat knows its own affairs and no other's";
    FOR_EACH (const WarBattle, battle, known->battles)
        if (war_battle_seat(battle, viewer) == NONE)
            return "a battle is shown only to those in it";
    if (war_may_draft((const WarFacts *)facts) &&
        CAMPAIGN.check(arena, facts, (Typed){strchr(report.orders, '\n'), text_lower}).faults.count)
        return "the template for a draft is legal";
    return NULL;
}

static const char *inspect(const State *state, Coverage *coverage)
{
    const War *war = (const War *)state;
    Arena *arena = arena_new();
    // The viewers take turns, to save time.
    int viewer = HINDSIGHT + (war->week + war_place(war).rank) % (war->powers.count - HINDSIGHT);
    const char *broken = broken_by_facts(arena, state, viewer);
    for (int seat = 0; seat < war->powers.count && !broken; seat++) {
        broken = broken_by_power(arena, war, seat);
        FOR_EACH (const WarEvent, event, war->powers.items[seat].events)
            coverage->events[event->kind] = true;
    }
    FOR_EACH (const WarBattle, battle, war->battles)
        broken = broken ? broken : RANDOM_BATTLES.inspect(battle->state, &(Coverage){0});
    arena_free(arena);
    return broken;
}

static Texts missed(Arena *arena, const Coverage *coverage)
{
    Texts texts = {0};
    for (int kind = 0; kind < WAR_EVENT_KIND_COUNT; kind++)
        if (!coverage->events[kind])
            texts_add(arena, &texts, "an event of kind %d", kind);
    for (int form = 0; WEEK_FORMS[form]; form++)
        if (!coverage->forms[form])
            texts_add(arena, &texts, "a legal order of the form %s", WEEK_FORMS[form]);
    return texts;
}

const Subject RANDOM_WARS = {&CAMPAIGN, random_war, random_war_orders, inspect, missed};
