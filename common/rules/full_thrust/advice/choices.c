// The names that an offer may list. The parser weeds out those that do not suit it.
#include "rules/full_thrust/advice/advise.h"

#include "rules/full_thrust/play/fighters.h"

Texts ft_ship_choices(const Adviser *adviser, bool hostile)
{
    const Battle *battle = adviser->battle;
    Point from = adviser->counter                          ? adviser->counter->at
                 : adviser->group && adviser->group->count ? adviser->group->at
                                                           : adviser->ship->at;
    bool *listed = arena_allocate(adviser->arena, (size_t)battle->ships.count, sizeof(bool));
    for (Texts names = {0};;) {
        const Ship *nearest = NULL;
        FOR_EACH (const Ship, ship, battle->ships)
            if (!listed[INDEX_IN(battle->ships, ship)] && ft_in_action(ship) &&
                ft_hostile(battle, adviser->seat, ship->seat) == hostile &&
                (!nearest ||
                 distance_squared(from, ship->at) < distance_squared(from, nearest->at)))
                nearest = ship;
        if (!nearest)
            return names;
        listed[INDEX_IN(battle->ships, nearest)] = true;
        *APPEND(adviser->arena, names) = nearest->name;
    }
}

static bool might_be_launched(const Battle *battle, const Group *group)
{
    const Ship *carrier = &battle->ships.items[group->ship];
    return battle->window == WINDOW_PLOT && ft_in_action(carrier) &&
           carrier->design.systems.items[group->bay].stock > 0 &&
           ft_group_in_bay(battle, group->ship, group->bay) == INDEX_IN(battle->groups, group);
}

Texts ft_with_enemy_groups(const Adviser *adviser, Texts names)
{
    const Battle *battle = adviser->battle;
    FOR_EACH (const Group, group, battle->groups)
        if (ft_hostile(battle, adviser->seat, group->seat) &&
            (group->count > 0 || might_be_launched(battle, group)))
            *APPEND(adviser->arena, names) = ft_group_name(adviser->arena, battle, group);
    return names;
}

static void add_markers(const Adviser *adviser, Texts *names, bool counters)
{
    Marker marker = {.is_counter = counters};
    FOR_EACH (const Ship, ship, adviser->battle->ships) {
        FOR_EACH (const System, system, ship->design.systems) {
            if (!ft_in_action(ship) || !ft_system_works(system) ||
                !(counters ? system->kind == SYSTEM_TRANSMITTER : ft_is_launcher(system)))
                continue;
            marker.number++;
            *APPEND(adviser->arena, *names) = ft_marker_name(adviser->arena, &marker);
        }
    }
}

Texts ft_possible_markers(const Adviser *adviser)
{
    Texts names = {0};
    add_markers(adviser, &names, true);
    add_markers(adviser, &names, false);
    return names;
}
