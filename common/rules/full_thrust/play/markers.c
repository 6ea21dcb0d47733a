// Placing markers and counters, aiming them, and turning the counters over.
#include "rules/full_thrust/play/ordnance.h"

#include "rules/full_thrust/play/fighters.h"

Senders ft_note_senders(Resolver *resolver, const Orders *orders)
{
    const Battle *battle = resolver->battle;
    Senders senders = {0};
    for (int number = 0; number < battle->ships.count; number++) {
        if (!ft_find_order(orders, number, ORDER_TRANSMIT, NONE))
            continue;
        Sender sender = {number, ft_copy_ship(resolver->arena, &battle->ships.items[number])};
        ft_spend_open_orders(battle, &sender.ship, orders->ships[number], &(Error){0});
        *APPEND(resolver->arena, senders) = sender;
    }
    return senders;
}

static void place_marker(Resolver *resolver, int number, const Order *order, int placed[2])
{
    Battle *battle = resolver->battle;
    Ship *ship = &battle->ships.items[number];
    int mount = order->mounts.items[0];
    System *system = &ship->design.systems.items[mount];
    bool is_counter = order->kind == ORDER_TRANSMIT;
    Load load = {LOAD_HIDDEN, 0};
    if (!is_counter) {
        ft_spend_launch(ship, mount, order->extended, battle->turn, &(Error){0});
        load = (Load){ft_type_of(system)->launcher->load, larger(1, system->rating)};
    }
    ft_record_mount(resolver, is_counter ? EVENT_TRANSMIT : EVENT_LAUNCH, number, mount)->marker =
        battle->markers.count;
    *APPEND(resolver->arena, battle->markers) = (Marker){.is_counter = is_counter,
                                                         .number = ++placed[is_counter],
                                                         .seat = ship->seat,
                                                         .ship = number,
                                                         .system = mount,
                                                         .at = order->point,
                                                         .load = load,
                                                         .target = NONE,
                                                         .group = NONE};
}

void ft_place_markers(Resolver *resolver, const Orders *orders)
{
    const Battle *battle = resolver->battle;
    int placed[2] = {0};
    // Markers are numbered by ship and mount, so that their names say nothing of how the orders
    // were written.
    for (int ship = 0; ship < battle->ships.count; ship++)
        for (int mount = 0; orders->ships[ship].count > 0 &&
                            mount < battle->ships.items[ship].design.systems.count;
             mount++)
            FOR_EACH (const Order, order, orders->ships[ship])
                if ((order->kind == ORDER_LAUNCH || order->kind == ORDER_TRANSMIT) &&
                    order->mounts.items[0] == mount)
                    place_marker(resolver, ship, order, placed);
}

Numbers ft_ships_in_reach(Arena *arena, const Battle *battle, const Marker *marker)
{
    Numbers ships = {0};
    FOR_EACH (const Ship, ship, battle->ships)
        if (ft_is_enemy(battle, marker->seat, ship) &&
            ft_within(marker->at, ship->at, ft_target_reach(battle)))
            *APPEND(arena, ships) = INDEX_IN(battle->ships, ship);
    return ships;
}

static int nearest_of(Resolver *resolver, Numbers ships, Point from)
{
    Numbers nearest = {0};
    int64_t least = INT64_MAX;
    FOR_EACH (const int, ship, ships) {
        int64_t distance = distance_squared(from, resolver->battle->ships.items[*ship].at);
        if (distance < least)
            nearest.count = 0;
        if (distance <= least) {
            least = distance;
            *APPEND(resolver->arena, nearest) = *ship;
        }
    }
    return nearest.count ? ft_draw_lot(resolver, nearest) : NONE;
}

static Targets ordered_targets(const Orders *orders, const Marker *marker)
{
    FOR_EACH (const CounterOrder, order, orders->counters)
        if (marker->is_counter && order->seat == marker->seat && order->number == marker->number)
            return order->targets;
    const Order *aim = ft_find_order(orders, marker->ship, ORDER_AIM, marker->system);
    return aim ? aim->targets : (Targets){0};
}

static int choose_target(Resolver *resolver, const Orders *orders, const Marker *marker)
{
    Numbers in_reach = ft_ships_in_reach(resolver->arena, resolver->battle, marker);
    Targets choices = ordered_targets(orders, marker);
    for (int i = 0; i < choices.count && choices.items[i].ship != NEAREST; i++)
        FOR_EACH (const int, ship, in_reach)
            if (*ship == choices.items[i].ship)
                return *ship;
    return nearest_of(resolver, in_reach, marker->at);
}

void ft_allocate_markers(Resolver *resolver, const Orders *orders)
{
    FOR_EACH (Marker, marker, resolver->battle->markers) {
        if (marker->load.kind == LOAD_PLASMA)
            continue;
        marker->target = choose_target(resolver, orders, marker);
        Event *event = ft_record(resolver, EVENT_TARGET);
        event->marker = INDEX_IN(resolver->battle->markers, marker);
        event->target = marker->target;
    }
}

// Turns one counter over. The load arrives even if its ship is lost by now, and is then taken from
// whatever is left.
static void reveal(Resolver *resolver, Marker *marker, const Order *order, Ship *as_it_stood)
{
    Battle *battle = resolver->battle;
    Ship *ship = &battle->ships.items[marker->ship];
    bool sound =
        order && ft_spend_load(battle, as_it_stood, marker->system, order->load, &(Error){0});
    marker->load = sound ? (Load){order->load.kind, order->load.amount} : (Load){LOAD_BROKEN};
    if (!sound)
        ship->design.systems.items[marker->system].lost = 1;
    else if (marker->load.kind == LOAD_FIGHTERS)
        marker->group = ft_transmit_fighters(resolver, marker->ship, order->load, marker->at);
    else
        ft_take_load(battle, ship, order->load);
    if (marker->group != NONE) {
        Group *group = &battle->groups.items[marker->group];
        group->seat = marker->seat;
        group->target = battle->settings.counter_fighters_attack ? marker->target : NONE;
    }

    Event *event = ft_record_mount(resolver, sound ? EVENT_REVEAL : EVENT_BROKEN, marker->ship,
                                   marker->system);
    event->marker = INDEX_IN(battle->markers, marker);
    event->group = marker->group;
    event->load = (int)marker->load.kind;
    event->count = marker->load.amount;
}

void ft_reveal_loads(Resolver *resolver, const Orders *loads, Senders senders)
{
    FOR_EACH (Marker, marker, resolver->battle->markers)
        FOR_EACH (Sender, sender, senders)
            if (marker->is_counter && sender->number == marker->ship)
                reveal(resolver, marker,
                       ft_find_order(loads, marker->ship, ORDER_LOAD, marker->system),
                       &sender->ship);
}
