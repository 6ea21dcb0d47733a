// How the bot gets fighters out, tells them what to do, and brings them home.
#include "rules/full_thrust/bot/bot.h"

#include "rules/full_thrust/orders/parse.h"
#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/gunnery.h"
#include "rules/full_thrust/play/ordnance.h"
#include "rules/full_thrust/play/transmitter.h"

enum { LAUNCH_RANGE = 54 }; // mu to the enemy.

static bool group_is_spent(const Battle *battle, const Group *group)
{
    return group->count > 0 && (group->endurance <= 1 || group->torpedoes_spent) &&
           ft_bay_is_open(battle, group);
}

static bool is_ready_bay(const Battle *battle, const System *system)
{
    return system->fighters && system->stock > 0 && ft_system_ready(system, battle->turn);
}

bool ft_bot_wants_deck_steady(const Bot *bot, const Ship *ship)
{
    const Battle *battle = bot->battle;
    const Ship *enemy = ft_first_system(ship, SYSTEM_FIGHTER_BAY)
                            ? ft_nearest_enemy(battle, ship->seat, ship->at)
                            : NULL;
    FOR_EACH (const System, bay, ship->design.systems)
        if (enemy && is_ready_bay(battle, bay) && ft_within(ship->at, enemy->at, LAUNCH_RANGE))
            return true;
    FOR_EACH (const Group, group, battle->groups)
        if (group->ship == INDEX_IN(battle->ships, ship) && group_is_spent(battle, group) &&
            ft_within(group->at, ft_straight_on(battle, ship).at, ft_group_range(battle, group)))
            return true;
    return false;
}

static bool fetch_group(Bot *bot, const System *transmitter)
{
    const Battle *battle = bot->battle;
    const Ship *ship = bot->ship;
    int range = ft_marker_range(transmitter, false);
    FOR_EACH (const Group, group, battle->groups)
        if (group->ship == INDEX_IN(battle->ships, ship) && group_is_spent(battle, group) &&
            ft_bears(battle, ship, transmitter, range, group->at) &&
            ft_bot_try(bot, "receive %s %d of %s", transmitter->id,
                       smaller(group->count, transmitter->rating),
                       ft_group_name(bot->arena, battle, group)))
            return true;
    return false;
}

// Transmits fighters that could not reach the enemy this turn by themselves.
static bool send_group(Bot *bot, const System *transmitter, const Ship *enemy)
{
    const Battle *battle = bot->battle;
    const Ship *ship = bot->ship;
    int range = ft_marker_range(transmitter, false);
    Point goal = bot->expected[INDEX_IN(battle->ships, enemy)].at;
    if (ft_within(ship->at, goal, 30) &&
        !ft_move_uses_thrust(&bot->moves[INDEX_IN(battle->ships, ship)]))
        return false;
    FOR_EACH (const System, bay, ship->design.systems)
        if (is_ready_bay(battle, bay) && bay->stock <= transmitter->rating &&
            ft_within(ship->at, goal, LAUNCH_RANGE + range) &&
            ft_bot_try(
                bot, "transmit %s fighters %s to %s", transmitter->id, bay->id,
                point_text(bot->arena,
                           ft_flight_end(ship->at, point_along(goal, ship->at, 8 * MU), range))))
            return true;
    return false;
}

static bool is_launched(const Bot *bot, const Group *group)
{
    FOR_EACH (const Order, order, bot->plotted)
        if (order->kind == ORDER_LAUNCH_FIGHTERS &&
            group->ship == INDEX_IN(bot->battle->ships, bot->ship) &&
            INDEX_IN(bot->battle->groups, group) ==
                ft_group_in_bay(bot->battle, group->ship, order->mounts.items[0]))
            return true;
    return false;
}

// An outbound SMITE throws fresh groups at the enemy. An inbound one fetches spent groups home, or
// fresh ones to meet an enemy that is close.
static void smite(Bot *bot, const System *system, const Ship *enemy)
{
    const Battle *battle = bot->battle;
    const Ship *ship = bot->ship;
    int number = INDEX_IN(battle->ships, ship);
    int range;
    System zone = ft_smite_zone(battle, system, true, &range);
    Point goal = bot->expected[INDEX_IN(battle->ships, enemy)].at;
    Point point = ft_flight_end(ship->at, goal, range);
    bool attacks =
        ft_within(point, goal, FIGHTER_REACH - 2) && ft_bears(battle, ship, &zone, range, point);
    if (!attacks && battle->settings.smite_outbound)
        return;
    for (int clock = 12; !attacks && clock > 0 && !ft_bears(battle, ship, &zone, range, point);
         clock -= 2)
        point = point_toward(ship->at, clock_turn(ship->facing, clock), 3 * MU);

    Ship moved = *ship;
    moved.at = bot->expected[number].at;
    moved.facing = bot->expected[number].facing;
    zone = ft_smite_zone(battle, system, false, &range);
    Texts names = {0};
    FOR_EACH (const Group, group, battle->groups) {
        bool in_zone = group->count > 0 && ft_bears(battle, &moved, &zone, range, group->at);
        if (group->seat == bot->seat && names.count < system->rating / GROUP_SIZE &&
            (in_zone || is_launched(bot, group)) && group_is_spent(battle, group) != attacks)
            *APPEND(bot->arena, names) = ft_group_name(bot->arena, battle, group);
    }
    if (names.count > 0)
        ft_bot_try(bot, "smite %s %s to %s", system->id, text_join(bot->arena, names, " ", " "),
                   point_text(bot->arena, point));
}

void ft_bot_plot_fighters(Bot *bot)
{
    const Battle *battle = bot->battle;
    const Ship *ship = bot->ship;
    const Ship *enemy =
        battle->groups.count > 0 ? ft_nearest_enemy(battle, bot->seat, ship->at) : NULL;
    if (!enemy)
        return;
    bool hides = false; // Fighters that can attack from under a counter are kept for it.
    bool waits = false; // Fighters wait in their bays until a SMITE is in range to throw them.
    FOR_EACH (const System, system, ship->design.systems) {
        if (system->kind != SYSTEM_TRANSMITTER || !ft_system_ready(system, battle->turn))
            continue;
        bool near = ft_within(ship->at, bot->expected[INDEX_IN(battle->ships, enemy)].at,
                              ft_marker_range(system, false));
        if (system->grade == GRADE_SMITE)
            waits |= battle->settings.smite_outbound && !near;
        else if (fetch_group(bot, system))
            continue;
        else if (ft_transmits_weapons(system) && near && battle->settings.counter_fighters_attack)
            hides = true;
        else
            send_group(bot, system, enemy);
    }
    FOR_EACH (const System, bay, ship->design.systems) {
        if (!is_ready_bay(battle, bay) || waits || !ft_within(ship->at, enemy->at, LAUNCH_RANGE))
            continue;
        if (!hides)
            ft_bot_try(bot, "launch %s", bay->id);
        hides = false;
    }
    FOR_EACH (const System, system, ship->design.systems)
        if (system->grade == GRADE_SMITE)
            smite(bot, system, enemy);
}

static const Group *nearest_enemy_group(const Battle *battle, int seat, Point from)
{
    const Group *nearest = NULL;
    FOR_EACH (const Group, other, battle->groups)
        if (ft_is_enemy_group(battle, seat, other) &&
            (!nearest || distance_squared(from, other->at) < distance_squared(from, nearest->at)))
            nearest = other;
    return nearest;
}

static const char *mission_for(const Bot *bot, const Group *group)
{
    Arena *arena = bot->arena;
    const Battle *battle = bot->battle;
    const Ship *carrier = &battle->ships.items[group->ship];
    Point at = group->count ? group->at : carrier->at;
    if (group_is_spent(battle, group))
        return ft_move_uses_thrust(&bot->moves[group->ship])
                   ? text_format(arena, "screen %s", carrier->name)
                   : "land";
    const Ship *enemy = ft_nearest_enemy(battle, bot->seat, at);
    const Group *rival = nearest_enemy_group(battle, bot->seat, at);
    if (enemy && ft_can_strike(battle, group))
        return text_format(arena, "strike %s", enemy->name);
    if (rival)
        return text_format(arena, "intercept %s", ft_group_name(arena, battle, rival));
    return carrier->status == SHIP_ACTIVE && !ft_hostile(battle, bot->seat, carrier->seat)
               ? text_format(arena, "screen %s", carrier->name)
               : "hold";
}

void ft_bot_lead_groups(Bot *bot)
{
    const Battle *battle = bot->battle;
    if (battle->groups.count == 0)
        return;
    Orders plotted = ft_no_orders(bot->arena, battle);
    ft_read_orders(bot->arena, battle, bot->seat,
                   order_lines(bot->arena, text_string(&bot->orders), text_lower), SOURCE_TYPED,
                   text_lower, &plotted);
    FOR_EACH (const Group, group, battle->groups) {
        bool launched =
            ft_group_in_bay(battle, group->ship, group->bay) == INDEX_IN(battle->groups, group) &&
            ft_find_order(&plotted, group->ship, ORDER_LAUNCH_FIGHTERS, group->bay);
        if (group->seat == bot->seat && (group->count > 0 || launched))
            text_add(&bot->orders, "%s: %s\n", ft_group_name(bot->arena, battle, group),
                     mission_for(bot, group));
    }
}
