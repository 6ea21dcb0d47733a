// How the bot moves.
#include "rules/full_thrust/bot/bot.h"

#include <limits.h>
#include <stdlib.h>

#include "rules/full_thrust/play/gunnery.h"
#include "rules/full_thrust/play/move_phase.h"
#include "rules/full_thrust/play/ordnance.h"

enum { ENEMIES_WEIGHED = 3, FIGHTING_RANGE = 9, EASY_SPEED = 9, DISASTER = 100000 };

static void add_cinematic_moves(Arena *arena, const Ship *ship, int thrust, Moves *moves)
{
    int limit = smaller(6, ft_turn_limit(ship));
    for (int turn = -limit; turn <= limit; turn++) {
        for (int halves = -2, last = INT_MIN; halves <= 2; halves++) {
            int acceleration = larger(-ship->speed, (thrust - abs(turn)) * halves / 2);
            if (acceleration != last && (turn || acceleration))
                *APPEND(arena, *moves) = (Move){turn, acceleration};
            last = acceleration;
        }
    }
    for (int course = 1; ship->speed == 0 && course <= 12; course++)
        if (course != ship->facing)
            *APPEND(arena, *moves) = (Move){.face = course};
}

static void add_manoeuvre(Move *move, ManoeuvreKind kind, int amount)
{
    if (amount > 0)
        move->manoeuvres[move->manoeuvre_count++] = (Manoeuvre){kind, amount};
}

// Turn; or turn and burn; or turn, burn and turn back.
static void add_vector_moves(Arena *arena, int thrust, Moves *moves)
{
    for (int turn = 0; turn < 12; turn++) {
        for (int style = 0; style < 3; style++) {
            int burn = style == 0 ? 0 : turn ? thrust - style : thrust / style;
            Move move = {0};
            add_manoeuvre(&move, turn > 6 ? TURN_PORT : TURN_STARBOARD,
                          turn > 6 ? 12 - turn : turn);
            add_manoeuvre(&move, BURN_MAIN, burn);
            if (style == 2)
                add_manoeuvre(&move, turn > 6 ? TURN_STARBOARD : TURN_PORT,
                              turn > 6 ? 12 - turn : turn);
            if (style == 0 ? turn > 0 : burn > 0)
                *APPEND(arena, *moves) = move;
        }
    }
}

Moves ft_bot_moves(Arena *arena, const Battle *battle, const Ship *ship)
{
    Moves moves = {0};
    *APPEND(arena, moves) = (Move){0};
    int thrust =
        ship->design.installation || ship->warming_up || !ft_in_control(ship) ? 0 : ft_thrust(ship);
    if (thrust > 0 && battle->settings.vector)
        add_vector_moves(arena, thrust, &moves);
    else if (thrust > 0)
        add_cinematic_moves(arena, ship, thrust, &moves);
    return moves;
}

// How far a point is off the bow: from 0 for dead ahead to 200 for dead astern.
static int off_the_bow(Position from, Point to)
{
    int distance = larger(1, distance_between(from.at, to));
    int ahead = point_offset_right(from.at, clock_turn(from.facing, -3), to);
    return (int)(100 - 100 * (int64_t)ahead / distance);
}

// Whether the ship could still stay on the table by braking, or by turning hard.
static bool can_stay(const Battle *battle, const Ship *ship, Position from)
{
    int thrust = ft_thrust(ship);
    if (battle->settings.vector) {
        int turns = smaller(8, 1 + from.speed / larger(1, 2 * thrust - 2));
        return ft_on_table(
            battle, (Point){from.at.x + turns * from.drift.x, from.at.y + turns * from.drift.y});
    }
    for (int side = -1; side <= 1; side++) {
        Position at = from;
        for (int turns = 0; turns < 4 && at.speed > 0 && ft_on_table(battle, at.at); turns++) {
            int turn = side * ft_turn_limit(ship);
            at = ft_move_from(battle, at, &(Move){turn, -smaller(at.speed, thrust - abs(turn))});
        }
        if (ft_on_table(battle, at.at))
            return true;
    }
    return false;
}

// What the edge, planets and mines would cost.
static int danger_of(const Battle *battle, const Ship *ship, Position end)
{
    if (!ft_on_table(battle, end.at))
        return 10 * DISASTER;
    int danger = battle->settings.table.x && !can_stay(battle, ship, end) ? DISASTER : 0;
    Path path = ft_path(ship, end);
    if (ft_planet_ahead(battle, &path))
        danger += DISASTER * smaller(6, ft_dodge_needs(ship, end.speed) - 1);
    FOR_EACH (const Mine, mine, battle->mines)
        if (ft_hostile(battle, ship->seat, mine->seat) &&
            ft_path_meets(&path, mine->at, MINE_REACH * MU + EDGE_TOLERANCE) != NONE)
            danger += ft_first_system(ship, SYSTEM_MINESWEEPER) ? 40 : 250;
    return danger;
}

typedef struct {
    const Bot *bot;
    const Ship *ship;
    Numbers enemies;
    const Site *objective;
    bool steady;
    // Where going straight on would end, which is where ordnance is likeliest to fall.
    Point obvious;
    int ordnance; // The damage that could fall there.
} Helm;

// Hundredths of a point of damage that a ship's launchers and transmitters could put near a point.
static int ordnance_threat(const Battle *battle, const Ship *ship, Point point)
{
    enum { SALVO_DAMAGE = 1000, PLASMA_DAMAGE = 300 };
    int threat = 0;
    FOR_EACH (const System, mount, ship->design.systems) {
        if ((!ft_is_launcher(mount) && mount->kind != SYSTEM_TRANSMITTER) ||
            !ft_system_ready(mount, battle->turn) ||
            !ft_bears(battle, ship, mount, ft_marker_range(mount, false), point))
            continue;
        if (mount->kind == SYSTEM_TRANSMITTER)
            threat += larger(
                SALVO_DAMAGE *
                    smaller(mount->rating, ft_stock_left(ship, SYSTEM_SHORT_RANGE_MAGAZINE, false)),
                ft_count_ready(ship, SYSTEM_PLASMA_GENERATOR, battle->turn)
                    ? PLASMA_DAMAGE * mount->rating
                    : 0);
        else if (ft_launches_plasma(mount))
            threat += PLASMA_DAMAGE * mount->rating;
        else if (mount->stock || ft_stock_left(ship, SYSTEM_SALVO_MAGAZINE, false))
            threat += SALVO_DAMAGE;
    }
    return threat;
}

// What it is worth to end the move there, in hundredths of a point of damage. The weights were
// found by playtest against the baseline.
static int worth_of(const Helm *helm, Position end)
{
    const Battle *battle = helm->bot->battle;
    const Ship *ship = helm->ship;
    int best_shot = 0;
    int exposure = 0;
    FOR_EACH (const int, number, helm->enemies) {
        const Ship *enemy = &battle->ships.items[*number];
        Position there = helm->bot->expected[*number];
        if (battle->planets.count > 0 && ft_planet_between(battle, end.at, there.at))
            continue;
        best_shot = larger(
            best_shot, ft_bot_firepower(helm->bot, ship, end, there.at, ft_screen_level(enemy)));
        exposure += ft_bot_firepower(helm->bot, enemy, there, end.at, ft_screen_level(ship));
    }
    int worth = best_shot - exposure * 3 / 4 / larger(1, helm->enemies.count) -
                danger_of(battle, ship, end);
    if (ft_within(end.at, helm->obvious, ft_target_reach(battle)))
        worth -= helm->ordnance / 2;
    if (!helm->objective && helm->enemies.count == 0)
        return worth - 25 * end.speed;
    // Next turn matters too: face where the enemy is going, and close to fighting range.
    Point goal =
        helm->objective
            ? helm->objective->at
            : ft_move_from(battle, helm->bot->expected[helm->enemies.items[0]], &(Move){0}).halfway;
    int range = distance_between(end.at, goal) / MU;
    int weight = helm->objective ? 3 : 1;
    worth -= weight * (2 * off_the_bow(end, goal) + 12 * larger(0, range - FIGHTING_RANGE));
    return worth -
           weight * 25 * larger(0, end.speed - larger(helm->objective ? 0 : EASY_SPEED, range / 4));
}

static Move best_move(const Bot *bot, const Ship *ship, int noise)
{
    enum { DECK_BONUS = 2000 };
    bool own = ship->seat == bot->seat;
    Helm helm = {bot, ship, ft_bot_nearest_enemies(bot, ship->seat, ship->at, ENEMIES_WEIGHED),
                 ft_bot_objective(bot, ship), own && ft_bot_wants_deck_steady(bot, ship)};
    helm.obvious = ft_straight_on(bot->battle, ship).at;
    FOR_EACH (const int, enemy, helm.enemies)
        if (own)
            helm.ordnance +=
                ordnance_threat(bot->battle, &bot->battle->ships.items[*enemy], helm.obvious);
    Moves moves = ft_bot_moves(bot->arena, bot->battle, ship);
    Move best = {0};
    int best_worth = INT_MIN;
    FOR_EACH (const Move, move, moves) {
        int worth =
            worth_of(&helm, ft_move_end(bot->battle, ship, move)) + dice_lot(bot->bot_dice, noise);
        if (helm.steady && !ft_move_uses_thrust(move))
            worth += DECK_BONUS;
        if (worth > best_worth) {
            best = *move;
            best_worth = worth;
        }
    }
    return best;
}

void ft_bot_steer(Bot *bot)
{
    // Enough noise to choose among near equals, so that a person cannot learn its every move.
    enum { NOISE = 40 };
    const Battle *battle = bot->battle;
    size_t count = (size_t)battle->ships.count;
    bot->moves = arena_allocate(bot->arena, count, sizeof(Move));
    bot->expected = arena_allocate(bot->arena, count, sizeof(Position));
    FOR_EACH (const Ship, ship, battle->ships)
        bot->expected[INDEX_IN(battle->ships, ship)] = ft_straight_on(battle, ship);

    // The enemy is expected to answer our present course as the bot would in its place.
    Position *guessed = arena_copy(bot->arena, bot->expected, count, sizeof(Position));
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ft_is_enemy(battle, bot->seat, ship)) {
            Move move = best_move(bot, ship, 1);
            guessed[INDEX_IN(battle->ships, ship)] = ft_move_end(battle, ship, &move);
        }
    }
    bot->expected = guessed;

    FOR_EACH (const Ship, ship, battle->ships) {
        int number = INDEX_IN(battle->ships, ship);
        if (ship->seat != bot->seat || ship->status != SHIP_ACTIVE)
            continue;
        bot->moves[number] = best_move(bot, ship, NOISE);
        bot->expected[number] = ft_move_end(battle, ship, &bot->moves[number]);
    }
}
