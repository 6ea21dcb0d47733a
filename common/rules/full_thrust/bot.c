// The bot's judgement of firepower, and its answers to the windows after the plot.
#include "rules/full_thrust/bot.h"

#include "rules/full_thrust/defence.h"
#include "rules/full_thrust/gunnery.h"
#include "rules/full_thrust/ordnance.h"

enum { TARGETS_WEIGHED = 6 };

int ft_bot_gun_damage(const System *gun, Point from, Point to, int screen)
{
    static const int BEAM_DIE[] = {80, 63, 47};
    if (gun->kind == SYSTEM_PULSE_TORPEDO)
        return (7 - ft_torpedo_needs(from, to)) * 350 / 6;
    int dice = ft_gun_dice(gun, from, to);
    if (gun->kind == SYSTEM_NEEDLE)
        return dice * 60;
    return dice * BEAM_DIE[gun->kind == SYSTEM_BEAM ? screen : 0];
}

int ft_bot_firepower(const Ship *ship, Position from, Point to, int screen)
{
    Arcs arcs = ft_arcs_holding(from.at, from.course, to) & ~ARC_AFT;
    int damage = 0;
    FOR_EACH (const System, gun, ship->design.systems)
        if ((gun->arcs & arcs) && ft_is_gun(gun) && ft_system_works(gun))
            damage += ft_bot_gun_damage(gun, from.at, to, screen);
    return damage;
}

Numbers ft_bot_nearest_enemies(const Bot *bot, int seat, Point from, int most)
{
    const Ship *ships = bot->battle->ships.items;
    Numbers nearest = {arena_allocate(bot->arena, (size_t)most + 1, sizeof(int))};
    for (int ship = 0; ship < bot->battle->ships.count; ship++) {
        if (!ft_is_enemy(bot->battle, seat, &ships[ship]))
            continue;
        int64_t distance = distance_squared(from, ships[ship].at);
        int slot = nearest.count;
        for (; slot > 0 && distance_squared(from, ships[nearest.items[slot - 1]].at) > distance;
             slot--)
            nearest.items[slot] = nearest.items[slot - 1];
        nearest.items[slot] = ship;
        nearest.count = smaller(most, nearest.count + 1);
    }
    return nearest;
}

// Points for each box that is left: a dear ship that is nearly dead is the best target.
static int prize(const Ship *ship)
{
    return 100 * ft_points(&ship->design) / (ship->hull + ship->armour + 4);
}

static void aim_counter(Bot *bot, const Marker *counter)
{
    const Ship *best = NULL;
    Numbers in_reach = ft_ships_in_reach(bot->arena, bot->battle, counter);
    FOR_EACH (const int, number, in_reach) {
        const Ship *ship = &bot->battle->ships.items[*number];
        if (!best || prize(ship) > prize(best))
            best = ship;
    }
    if (best)
        text_add(&bot->orders, "T%d: attack %s\n", counter->number, best->name);
}

static bool is_worst_threat(const Battle *battle, const Marker *marker, const Ship *ship,
                            const Marker *worst)
{
    return !worst ||
           (marker->target == INDEX_IN(battle->ships, ship) && worst->target != marker->target);
}

// The usual assignment, and then whatever else could help: idle PDS under an ADFC, and beams
// that have nothing better to shoot at.
static void defend(Bot *bot, const Ship *ship)
{
    const Battle *battle = bot->battle;
    Defences usual = ft_default_defences(bot->arena, battle, ship);
    Numbers covered = {0};
    bool defended = false;
    FOR_EACH (const System, mount, ship->design.systems) {
        if (!ft_is_point_defence(mount) || !ft_system_ready(mount, battle->turn))
            continue;
        const Marker *chosen = NULL;
        FOR_EACH (const Defence, defence, usual)
            if (defence->mount == INDEX_IN(ship->design.systems, mount))
                chosen = &battle->markers.items[defence->marker];
        bool spare =
            !chosen && (mount->kind == SYSTEM_PDS || !ft_gun_has_target(battle, ship, mount));
        FOR_EACH (const Marker, marker, battle->markers)
            if (spare && ft_hostile(battle, bot->seat, marker->seat) &&
                is_worst_threat(battle, marker, ship, chosen) &&
                ft_can_engage(bot->arena, battle, ship, mount, marker, &covered))
                chosen = marker;
        // The bot keeps clear of its own plasma, so its side's counters are best left alone.
        if (!chosen || !ft_hostile(battle, bot->seat, chosen->seat))
            continue;
        text_add(&bot->orders, "%s: defend %s with %s\n", ship->name,
                 ft_marker_name(bot->arena, chosen), mount->id);
        defended = true;
    }
    if (!defended)
        text_add(&bot->orders, "%s: hold\n", ship->name);
}

static void fire(Bot *bot, const Ship *ship)
{
    const Battle *battle = bot->battle;
    const Ship *best = NULL;
    int64_t best_worth = 0;
    Numbers near = ft_bot_nearest_enemies(bot, bot->seat, ship->at, TARGETS_WEIGHED);
    FOR_EACH (const int, number, near) {
        const Ship *enemy = &battle->ships.items[*number];
        int64_t worth =
            (int64_t)prize(enemy) * ft_bot_firepower(ship, (Position){ship->at, ship->course},
                                                     enemy->at, ft_screen_level(enemy));
        if (worth > best_worth) {
            best = enemy;
            best_worth = worth;
        }
    }
    if (best)
        text_add(&bot->orders, "%s: fire all at %s, else nearest\n", ship->name, best->name);
    else
        text_add(&bot->orders, "%s: fire all at nearest\n", ship->name);
}

const char *ft_bot(Arena *arena, const Facts *facts, Dice *whims)
{
    const Battle *battle = &facts->battle;
    Bot bot = {arena, battle, facts->viewer, whims, {arena}};
    if (battle->window == WINDOW_PLOT)
        ft_bot_steer(&bot);
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ship->seat != bot.seat || ship->status != SHIP_ACTIVE)
            continue;
        if (battle->window == WINDOW_PLOT)
            ft_bot_send_ordnance(&bot, ship);
        else if (battle->window == WINDOW_DEFEND && ft_can_defend(arena, battle, ship))
            defend(&bot, ship);
        else if (battle->window == WINDOW_FIRE && ft_can_fire(battle, ship))
            fire(&bot, ship);
    }
    FOR_EACH (const Marker, marker, battle->markers)
        if (battle->window == WINDOW_ALLOCATE && marker->is_counter && marker->seat == bot.seat)
            aim_counter(&bot, marker);
    return text_string(&bot.orders);
}
