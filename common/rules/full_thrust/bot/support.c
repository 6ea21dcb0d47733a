// The bot's uses for a ship other than shooting: ground troops, prizes, craft, mines and going
// home.
#include "rules/full_thrust/bot/bot.h"

#include "rules/full_thrust/play/boarding.h"
#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/gunnery.h"
#include "rules/full_thrust/play/ordnance.h"

static int cargo_to_lift(const Battle *battle, const Ship *ship, const Site *site)
{
    return battle->settings.scored & SCORE_CARGO
               ? smaller(site->cargo, ft_hold_space(ship, HOLD_CARGO) - ship->cargo)
               : 0;
}

static bool is_worth_taking(const Battle *battle, const Ship *ship, const Site *site, int troops)
{
    bool scores = (battle->settings.scored & SCORE_SITES && site->points > 0) ||
                  (site->garrison > 0 && cargo_to_lift(battle, ship, site) > 0);
    return scores && !ft_holds_site(battle, ship->seat, site) &&
           troops >= larger(1, site->garrison);
}

static bool can_lift(const Battle *battle, const Ship *ship, const Site *site)
{
    return cargo_to_lift(battle, ship, site) > 0 &&
           (site->garrison == 0 || ft_holds_site(battle, ship->seat, site));
}

const Site *ft_bot_objective(const Bot *bot, const Ship *ship)
{
    const Battle *battle = bot->battle;
    const Site *nearest = NULL;
    FOR_EACH (const Site, site, battle->sites) {
        FOR_EACH (const System, system, ship->design.systems) {
            if (system->kind != SYSTEM_TRANSMITTER || system->grade == GRADE_SMITE ||
                !ft_system_works(system) || !site->dry)
                continue;
            int troops =
                ft_largest_load(battle, ship, INDEX_IN(ship->design.systems, system), LOAD_TROOPS);
            if ((is_worth_taking(battle, ship, site, troops) || can_lift(battle, ship, site)) &&
                (!nearest ||
                 distance_squared(ship->at, site->at) < distance_squared(ship->at, nearest->at)))
                nearest = site;
        }
    }
    return nearest;
}

// One transmitter, and its ship as it will stand after moving.
typedef struct {
    Bot *bot;
    const Battle *battle;
    Ship moved;
    const System *transmitter;
    int mount, range;
} Support;

static bool reaches(const Support *support, Point point)
{
    return ft_bears(support->battle, &support->moved, support->transmitter, support->range, point);
}

static bool support_ground(const Support *support)
{
    const Battle *battle = support->battle;
    const Ship *ship = support->bot->ship;
    const char *id = support->transmitter->id;
    int troops = ft_largest_load(battle, ship, support->mount, LOAD_TROOPS);
    FOR_EACH (const Site, site, battle->sites) {
        if (!reaches(support, site->at))
            continue;
        if (is_worth_taking(battle, ship, site, troops) &&
            ft_bot_try(support->bot, "transmit %s troops %d to %s", id,
                       smaller(troops, 2 * site->garrison + 2), site->name))
            return true;
        if (can_lift(battle, ship, site) &&
            ft_bot_try(support->bot, "receive %s cargo %d from %s", id,
                       smaller(support->transmitter->rating, cargo_to_lift(battle, ship, site)),
                       site->name))
            return true;
    }
    return false;
}

static bool take_a_prize(const Support *support)
{
    const Battle *battle = support->battle;
    Bot *bot = support->bot;
    int boarders = smaller(2 * support->transmitter->rating, ft_boarding_factors(bot->ship));
    bool transporter = support->transmitter->grade == GRADE_TRANSPORTER;
    FOR_EACH (const Ship, enemy, battle->ships) {
        if (!ft_is_enemy(battle, bot->seat, enemy) || boarders <= ft_boarding_factors(enemy) ||
            !reaches(support, bot->expected[INDEX_IN(battle->ships, enemy)].at))
            continue;
        bool open = transporter ? ft_screen_level(enemy) == 0 ||
                                      battle->settings.transporter_screens != SCREENS_BLOCK
                                : ft_thrust(enemy) == 0;
        if (open && ft_bot_try(bot, "transmit %s boarders %d aboard %s", support->transmitter->id,
                               boarders, enemy->name))
            return true;
    }
    return false;
}

static bool rescue(const Support *support)
{
    FOR_EACH (const Party, party, support->battle->parties)
        if (party->factors > 0 && party->seat == support->bot->seat &&
            reaches(support, party->at) &&
            ft_bot_try(support->bot, "receive %s A%d", support->transmitter->id,
                       INDEX_IN(support->battle->parties, party) + 1))
            return true;
    return false;
}

// Craft go out to fight and come home when hurt. Mines go where the enemy will be next turn.
static bool place_craft_or_mines(const Support *support)
{
    const Battle *battle = support->battle;
    Bot *bot = support->bot;
    const Ship *ship = bot->ship;
    const char *id = support->transmitter->id;
    bool has_craft = ft_first_system(ship, SYSTEM_HANGAR);
    int mines = ft_first_system(ship, SYSTEM_MINELAYER)
                    ? ft_largest_load(battle, ship, support->mount, LOAD_MINES)
                    : 0;
    const Ship *enemy = has_craft || mines ? ft_nearest_enemy(battle, bot->seat, ship->at) : NULL;
    if (!enemy)
        return false;
    Position there = bot->expected[INDEX_IN(battle->ships, enemy)];
    FOR_EACH (const Ship, craft, battle->ships) {
        if (craft->parent != INDEX_IN(battle->ships, ship))
            continue;
        bool hurt = 2 * craft->hull <= craft->design.hull;
        if (craft->status == SHIP_DOCKED && !hurt &&
            ft_within(ship->at, there.at, support->range + 6) &&
            ft_bot_try(bot, "transmit %s craft %s to %s", id, craft->name,
                       point_text(bot->arena,
                                  ft_flight_end(ship->at, point_along(there.at, ship->at, 4 * MU),
                                                support->range))))
            return true;
        if (craft->status == SHIP_ACTIVE && hurt &&
            reaches(support, bot->expected[INDEX_IN(battle->ships, craft)].at) &&
            ft_bot_try(bot, "receive %s %s", id, craft->name))
            return true;
    }
    return mines > 0 &&
           ft_bot_try(bot, "transmit %s mines %d to %s", id, mines,
                      point_text(bot->arena,
                                 point_along(there.at, ft_move_from(battle, there, &(Move){0}).at,
                                             smaller(2, there.speed) * MU)));
}

static void board_or_mine(Bot *bot, Position end)
{
    const Battle *battle = bot->battle;
    const Ship *ship = bot->ship;
    const Ship *enemy = ft_nearest_enemy(battle, bot->seat, ship->at);
    if (!enemy)
        return;
    int factors = ft_boarding_factors(ship) - 1;
    if (2 * factors > 3 * ft_boarding_factors(enemy) + 1 &&
        ft_alongside(battle, end, bot->expected[INDEX_IN(battle->ships, enemy)]))
        ft_bot_try(bot, "board %s with %d", enemy->name, factors);
    FOR_EACH (const System, layer, ship->design.systems)
        if (layer->kind == SYSTEM_MINELAYER && layer->stock > 0 &&
            ft_within(ship->at, enemy->at, 18))
            ft_bot_try(bot, "lay %s after %d", layer->id, end.speed / 2);
}

static void sweep_if_needed(Bot *bot, Position end)
{
    Path path = ft_path(bot->ship, end);
    FOR_EACH (const Mine, mine, bot->battle->mines)
        if (ft_hostile(bot->battle, bot->seat, mine->seat) &&
            ft_path_meets(&path, mine->at, MINE_REACH * MU + EDGE_TOLERANCE) != NONE &&
            ft_first_system(bot->ship, SYSTEM_MINESWEEPER) && ft_bot_try(bot, "sweep"))
            return;
}

void ft_bot_plot_support(Bot *bot)
{
    const Battle *battle = bot->battle;
    const Ship *ship = bot->ship;
    int number = INDEX_IN(battle->ships, ship);
    Position end = bot->expected[number];
    // A ship with no more cargo to lift jumps away, unless the enemy would score for that.
    if (ship->cargo > 0 && battle->settings.scored & SCORE_CARGO &&
        !(battle->settings.scored & SCORE_SHIPS) && !ft_bot_objective(bot, ship)) {
        Text moving = bot->lines;
        bot->lines = (Text){bot->arena};
        if (ft_bot_try(bot, "ftl")) {
            bot->moves[number] = (Move){0};
            return;
        }
        bot->lines = moving;
    }
    FOR_EACH (const System, system, ship->design.systems) {
        if (system->kind != SYSTEM_TRANSMITTER || system->grade == GRADE_SMITE ||
            !ft_system_ready(system, battle->turn))
            continue;
        Support support = {bot,
                           battle,
                           *ship,
                           system,
                           INDEX_IN(ship->design.systems, system),
                           ft_marker_range(system, false)};
        support.moved.at = end.at;
        support.moved.facing = end.facing;
        if (!support_ground(&support) && !take_a_prize(&support) && !rescue(&support))
            place_craft_or_mines(&support);
    }
    board_or_mine(bot, end);
    sweep_if_needed(bot, end);
}
