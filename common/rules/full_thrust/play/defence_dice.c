// The dice of point defence. They are thrown after counters are turned over, against the true
// loads.
#include "rules/full_thrust/play/defence.h"

#include "rules/full_thrust/play/fighters.h"

static bool is_heavy(const Battle *battle, int group)
{
    return group != NONE && ft_group_type(battle, &battle->groups.items[group]) == FIGHTERS_HEAVY;
}

static int roll_sixes(Resolver *resolver, Event *event, int dice)
{
    int sixes = 0;
    while (dice-- > 0)
        sixes += ft_roll(resolver, event) == 6;
    return sixes;
}

int ft_roll_light_guns(Resolver *resolver, Event *event, int dice)
{
    int kills = 0;
    for (int round = 0; round <= MOST_REROLLS; round++) {
        int sixes = 0;
        while (dice-- > 0) {
            int face = ft_roll(resolver, event);
            kills += face >= 5;
            sixes += face == 6;
        }
        dice = sixes;
    }
    return kills;
}

static int roll_mount(Resolver *resolver, Event *event, const System *mount, const Threat *threat)
{
    event->attackers = 1;
    if (threat->load == LOAD_PLASMA)
        return roll_sixes(resolver, event, 1);
    return ft_type_of(mount)->defence->roll(resolver, event,
                                            is_heavy(resolver->battle, threat->group));
}

// Fighters that shoot at missiles may be caught in the blasts, and other fighters shoot back.
static int roll_group(Resolver *resolver, Event *event, int number, const Threat *threat,
                      int *losses)
{
    Battle *battle = resolver->battle;
    Group *group = &battle->groups.items[number];
    event->attackers = group->count;
    int kills = threat->load == LOAD_FIGHTERS
                    ? ft_roll_dogfight(resolver, event, group, is_heavy(battle, threat->group))
                : threat->load == LOAD_PLASMA ? roll_sixes(resolver, event, group->count)
                                              : ft_roll_light_guns(resolver, event, group->count);
    event->count = kills;
    ft_spend_endurance(group);
    if (threat->load == LOAD_SALVO && kills > 0) {
        event = ft_record_group(resolver, EVENT_FLAK, number);
        losses[number] += event->count = roll_sixes(resolver, event, kills);
    }
    Group *hidden = threat->load == LOAD_FIGHTERS ? &battle->groups.items[threat->group] : NULL;
    if (hidden && !hidden->fought) {
        event = ft_record_group(resolver, EVENT_DOGFIGHT, threat->group);
        event->target_group = number;
        losses[number] += ft_roll_dogfight(resolver, event, hidden, is_heavy(battle, number));
        ft_spend_endurance(hidden);
        hidden->target = NONE;
    }
    return kills;
}

// Fighters that would attack from under a counter must get past the ship's screen like any others.
static void meet_escorts(Resolver *resolver, const Threat *threat, int *losses)
{
    Battle *battle = resolver->battle;
    FOR_EACH (const Group, escort, battle->groups) {
        int ship = battle->groups.items[threat->group].target;
        if (ship == NONE || escort->fought || escort->target != NONE ||
            !ft_is_screening(battle, escort, ship))
            continue;
        Defence defence = {NONE, NONE, INDEX_IN(battle->groups, escort)};
        Event *event = ft_record_defence(resolver, EVENT_DEFEND, &defence, threat);
        losses[threat->group] += roll_group(resolver, event, defence.group, threat, losses);
    }
}

void ft_roll_defences(Resolver *resolver, Threats threats, Defences defences)
{
    Battle *battle = resolver->battle;
    int *losses = arena_allocate(resolver->arena, (size_t)battle->groups.count, sizeof(int));
    Numbers covered = {0};
    FOR_EACH (Threat, threat, threats)
        if (threat->marker != NONE)
            *threat = ft_marker_threat(battle, threat->marker);
    FOR_EACH (const Defence, defence, defences) {
        if (defence > defences.items && defence[-1].ship != defence->ship)
            covered.count = 0;
        const Threat *threat = &threats.items[defence->threat];
        const Ship *ship = defence->ship == NONE ? NULL : &battle->ships.items[defence->ship];
        const System *mount = ship ? &ship->design.systems.items[defence->mount] : NULL;
        bool useful =
            ship ? ft_can_engage(resolver->arena, battle, ship, mount, threat, &covered)
                 : ft_group_can_engage(battle, &battle->groups.items[defence->group], threat);
        Event *event =
            ft_record_defence(resolver, useful ? EVENT_DEFEND : EVENT_WASTED, defence, threat);
        if (!useful)
            continue;
        int kills = ship ? event->count = roll_mount(resolver, event, mount, threat)
                         : roll_group(resolver, event, defence->group, threat, losses);
        *(threat->group == NONE ? &battle->markers.items[threat->marker].kills
                                : &losses[threat->group]) += kills;
    }
    FOR_EACH (const Threat, threat, threats)
        if (threat->marker != NONE && threat->group != NONE)
            meet_escorts(resolver, threat, losses);
    for (int group = 0; group < battle->groups.count; group++)
        ft_lose_fighters(resolver, group, losses[group]);
}
