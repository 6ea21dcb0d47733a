// Laying mines, sweeping them, and running into them.
#include "rules/full_thrust/play/move_phase.h"

#include "rules/full_thrust/play/gunnery.h"

enum { MINE_DICE = 4 };

static Point point_on(const Path *path, int distance)
{
    int leg = distance_between(path->start, path->halfway);
    if (distance >= 2 * leg)
        return path->end;
    return distance <= leg ? point_along(path->start, path->halfway, distance)
                           : point_along(path->halfway, path->end, distance - leg);
}

static void lay(Resolver *resolver, int number, const Order *order, const Path *path)
{
    Battle *battle = resolver->battle;
    Ship *ship = &battle->ships.items[number];
    System *layer = &ship->design.systems.items[order->mounts.items[0]];
    if (layer->stock == 0)
        return;
    layer->stock--;
    Point at = point_on(path, order->distance);
    *APPEND(resolver->arena, battle->mines) = (Mine){ship->seat, at, battle->turn + 1};
    ft_event_at(ft_record_mount(resolver, EVENT_LAY, number, order->mounts.items[0]), at);
}

static void detonate(Resolver *resolver, const Mine *mine, int ship)
{
    Attack attack = {ship};
    Event *event = ft_event_at(ft_record(resolver, EVENT_MINE), mine->at);
    event->seat = mine->seat;
    event->target = ship;
    ft_roll_beam_dice(resolver, event, MINE_DICE, 0,
                      ft_screen_level(&resolver->battle->ships.items[ship]), &attack);
    ft_damage_ship(resolver, attack);
}

// The next enemy ship to come within the mine's reach, or NONE. `*when` is a cursor that starts at
// 0.
static int next_to_pass(const Battle *battle, const Mine *mine, const Path *paths, int64_t *when)
{
    int64_t first = INT64_MAX;
    for (int number = 0; number < battle->ships.count; number++) {
        if (!paths[number].moved || !ft_is_enemy(battle, mine->seat, &battle->ships.items[number]))
            continue;
        int along = ft_path_meets(&paths[number], mine->at, MINE_REACH * MU + EDGE_TOLERANCE);
        int64_t moment = (int64_t)along * battle->ships.count + number;
        if (along != NONE && moment >= *when && moment < first)
            first = moment;
    }
    if (first == INT64_MAX)
        return NONE;
    *when = first + 1;
    return (int)(first % battle->ships.count);
}

// Returns whether the mine is still there afterwards.
static bool trigger_mine(Resolver *resolver, const Mine *mine, const Path *paths)
{
    const Battle *battle = resolver->battle;
    int64_t when = 0;
    for (int number; mine->live_turn <= battle->turn &&
                     (number = next_to_pass(battle, mine, paths, &when)) != NONE;) {
        const Ship *ship = &battle->ships.items[number];
        int face = 1;
        if (ship->sweeping && ft_count_ready(ship, SYSTEM_MINESWEEPER, battle->turn))
            face =
                ft_roll(resolver, ft_event_at(ft_record_mount(resolver, EVENT_SWEEP, number, NONE),
                                              mine->at));
        if (face == 1)
            detonate(resolver, mine, number);
        if (face != 2)
            return false;
    }
    return true;
}

void ft_lay_and_trigger_mines(Resolver *resolver, const Orders *orders, const Path *paths)
{
    Battle *battle = resolver->battle;
    for (int number = 0; number < battle->ships.count; number++)
        FOR_EACH (const Order, order, orders->ships[number])
            if (order->kind == ORDER_LAY && battle->ships.items[number].status == SHIP_ACTIVE)
                lay(resolver, number, order, &paths[number]);
    int left = 0;
    FOR_EACH (const Mine, mine, battle->mines)
        if (trigger_mine(resolver, mine, paths))
            battle->mines.items[left++] = *mine;
    battle->mines.count = left;
}
