// How the bot leads its targets with missiles, plasma and counters.
#include "rules/full_thrust/bot/bot.h"

#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/gunnery.h"
#include "rules/full_thrust/play/ordnance.h"

enum { TARGETS_WEIGHED = 2, CHANCE_WORTH_A_SHOT = 50 };

typedef struct {
    const Ship *target;
    Point point;
    int chance; // Percent that the target ends within reach of the point.
    int miss;   // From where it is expected.
} Aim;

typedef LIST(Point) Points;

// The percent chance that the target ends within reach of the point. Half of the weight is on its
// expected move, and half is spread over all that it could make.
static int chance_of_reach(const Bot *bot, const Ship *target, Points ends, Point point, int reach)
{
    int reached = 0;
    FOR_EACH (const Point, end, ends)
        reached += ft_within(point, *end, reach);
    Point expected = bot->expected[INDEX_IN(bot->battle->ships, target)].at;
    return 50 * reached / larger(1, ends.count) + 50 * ft_within(point, expected, reach);
}

static bool burns_a_friend(const Bot *bot, Point point)
{
    FOR_EACH (const Ship, ship, bot->battle->ships)
        if (ship->status == SHIP_ACTIVE && !ft_hostile(bot->battle, bot->seat, ship->seat) &&
            ft_within(point, bot->expected[INDEX_IN(bot->battle->ships, ship)].at,
                      ft_burst_reach(bot->battle) + (ship->seat == bot->seat ? 0 : 3)))
            return true;
    return false;
}

static Aim lead(const Bot *bot, const Ship *ship, const System *mount, int range, bool plasma)
{
    const Battle *battle = bot->battle;
    int reach = plasma ? ft_burst_reach(battle) : ft_target_reach(battle);
    Aim best = {0};
    Numbers enemies = ft_bot_nearest_enemies(bot, bot->seat, ship->at, TARGETS_WEIGHED);
    FOR_EACH (const int, number, enemies) {
        const Ship *target = &battle->ships.items[*number];
        if (!ft_within(ship->at, target->at, range + reach + target->speed + ft_thrust(target)))
            continue;
        Moves moves = ft_bot_moves(bot->arena, battle, target);
        Points ends = {0};
        FOR_EACH (const Move, move, moves)
            *APPEND(bot->arena, ends) = ft_move_end(battle, target, move).at;
        FOR_EACH (const Point, end, ends) {
            // A point that is a little too far may still do, brought in to the edge of the range.
            Aim aim = {target, ft_flight_end(ship->at, *end, range)};
            if (!ft_bears(battle, ship, mount, range, aim.point) || ft_planet_at(battle, aim.point))
                continue;
            aim.chance = chance_of_reach(bot, target, ends, aim.point, reach);
            aim.miss = distance_between(aim.point, bot->expected[*number].at);
            bool better =
                aim.chance > best.chance || (aim.chance == best.chance && aim.miss < best.miss);
            if (better && !(plasma && burns_a_friend(bot, aim.point)))
                best = aim;
        }
    }
    return best;
}

static void launch(Bot *bot, Ship *stores, int mount)
{
    const System *system = &stores->design.systems.items[mount];
    for (int extended = 0; extended <= ft_uses_magazine(system); extended++) {
        Aim aim = lead(bot, stores, system, ft_marker_range(system, extended),
                       ft_launches_plasma(system));
        if (aim.chance > CHANCE_WORTH_A_SHOT &&
            ft_spend_launch(stores, mount, extended, bot->battle->turn, &(Error){0})) {
            text_add(&bot->lines, "%s: launch %s%s to %s\n", stores->name, system->id,
                     extended ? " extended" : "", point_text(bot->arena, aim.point));
            return;
        }
    }
}

// What the load should do to the target, in hundredths of a point of damage.
static int worth_of(Load load, Aim aim, int turn)
{
    static const int PLASMA_DIE[] = {350, 250, 167};
    int defences = ft_count_ready(aim.target, SYSTEM_PDS, turn);
    if (load.kind == LOAD_PLASMA)
        return (6 * load.amount - defences) * PLASMA_DIE[ft_screen_level(aim.target)] / 6;
    // A prize is worth more than a wreck, but a party that is too small is thrown away.
    if (load.kind == LOAD_BOARDERS) {
        int edge = 10 * (load.amount - ft_boarding_factors(aim.target)) - 8 * defences;
        return edge > 0
                   ? (aim.target->hull + aim.target->armour + 10) * smaller(180, 100 + 3 * edge)
                   : 0;
    }
    if (load.kind == LOAD_FIGHTERS)
        return 100 * load.amount;
    // Salvos run out, so none is credited with more than it takes to finish the ship.
    int missiles = larger(0, 350 * load.amount - 80 * defences);
    return smaller(missiles * 35 / 10, 150 * (aim.target->hull + aim.target->armour)) -
           150 * load.amount;
}

// Fighters go under a counter only where they may attack from it.
static int bay_to_hide(const Battle *battle, const Ship *ship)
{
    FOR_EACH (const System, bay, ship->design.systems)
        if (battle->settings.counter_fighters_attack && bay->fighters && bay->stock > 0 &&
            ft_system_ready(bay, battle->turn))
            return INDEX_IN(ship->design.systems, bay);
    return NONE;
}

static bool transmit(Bot *bot, Ship *stores, int mount)
{
    const Battle *battle = bot->battle;
    const System *system = &stores->design.systems.items[mount];
    int range = ft_marker_range(system, false);
    Aim homing = lead(bot, stores, system, range, false);
    Load best = {0};
    Point point = {0};
    int best_worth = 0;
    static const LoadKind LOADS[] = {FT_ATTACK_LOADS, LOAD_FIGHTERS};
    for (int i = 0; i < COUNT_OF(LOADS) && homing.target; i++) {
        LoadKind kind = LOADS[i];
        Load load = {kind, 1, bay_to_hide(battle, stores)};
        if ((kind == LOAD_FIGHTERS && load.source == NONE) ||
            !ft_can_send(battle, stores, mount, load, &(Error){0}))
            continue;
        Aim aim = kind == LOAD_PLASMA ? lead(bot, stores, system, range, true) : homing;
        // Noise in the choice of load keeps the defender from guessing it.
        int noise = 60 + dice_lot(bot->bot_dice, 80);
        for (; aim.chance > CHANCE_WORTH_A_SHOT &&
               ft_can_send(battle, stores, mount, load, &(Error){0});
             load.amount++) {
            int worth = worth_of(load, aim, battle->turn) * aim.chance / 100 * noise;
            if (worth > best_worth) {
                best = load;
                point = aim.point;
                best_worth = worth;
            }
        }
    }
    if (best_worth == 0)
        return false;
    ft_take_load(battle, stores, best);
    bool fighters = best.kind == LOAD_FIGHTERS;
    text_add(&bot->lines, "%s: transmit %s %s %d%s%s to %s%s\n", stores->name, system->id,
             FT_LOAD_NAMES[best.kind], best.amount, fighters ? " of " : "",
             fighters ? stores->design.systems.items[best.source].id : "",
             point_text(bot->arena, point), fighters ? " hidden" : "");
    return true;
}

void ft_bot_send_ordnance(Bot *bot)
{
    const Ship *ship = bot->ship;
    int turn = bot->battle->turn;
    int controls = ft_count_ready(ship, SYSTEM_FIRE_CONTROL, turn);
    Ship stores = ft_copy_ship(bot->arena, ship);
    ft_spend_open_orders(bot->battle, &stores, bot->plotted, &(Error){0});
    FOR_EACH (const Order, order, bot->plotted) {
        if (order->kind == ORDER_FTL || order->kind == ORDER_SWEEP)
            return;
        if (ft_uses_transmitter(order->kind)) {
            stores.design.systems.items[order->mounts.items[0]].ready_turn = turn + 1;
            controls--;
        }
    }
    FOR_EACH (const System, system, stores.design.systems)
        if (controls > 0 && system->kind == SYSTEM_TRANSMITTER && ft_system_ready(system, turn))
            controls -= transmit(bot, &stores, INDEX_IN(stores.design.systems, system));
    FOR_EACH (const System, system, stores.design.systems)
        if (controls > 0 && ft_is_launcher(system) && ft_system_ready(system, turn))
            launch(bot, &stores, INDEX_IN(stores.design.systems, system));
}
