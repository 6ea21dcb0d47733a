// Phase 8: what got through the defences strikes.
#include "rules/full_thrust/play/ordnance.h"

#include "rules/full_thrust/play/boarding.h"
#include "rules/full_thrust/play/fighters.h"

static Event *record_marker(Resolver *resolver, EventKind kind, const Marker *marker)
{
    Event *event = ft_record(resolver, kind);
    event->marker = INDEX_IN(resolver->battle->markers, marker);
    return event;
}

// Each level of screen turns away the highest face that is left.
static int roll_plasma(Resolver *resolver, Event *event, int strength, int screen)
{
    event->screen = screen;
    event->damage = 0;
    while (strength-- > 0) {
        int face = ft_roll(resolver, event);
        event->damage += face <= 6 - screen ? face : 0;
    }
    return event->damage;
}

// Fighters, missiles and people in suits die one for each point of damage.
static void burn_small_things(Resolver *resolver, const Marker *bolt, int strength)
{
    Battle *battle = resolver->battle;
    int reach = ft_burst_reach(battle);
    FOR_EACH (Marker, other, battle->markers) {
        bool missiles = other->load.kind == LOAD_SALVO && other->target != NONE;
        if ((!missiles && other->load.kind != LOAD_BOARDERS) ||
            !ft_within(bolt->at, other->at, reach))
            continue;
        Event *event = record_marker(resolver, EVENT_PLASMA, bolt);
        event->target_marker = INDEX_IN(battle->markers, other);
        other->kills += roll_plasma(resolver, event, strength, 0);
    }
    FOR_EACH (const Group, group, battle->groups) {
        if (group->count == 0 || !ft_within(bolt->at, group->at, reach))
            continue;
        Event *event = record_marker(resolver, EVENT_PLASMA, bolt);
        event->target_group = INDEX_IN(battle->groups, group);
        ft_lose_fighters(resolver, INDEX_IN(battle->groups, group),
                         roll_plasma(resolver, event, strength, 0));
    }
    FOR_EACH (Party, party, battle->parties) {
        if (party->factors == 0 || !ft_within(bolt->at, party->at, reach))
            continue;
        Event *event = record_marker(resolver, EVENT_PLASMA, bolt);
        event->party = INDEX_IN(battle->parties, party);
        party->factors = larger(0, party->factors - roll_plasma(resolver, event, strength, 0));
    }
}

static void burst(Resolver *resolver, const Marker *bolt, Attacks *attacks)
{
    Battle *battle = resolver->battle;
    int strength = larger(0, bolt->load.amount - bolt->kills);
    record_marker(resolver, EVENT_BURST, bolt)->count = strength;
    if (strength == 0)
        return;
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ship->status != SHIP_ACTIVE || !ft_within(bolt->at, ship->at, ft_burst_reach(battle)))
            continue;
        Event *event = record_marker(resolver, EVENT_PLASMA, bolt);
        event->target = INDEX_IN(battle->ships, ship);
        ft_add_by_half_rule(ft_attack_on(resolver->arena, attacks, event->target),
                            roll_plasma(resolver, event, strength, ft_screen_level(ship)));
    }
    burn_small_things(resolver, bolt, strength);
}

// Salvos under one counter act as one: kills come off their total, and armour halves it once.
static void strike(Resolver *resolver, const Marker *salvo, Attacks *attacks)
{
    Event *event = record_marker(resolver, EVENT_LOCK_ON, salvo);
    event->target = salvo->target;
    int locked = 0;
    for (int i = 0; i < salvo->load.amount; i++)
        locked += ft_roll(resolver, event);
    int missiles = event->count = larger(0, locked - salvo->kills);
    if (missiles == 0)
        return;
    event = record_marker(resolver, EVENT_MISSILES, salvo);
    event->target = salvo->target;
    event->damage = 0;
    while (missiles-- > 0)
        event->damage += ft_roll(resolver, event);
    ft_add_by_half_rule(ft_attack_on(resolver->arena, attacks, salvo->target), event->damage);
}

void ft_ordnance_attacks(Resolver *resolver)
{
    Attacks attacks = {0};
    FOR_EACH (const Marker, marker, resolver->battle->markers)
        if (marker->load.kind == LOAD_PLASMA)
            burst(resolver, marker, &attacks);
    FOR_EACH (const Marker, marker, resolver->battle->markers)
        if (marker->load.kind == LOAD_SALVO && marker->target != NONE)
            strike(resolver, marker, &attacks);
    ft_fighters_strike(resolver, &attacks);
    ft_apply_attacks(resolver, attacks);
    ft_fight_boardings(resolver);
}
