#include "rules/full_thrust/play/defence.h"

#include "rules/full_thrust/play/fighters.h"

Threat ft_marker_threat(const Battle *battle, int marker)
{
    const Marker *placed = &battle->markers.items[marker];
    return (Threat){marker,         placed->group, placed->seat,
                    placed->target, placed->at,    placed->load.kind};
}

Threats ft_threats(Arena *arena, const Battle *battle)
{
    Threats threats = {0};
    for (int marker = 0; marker < battle->markers.count; marker++)
        *APPEND(arena, threats) = ft_marker_threat(battle, marker);
    FOR_EACH (const Group, group, battle->groups)
        if (group->count > 0 && group->target != NONE)
            *APPEND(arena, threats) = (Threat){NONE,        INDEX_IN(battle->groups, group),
                                               group->seat, group->target,
                                               group->at,   LOAD_FIGHTERS};
    return threats;
}

int ft_find_threat(const Battle *battle, Threats threats, ThreatName name)
{
    const Marker *marker = ft_find_marker(battle, name);
    FOR_EACH (const Threat, threat, threats)
        if (name.number ? marker && threat->marker == INDEX_IN(battle->markers, marker)
                        : threat->group == name.group)
            return INDEX_IN(threats, threat);
    return NONE;
}

const char *ft_threat_name(Arena *arena, const Battle *battle, const Threat *threat)
{
    return threat->marker == NONE
               ? ft_group_name(arena, battle, &battle->groups.items[threat->group])
               : ft_marker_name(arena, &battle->markers.items[threat->marker]);
}

// A hidden load threatens every ship near it, since it might be plasma.
static bool threatens(const Battle *battle, const Threat *threat, const Ship *ship)
{
    if (ship->status != SHIP_ACTIVE || threat->load == LOAD_DECOY || threat->load == LOAD_BROKEN)
        return false;
    if (threat->load == LOAD_HIDDEN || threat->load == LOAD_PLASMA)
        return ft_within(threat->at, ship->at, ft_burst_reach(battle));
    return threat->target == INDEX_IN(battle->ships, ship);
}

static bool could_cover(const Battle *battle, const Ship *ship, const Threat *threat, int number)
{
    const Ship *friend = &battle->ships.items[number];
    return !ft_hostile(battle, ship->seat, friend->seat) &&
           ft_within(ship->at, friend->at, ADFC_REACH) && threatens(battle, threat, friend);
}

static bool cover_friend(Arena *arena, const Battle *battle, const Ship *ship, const Threat *threat,
                         Numbers *covered)
{
    FOR_EACH (const int, friend, *covered)
        if (could_cover(battle, ship, threat, *friend))
            return true;
    if (!ft_within(ship->at, threat->at, ADFC_REACH + FIGHTER_REACH + 1) || ship->warming_up ||
        covered->count >= ft_count_ready(ship, SYSTEM_ADFC, battle->turn))
        return false;
    int chosen = NONE;
    for (int friend = 0; friend < battle->ships.count; friend ++)
        if ((chosen == NONE || friend == threat->target) &&
            could_cover(battle, ship, threat, friend))
            chosen = friend;
    if (chosen != NONE)
        *APPEND(arena, *covered) = chosen;
    return chosen != NONE;
}

bool ft_can_engage(Arena *arena, const Battle *battle, const Ship *ship, const System *mount,
                   const Threat *threat, Numbers *covered)
{
    if (!ft_in_control(ship))
        return false;
    if (!ft_is_dedicated_defence(mount))
        return threat->load != LOAD_PLASMA && threatens(battle, threat, ship);
    return threatens(battle, threat, ship) || cover_friend(arena, battle, ship, threat, covered);
}

bool ft_group_can_engage(const Battle *battle, const Group *group, const Threat *threat)
{
    FighterType type = ft_group_type(battle, group);
    bool bomber = type == FIGHTERS_ATTACK || type == FIGHTERS_TORPEDO;
    bool free = group->count > 0 && group->endurance > 0 && !group->fought && group->target == NONE;
    if (!free || threat->marker == NONE || !ft_within(group->at, threat->at, FIGHTER_REACH))
        return false;
    bool hostile = ft_hostile(battle, group->seat, threat->seat);
    switch (threat->load) {
    case LOAD_PLASMA:
        return true;
    case LOAD_HIDDEN:
    case LOAD_FIGHTERS:
        return hostile;
    case LOAD_SALVO:
        return hostile && !bomber && threat->target != NONE;
    case LOAD_BOARDERS:
        return hostile && !bomber;
    case LOAD_DECOY:
    case LOAD_BROKEN:
    case LOAD_CRAFT:
    case LOAD_MINES:
    case LOAD_TROOPS:
    case LOAD_CARGO:
    case LOAD_PARTY:
        break;
    }
    return false;
}

// All of a ship's dedicated defences can engage the same threats, and so can all of its others, so
// only one of each is tried.
bool ft_can_defend(Arena *arena, const Battle *battle, Threats threats, const Ship *ship)
{
    bool tried[2] = {0};
    FOR_EACH (const System, mount, ship->design.systems) {
        if (threats.count == 0 || !ft_is_point_defence(mount) ||
            tried[ft_is_dedicated_defence(mount)] || !ft_system_ready(mount, battle->turn))
            continue;
        tried[ft_is_dedicated_defence(mount)] = true;
        FOR_EACH (const Threat, threat, threats)
            if (ft_can_engage(arena, battle, ship, mount, threat, &(Numbers){0}))
                return true;
    }
    return false;
}

bool ft_group_can_defend(const Battle *battle, Threats threats, const Group *group)
{
    FOR_EACH (const Threat, threat, threats)
        if (ft_group_can_engage(battle, group, threat))
            return true;
    return false;
}

// How pressing a threat is to a ship with no orders, most pressing first. Its PDS are shared among
// all the threats aimed at it, or if there are none, among those of the best rank.
enum { AIMED_COUNTER, AIMED_OTHER, NEAR_HOSTILE, NEAR_FRIENDLY, THREAT_RANKS };

static int threat_rank(const Battle *battle, const Threat *threat, const Ship *ship)
{
    if (threat->target == INDEX_IN(battle->ships, ship))
        return threat->load == LOAD_HIDDEN ? AIMED_COUNTER : AIMED_OTHER;
    return ft_hostile(battle, threat->seat, ship->seat) ? NEAR_HOSTILE : NEAR_FRIENDLY;
}

Defences ft_default_defences(Arena *arena, const Battle *battle, Threats threats, const Ship *ship)
{
    Numbers ranked[THREAT_RANKS] = {0};
    FOR_EACH (const Threat, threat, threats) {
        if (!ft_in_control(ship) || !threatens(battle, threat, ship))
            continue;
        Numbers *rank = &ranked[threat_rank(battle, threat, ship)];
        *APPEND(arena, *rank) = INDEX_IN(threats, threat);
    }
    Numbers chosen = {0};
    for (int rank = 0; rank < THREAT_RANKS && (rank <= AIMED_OTHER || chosen.count == 0); rank++)
        FOR_EACH (const int, threat, ranked[rank])
            *APPEND(arena, chosen) = *threat;
    Defences defences = {0};
    FOR_EACH (const System, mount, ship->design.systems) {
        if (chosen.count == 0 || !ft_is_dedicated_defence(mount) ||
            !ft_system_ready(mount, battle->turn))
            continue;
        int threat = chosen.items[defences.count % chosen.count];
        *APPEND(arena, defences) = (Defence){INDEX_IN(battle->ships, ship),
                                             INDEX_IN(ship->design.systems, mount), NONE, threat};
    }
    return defences;
}

static Defences ordered_defences(Arena *arena, const Battle *battle, Threats threats,
                                 const Ship *ship, UnitOrders orders)
{
    Defences defences = {0};
    Numbers covered = {0};
    FOR_EACH (const Order, order, orders) {
        int threat = ft_find_threat(battle, threats, order->threat);
        FOR_EACH (const int, mount, order->mounts) {
            const System *system = &ship->design.systems.items[*mount];
            if (threat != NONE && ft_system_ready(system, battle->turn) &&
                ft_can_engage(arena, battle, ship, system, &threats.items[threat], &covered))
                *APPEND(arena, defences) =
                    (Defence){INDEX_IN(battle->ships, ship), *mount, NONE, threat};
        }
    }
    return defences;
}

Defences ft_planned_defences(Arena *arena, const Battle *battle, Threats threats, int number,
                             const Orders *orders)
{
    const Ship *ship = &battle->ships.items[number];
    Defences defences = ordered_defences(arena, battle, threats, ship, orders->ships[number]);
    // An early order that guessed the wrong marker does not leave the ship undefended.
    if (defences.count == 0 && !ft_find_order(orders, number, ORDER_HOLD_DEFENCE, NONE))
        return ft_default_defences(arena, battle, threats, ship);
    return defences;
}

// So that the rolls against one threat are thrown and narrated together.
static void sort_by_threat(Defences defences)
{
    FOR_EACH (Defence, next, defences) {
        Defence moved = *next;
        Defence *slot = next;
        for (; slot > defences.items && slot[-1].threat > moved.threat; slot--)
            *slot = slot[-1];
        *slot = moved;
    }
}

Event *ft_record_defence(Resolver *resolver, EventKind kind, const Defence *defence,
                         const Threat *threat)
{
    Event *event = ft_record_mount(resolver, kind, defence->ship, defence->mount);
    event->group = defence->group;
    event->marker = threat->marker;
    event->target_group = threat->marker == NONE ? threat->group : NONE;
    return event;
}

Defences ft_assign_defences(Resolver *resolver, Threats threats, const Orders *orders)
{
    Battle *battle = resolver->battle;
    Defences all = {0};
    for (int number = 0; threats.count > 0 && number < battle->ships.count; number++) {
        Ship *ship = &battle->ships.items[number];
        Defences defences = ft_planned_defences(resolver->arena, battle, threats, number, orders);
        sort_by_threat(defences);
        FOR_EACH (const Defence, defence, defences) {
            ship->design.systems.items[defence->mount].ready_turn = battle->turn + 1;
            *APPEND(resolver->arena, all) = *defence;
        }
    }
    for (int number = 0; number < battle->groups.count; number++) {
        const Order *order = ft_find_group_order(orders, number, ORDER_DEFEND);
        int threat = order ? ft_find_threat(battle, threats, order->threat) : NONE;
        if (threat != NONE &&
            ft_group_can_engage(battle, &battle->groups.items[number], &threats.items[threat]))
            *APPEND(resolver->arena, all) = (Defence){NONE, NONE, number, threat};
    }
    FOR_EACH (const Defence, defence, all)
        ft_record_defence(resolver, EVENT_ASSIGN, defence, &threats.items[defence->threat]);
    return all;
}
