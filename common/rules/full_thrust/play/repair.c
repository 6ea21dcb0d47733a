// Damage control, at the end of the turn.
#include "rules/full_thrust/play/damage.h"

#include <limits.h>

bool ft_can_repair(const Ship *ship)
{
    FOR_EACH (const System, system, ship->design.systems)
        if (ft_system_repairable(system))
            return ft_in_action(ship);
    return false;
}

// The higher, the sooner the system is repaired. Those that are not vital go by their cost.
static int urgency(const System *system)
{
    static const SystemKind VITAL[] = {SYSTEM_POWER_CORE, SYSTEM_LIFE_SUPPORT, SYSTEM_BRIDGE,
                                       SYSTEM_DRIVE, SYSTEM_FIRE_CONTROL};
    for (int rank = 0; rank < COUNT_OF(VITAL); rank++)
        if (system->kind == VITAL[rank])
            return INT_MAX - rank;
    return system->points;
}

int ft_most_urgent_repair(const Ship *ship, const bool *tried)
{
    const System *systems = ship->design.systems.items;
    int best = NONE;
    for (int i = 0; i < ship->design.systems.count; i++)
        if (!tried[i] && ft_system_repairable(&systems[i]) &&
            (best == NONE || urgency(&systems[i]) > urgency(&systems[best])))
            best = i;
    return best;
}

static int try_repair(Resolver *resolver, int ship, int mount, int parties)
{
    Event *event = ft_record_mount(resolver, EVENT_REPAIR, ship, mount);
    event->count = parties;
    event->needed = 7 - parties;
    if (ft_roll(resolver, event) >= event->needed)
        resolver->battle->ships.items[ship].design.systems.items[mount].lost--;
    return parties;
}

static void repair_ship(Resolver *resolver, int number, UnitOrders orders)
{
    const Ship *ship = &resolver->battle->ships.items[number];
    bool *tried = arena_allocate(resolver->arena, (size_t)ship->design.systems.count, sizeof(bool));
    int spare = ft_repair_parties(ship);
    FOR_EACH (const Order, order, orders) {
        if (order->kind != ORDER_REPAIR || spare == 0)
            continue;
        int mount = order->mounts.items[0];
        tried[mount] = true;
        if (ft_system_repairable(&ship->design.systems.items[mount]))
            spare -= try_repair(resolver, number, mount, smaller(spare, order->parties));
    }
    // Spare parties find work of their own: orders could not foresee this turn's losses.
    for (int mount; spare > 0 && (mount = ft_most_urgent_repair(ship, tried)) != NONE;) {
        tried[mount] = true;
        spare -= try_repair(resolver, number, mount, smaller(spare, MOST_PARTIES));
    }
}

void ft_repair_ships(Resolver *resolver, const Orders *orders)
{
    for (int ship = 0; ship < resolver->battle->ships.count; ship++)
        if (ft_can_repair(&resolver->battle->ships.items[ship]))
            repair_ship(resolver, ship, orders->ships[ship]);
}

static void check_core_system(Resolver *resolver, int ship, System *system)
{
    bool due = system->crisis_turn == resolver->battle->turn;
    if (system->kind == SYSTEM_BRIDGE && due && ft_system_repairable(system)) {
        system->lost = 0;
        ft_record_mount(resolver, EVENT_RECOVER, ship, NONE);
    } else if (system->kind == SYSTEM_LIFE_SUPPORT && due) {
        ft_remove_ship(resolver, ship, SHIP_HULK);
    } else if (system->kind == SYSTEM_POWER_CORE &&
               ft_roll(resolver, ft_record_mount(resolver, EVENT_CORE, ship, NONE)) >= 5) {
        ft_remove_ship(resolver, ship, SHIP_DESTROYED);
    }
}

void ft_check_core_systems(Resolver *resolver, const Orders *orders)
{
    const Battle *battle = resolver->battle;
    for (int number = 0; battle->settings.core_systems && number < battle->ships.count; number++) {
        const Ship *ship = &battle->ships.items[number];
        const System *core = ft_first_system(ship, SYSTEM_POWER_CORE);
        if (ft_in_action(ship) && core && core->lost &&
            ft_find_order(orders, number, ORDER_ABANDON, NONE))
            ft_remove_ship(resolver, number, SHIP_HULK);
        FOR_EACH (System, system, ship->design.systems)
            if (ship->status == SHIP_ACTIVE && ft_is_core(system) && system->lost)
                check_core_system(resolver, number, system);
    }
}
