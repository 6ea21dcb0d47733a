// The bot's entry point, and its answers to the windows after the plot.
#include "rules/full_thrust/bot/bot.h"

#include "rules/full_thrust/orders/parse.h"
#include "rules/full_thrust/play/defence.h"
#include "rules/full_thrust/play/gunnery.h"
#include "rules/full_thrust/play/ordnance.h"
#include "rules/full_thrust/report/report.h"

enum { TARGETS_WEIGHED = 6 };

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

// A ship's worth as a target, in points for each box that is left: a costly ship that is nearly
// dead is the best target.
static int target_worth(const Ship *ship)
{
    return 100 * ft_points(&ship->design) / (ship->hull + ship->armour + 4);
}

static void aim_counter(Bot *bot, const Marker *counter)
{
    const Ship *best = NULL;
    Numbers in_reach = ft_ships_in_reach(bot->arena, bot->battle, counter);
    FOR_EACH (const int, number, in_reach) {
        const Ship *ship = &bot->battle->ships.items[*number];
        if (!best || target_worth(ship) > target_worth(best))
            best = ship;
    }
    if (best)
        text_add(&bot->orders, "T%d: attack %s\n", counter->number, best->name);
}

// The usual assignment, and then whatever else could help: idle PDS under an ADFC, and beams
// that have nothing better to shoot at.
static void defend(Bot *bot, Threats threats, const Ship *ship)
{
    const Battle *battle = bot->battle;
    Defences usual = ft_default_defences(bot->arena, battle, threats, ship);
    Numbers covered = {0};
    bool defended = false;
    FOR_EACH (const System, mount, ship->design.systems) {
        if (!ft_is_point_defence(mount) || !ft_system_ready(mount, battle->turn))
            continue;
        const Threat *chosen = NULL;
        FOR_EACH (const Defence, defence, usual)
            if (defence->mount == INDEX_IN(ship->design.systems, mount))
                chosen = &threats.items[defence->threat];
        bool guards_only_itself = !ft_is_dedicated_defence(mount);
        FOR_EACH (const Threat, threat, threats)
            if (!chosen && ft_hostile(battle, bot->seat, threat->seat) &&
                ft_within(ship->at, threat->at, 2 * ADFC_REACH) &&
                (!guards_only_itself || threat->target == INDEX_IN(battle->ships, ship)) &&
                ft_can_engage(bot->arena, battle, ship, mount, threat, &covered))
                chosen = threat;
        // The bot keeps clear of its own plasma, so its side's counters are best left alone.
        if (!chosen || !ft_hostile(battle, bot->seat, chosen->seat))
            continue;
        text_add(&bot->orders, "%s: defend %s with %s\n", ship->name,
                 ft_threat_name(bot->arena, battle, chosen), mount->id);
        defended = true;
    }
    if (!defended)
        text_add(&bot->orders, "%s: hold\n", ship->name);
}

static void defend_with_group(Bot *bot, Threats threats, const Group *group)
{
    const Battle *battle = bot->battle;
    FOR_EACH (const Threat, threat, threats) {
        if (ft_hostile(battle, bot->seat, threat->seat) &&
            ft_group_can_engage(battle, group, threat)) {
            text_add(&bot->orders, "%s: defend %s\n", ft_group_name(bot->arena, battle, group),
                     ft_threat_name(bot->arena, battle, threat));
            return;
        }
    }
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
            (int64_t)target_worth(enemy) *
            ft_bot_firepower(bot, ship, ft_position(ship), enemy->at, ft_screen_level(enemy));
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

bool ft_bot_try(Bot *bot, const char *pattern, ...)
{
    Arena *arena = bot->arena;
    Text lines = {arena};
    text_add(&lines, "%s%s: ", text_string(&bot->lines), bot->ship->name);
    va_list arguments;
    va_start(arguments, pattern);
    text_add_list(&lines, pattern, arguments);
    va_end(arguments);
    text_add(&lines, "\n");
    Orders orders = ft_no_orders(arena, bot->battle);
    ft_read_orders(arena, bot->battle, bot->seat,
                   order_lines(arena, text_string(&lines), text_lower), SOURCE_TYPED, text_lower,
                   &orders);
    if (orders.faults.count > 0)
        return false;
    bot->lines = lines;
    bot->plotted = orders.ships[INDEX_IN(bot->battle->ships, bot->ship)];
    return true;
}

static void plot(Bot *bot, const Ship *ship)
{
    bot->ship = ship;
    bot->lines = (Text){bot->arena};
    bot->plotted = (UnitOrders){0};
    if (bot->jumping[INDEX_IN(bot->battle->ships, ship)] && ft_bot_try(bot, "ftl")) {
        text_append(&bot->orders, text_bytes(&bot->lines));
        return;
    }
    text_add(&bot->lines, "%s: %s\n", ship->name,
             ft_move_text(bot->arena, &bot->moves[INDEX_IN(bot->battle->ships, ship)]));
    if (ft_in_control(ship) && !ship->warming_up) {
        ft_bot_plot_support(bot);
        ft_bot_plot_fighters(bot);
        ft_bot_send_ordnance(bot);
    }
    text_append(&bot->orders, text_bytes(&bot->lines));
}

const char *ft_bot(Arena *arena, const BattleFacts *facts, Dice *bot_dice)
{
    return ft_bot_retreating(arena, facts, bot_dice, NULL);
}

const char *ft_bot_retreating(Arena *arena, const BattleFacts *facts, Dice *bot_dice,
                              const bool *leaving)
{
    const Battle *battle = &facts->battle;
    if (battle->window == WINDOW_MUSTER)
        return ft_suggested_fleet(arena, battle, facts->viewer, bot_dice);
    DieWorths die_worths[SYSTEM_KIND_COUNT] = {0};
    Bot bot = {arena, battle, facts->viewer, bot_dice, {arena}, die_worths, .leaving = leaving};
    Threats threats = battle->window == WINDOW_DEFEND ? ft_threats(arena, battle) : (Threats){0};
    if (battle->window == WINDOW_PLOT) {
        ft_bot_steer(&bot);
        ft_bot_retreat(&bot);
    }
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ship->seat != bot.seat || ship->status != SHIP_ACTIVE)
            continue;
        if (battle->window == WINDOW_PLOT)
            plot(&bot, ship);
        else if (ft_can_defend(arena, battle, threats, ship))
            defend(&bot, threats, ship);
        else if (battle->window == WINDOW_FIRE && ft_can_fire(battle, ship))
            fire(&bot, ship);
    }
    if (battle->window == WINDOW_PLOT)
        ft_bot_lead_groups(&bot);
    FOR_EACH (const Group, group, battle->groups)
        if (group->seat == bot.seat)
            defend_with_group(&bot, threats, group);
    FOR_EACH (const Marker, marker, battle->markers)
        if (battle->window == WINDOW_ALLOCATE && marker->is_counter && marker->seat == bot.seat)
            aim_counter(&bot, marker);
    return text_string(&bot.orders);
}
