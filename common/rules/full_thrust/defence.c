#include "rules/full_thrust/defence.h"

bool ft_threatens(const Battle *battle, const Marker *marker, const Ship *ship)
{
    if (ship->status != SHIP_ACTIVE)
        return false;
    if (marker->load.kind == LOAD_SALVO)
        return marker->target == INDEX_IN(battle->ships, ship);
    return (marker->load.kind == LOAD_HIDDEN || marker->load.kind == LOAD_PLASMA) &&
           ft_within(marker->at, ship->at, MARKER_REACH);
}

static bool could_cover(const Battle *battle, const Ship *ship, const Marker *marker, int number)
{
    const Ship *friend = &battle->ships.items[number];
    return !ft_hostile(battle, ship->seat, friend->seat) &&
           ft_within(ship->at, friend->at, ADFC_REACH) && ft_threatens(battle, marker, friend);
}

static bool cover_friend(Arena *arena, const Battle *battle, const Ship *ship, const Marker *marker,
                         Numbers *covered)
{
    FOR_EACH (const int, friend, *covered)
        if (could_cover(battle, ship, marker, *friend))
            return true;
    if (covered->count >= ft_count_ready(ship, SYSTEM_ADFC, battle->turn))
        return false;
    int chosen = NONE;
    for (int friend = 0; friend < battle->ships.count; friend ++)
        if ((chosen == NONE || friend == marker->target) &&
            could_cover(battle, ship, marker, friend))
            chosen = friend;
    if (chosen != NONE)
        *APPEND(arena, *covered) = chosen;
    return chosen != NONE;
}

bool ft_can_engage(Arena *arena, const Battle *battle, const Ship *ship, const System *mount,
                   const Marker *marker, Numbers *covered)
{
    if (mount->kind == SYSTEM_BEAM)
        return marker->load.kind != LOAD_PLASMA && ft_threatens(battle, marker, ship);
    return ft_threatens(battle, marker, ship) || cover_friend(arena, battle, ship, marker, covered);
}

bool ft_can_defend(Arena *arena, const Battle *battle, const Ship *ship)
{
    if (ship->status != SHIP_ACTIVE)
        return false;
    FOR_EACH (const System, mount, ship->design.systems)
        if (ft_is_point_defence(mount) && ft_system_ready(mount, battle->turn))
            FOR_EACH (const Marker, marker, battle->markers)
                if (ft_can_engage(arena, battle, ship, mount, marker, &(Numbers){0}))
                    return true;
    return false;
}

// Lower comes first. Those aimed at the ship share its PDS; of the others, only the first ranks.
enum { AIMED_COUNTER, AIMED_SALVO, NEAR_HOSTILE, NEAR_FRIENDLY, THREAT_RANKS };

static int threat_rank(const Battle *battle, const Marker *marker, const Ship *ship)
{
    if (marker->target == INDEX_IN(battle->ships, ship))
        return marker->is_counter ? AIMED_COUNTER : AIMED_SALVO;
    return ft_hostile(battle, marker->seat, ship->seat) ? NEAR_HOSTILE : NEAR_FRIENDLY;
}

Defences ft_default_defences(Arena *arena, const Battle *battle, const Ship *ship)
{
    Numbers threats = {0};
    for (int rank = 0; rank < THREAT_RANKS && (rank <= AIMED_SALVO || threats.count == 0); rank++)
        FOR_EACH (const Marker, marker, battle->markers)
            if (threat_rank(battle, marker, ship) == rank && ft_threatens(battle, marker, ship))
                *APPEND(arena, threats) = INDEX_IN(battle->markers, marker);
    Defences defences = {0};
    FOR_EACH (const System, mount, ship->design.systems) {
        if (threats.count == 0 || mount->kind != SYSTEM_PDS ||
            !ft_system_ready(mount, battle->turn))
            continue;
        int marker = threats.items[defences.count % threats.count];
        *APPEND(arena, defences) =
            (Defence){INDEX_IN(battle->ships, ship), INDEX_IN(ship->design.systems, mount), marker};
    }
    return defences;
}

static Defences ordered_defences(Resolver *resolver, const Ship *ship, ShipOrders orders)
{
    const Battle *battle = resolver->battle;
    Defences defences = {0};
    Numbers covered = {0};
    FOR_EACH (const Order, order, orders) {
        const Marker *marker = ft_find_marker(battle, order->threat);
        FOR_EACH (const int, mount, order->mounts) {
            const System *system = &ship->design.systems.items[*mount];
            if (marker && ft_system_ready(system, battle->turn) &&
                ft_can_engage(resolver->arena, battle, ship, system, marker, &covered))
                *APPEND(resolver->arena, defences) = (Defence){
                    INDEX_IN(battle->ships, ship), *mount, INDEX_IN(battle->markers, marker)};
        }
    }
    return defences;
}

// So that the rolls against one threat are thrown, and told, together.
static void sort_by_marker(Defences defences)
{
    FOR_EACH (Defence, next, defences) {
        Defence moved = *next;
        Defence *slot = next;
        for (; slot > defences.items && slot[-1].marker > moved.marker; slot--)
            *slot = slot[-1];
        *slot = moved;
    }
}

Defences ft_assign_defences(Resolver *resolver, const Orders *orders)
{
    Battle *battle = resolver->battle;
    Defences all = {0};
    for (int number = 0; battle->markers.count > 0 && number < battle->ships.count; number++) {
        Ship *ship = &battle->ships.items[number];
        Defences defences = ordered_defences(resolver, ship, orders->ships[number]);
        // An early order that guessed the wrong marker does not leave the ship undefended.
        if (defences.count == 0 && !ft_find_order(orders, number, ORDER_HOLD_DEFENCE, NONE))
            defences = ft_default_defences(resolver->arena, battle, ship);
        sort_by_marker(defences);
        FOR_EACH (const Defence, defence, defences) {
            ship->design.systems.items[defence->mount].ready_turn = battle->turn + 1;
            ft_record_mount(resolver, EVENT_ASSIGN, number, defence->mount)->marker =
                defence->marker;
            *APPEND(resolver->arena, all) = *defence;
        }
    }
    return all;
}

static int roll_kills(Resolver *resolver, Event *event, const System *mount, LoadKind load)
{
    if (load == LOAD_PLASMA)
        return ft_roll(resolver, event) == 6;
    int kills = 0;
    for (int round = 0, face = 6; face == 6 && round <= MOST_REROLLS; round++) {
        face = ft_roll(resolver, event);
        kills += mount->kind == SYSTEM_PDS ? (face >= 4) + (face == 6) : face >= 5;
    }
    return kills;
}

void ft_roll_defences(Resolver *resolver, Defences defences)
{
    Battle *battle = resolver->battle;
    Numbers covered = {0};
    FOR_EACH (const Defence, defence, defences) {
        if (defence > defences.items && defence[-1].ship != defence->ship)
            covered.count = 0;
        const Ship *ship = &battle->ships.items[defence->ship];
        const System *mount = &ship->design.systems.items[defence->mount];
        Marker *marker = &battle->markers.items[defence->marker];
        bool useful = ft_can_engage(resolver->arena, battle, ship, mount, marker, &covered);
        Event *event = ft_record_mount(resolver, useful ? EVENT_DEFEND : EVENT_WASTED,
                                       defence->ship, defence->mount);
        event->marker = defence->marker;
        if (useful)
            marker->kills += event->count = roll_kills(resolver, event, mount, marker->load.kind);
    }
}
