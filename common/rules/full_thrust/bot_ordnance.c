// How the bot leads its targets with missiles, plasma and counters.
#include "rules/full_thrust/bot.h"

#include "rules/full_thrust/gunnery.h"
#include "rules/full_thrust/ordnance.h"

enum { TARGETS_WEIGHED = 2, CHANCE_WORTH_A_SHOT = 50 };

typedef struct {
    const Ship *target;
    Point point;
    int chance; // Percent that the target ends within reach of the point.
    int miss;   // From where it is expected.
} Aim;

// Half on the move that is expected, and half spread over all that it could make.
static int chance_of_reach(const Bot *bot, const Ship *target, Moves moves, Point point)
{
    int reached = 0;
    FOR_EACH (const Move, move, moves)
        reached += ft_within(point, ft_move_end(target, *move).at, MARKER_REACH);
    Point expected = bot->expected[INDEX_IN(bot->battle->ships, target)].at;
    return 50 * reached / moves.count + 50 * ft_within(point, expected, MARKER_REACH);
}

// A point that is a little too far may still do, brought in to the edge of the range.
static Point brought_within(Point from, Point point, int range)
{
    int64_t distance = distance_between(from, point) + 1;
    if (distance <= (int64_t)range * MU)
        return point;
    return (Point){from.x + (int)((int64_t)(point.x - from.x) * range * MU / distance),
                   from.y + (int)((int64_t)(point.y - from.y) * range * MU / distance)};
}

static bool burns_a_friend(const Bot *bot, Point point)
{
    FOR_EACH (const Ship, ship, bot->battle->ships)
        if (ship->status == SHIP_ACTIVE && !ft_hostile(bot->battle, bot->seat, ship->seat) &&
            ft_within(point, bot->expected[INDEX_IN(bot->battle->ships, ship)].at,
                      MARKER_REACH + (ship->seat == bot->seat ? 0 : 3)))
            return true;
    return false;
}

static Aim lead(const Bot *bot, const Ship *ship, const System *mount, int range, bool plasma)
{
    Aim best = {0};
    Numbers enemies = ft_bot_nearest_enemies(bot, bot->seat, ship->at, TARGETS_WEIGHED);
    FOR_EACH (const int, number, enemies) {
        const Ship *target = &bot->battle->ships.items[*number];
        if (!ft_within(ship->at, target->at,
                       range + MARKER_REACH + target->speed + ft_thrust(target)))
            continue;
        Moves moves = ft_bot_moves(bot->arena, target);
        FOR_EACH (const Move, move, moves) {
            Aim aim = {target, brought_within(ship->at, ft_move_end(target, *move).at, range)};
            if (!ft_bears(ship, mount, range, aim.point))
                continue;
            aim.chance = chance_of_reach(bot, target, moves, aim.point);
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
    for (int extended = 0; extended <= (system->kind == SYSTEM_SALVO_LAUNCHER); extended++) {
        Aim aim = lead(bot, stores, system, ft_marker_range(system, extended),
                       system->kind == SYSTEM_PLASMA_LAUNCHER);
        if (aim.chance > CHANCE_WORTH_A_SHOT &&
            ft_spend_launch(stores, mount, extended, bot->battle->turn, &(Error){0})) {
            text_add(&bot->orders, "%s: launch %s%s to %s\n", stores->name, system->id,
                     extended ? " extended" : "", point_text(bot->arena, aim.point));
            return;
        }
    }
}

// Hundredths of a point of damage.
static int worth_of(Load load, Aim aim, int turn)
{
    static const int PLASMA_DIE[] = {350, 250, 167};
    int defences = ft_count_ready(aim.target, SYSTEM_PDS, turn);
    if (load.kind == LOAD_PLASMA)
        return (6 * load.amount - defences) * PLASMA_DIE[ft_screen_level(aim.target)] / 6;
    // Salvos run out, so none is credited with more than it takes to finish the ship.
    int missiles = larger(0, 350 * load.amount - 80 * defences);
    return smaller(missiles * 35 / 10, 150 * (aim.target->hull + aim.target->armour)) -
           150 * load.amount;
}

static bool transmit(Bot *bot, Ship *stores, int mount)
{
    const Battle *battle = bot->battle;
    const System *system = &stores->design.systems.items[mount];
    Load best = {0};
    Point point = {0};
    int best_worth = 0;
    for (int kind = LOAD_SALVO; kind <= LOAD_PLASMA; kind++) {
        Aim aim = lead(bot, stores, system, ft_marker_range(system, false), kind == LOAD_PLASMA);
        // A defender who knew which load was coming would never waste a beam.
        int whim = 60 + dice_lot(bot->whims, 80);
        for (Load load = {kind, 1};
             aim.chance > CHANCE_WORTH_A_SHOT && load.amount <= system->rating; load.amount++) {
            Ship trial = ft_scratch_ship(bot->arena, stores);
            if (!ft_spend_load(battle, &trial, mount, load, &(Error){0}))
                break;
            int worth = worth_of(load, aim, battle->turn) * aim.chance / 100 * whim;
            if (worth > best_worth) {
                best = load;
                point = aim.point;
                best_worth = worth;
            }
        }
    }
    if (best_worth == 0)
        return false;
    ft_spend_load(battle, stores, mount, best, &(Error){0});
    text_add(&bot->orders, "%s: transmit %s %s %d to %s\n", stores->name, system->id,
             FT_LOAD_NAMES[best.kind], best.amount, point_text(bot->arena, point));
    return true;
}

void ft_bot_send_ordnance(Bot *bot, const Ship *ship)
{
    int turn = bot->battle->turn;
    int controls = ft_count_ready(ship, SYSTEM_FIRE_CONTROL, turn);
    Ship stores = ft_scratch_ship(bot->arena, ship);
    for (int mount = 0; mount < ship->design.systems.count; mount++) {
        const System *system = &ship->design.systems.items[mount];
        if (controls > 0 && system->kind == SYSTEM_TRANSMITTER && ft_system_ready(system, turn))
            controls -= transmit(bot, &stores, mount);
    }
    for (int mount = 0; mount < ship->design.systems.count; mount++) {
        const System *system = &ship->design.systems.items[mount];
        if (controls > 0 && ft_is_launcher(system) && ft_system_ready(system, turn))
            launch(bot, &stores, mount);
    }
}
