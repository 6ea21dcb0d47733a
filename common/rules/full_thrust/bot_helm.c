// How the bot moves.
#include "rules/full_thrust/bot.h"

#include <limits.h>
#include <stdlib.h>

#include "rules/full_thrust/arcs.h"

enum { ENEMIES_WEIGHED = 3, FIGHTING_RANGE = 9, EASY_SPEED = 6 };

Moves ft_bot_moves(Arena *arena, const Ship *ship)
{
    Moves moves = {0};
    int thrust = ship->design.installation ? 0 : ft_thrust(ship);
    int limit = smaller(thrust, smaller(6, ft_turn_limit(ship)));
    for (int turn = -limit; turn <= limit; turn++) {
        int spare = thrust - abs(turn);
        for (int halves = -2, last = INT_MIN; halves <= 2; halves++) {
            int acceleration = larger(-ship->speed, spare * halves / 2);
            if (acceleration != last)
                *APPEND(arena, moves) = (Move){turn, acceleration};
            last = acceleration;
        }
    }
    for (int course = 1; thrust > 0 && ship->speed == 0 && course <= 12; course++)
        if (course != ship->course)
            *APPEND(arena, moves) = (Move){.face = course};
    return moves;
}

// From 0 for dead ahead to 200 for dead astern.
static int awkwardness(Position from, Point to)
{
    int distance = larger(1, distance_between(from.at, to));
    int ahead = point_offset_right(from.at, clock_turn(from.course, -3), to);
    return (int)(100 - 100 * (int64_t)ahead / distance);
}

// Whether the ship could still stay on the table by braking, or by turning hard.
static bool can_stay(const Battle *battle, const Ship *ship, Position from)
{
    int thrust = ft_thrust(ship);
    for (int side = -1; side <= 1; side++) {
        Ship ghost = *ship;
        Position at = from;
        for (int turns = 0; turns < 4 && at.speed > 0 && ft_on_table(battle, at.at); turns++) {
            ghost.at = at.at;
            ghost.course = at.course;
            ghost.speed = at.speed;
            int turn = side * ft_turn_limit(ship);
            at = ft_move_end(&ghost, (Move){turn, -smaller(at.speed, thrust - abs(turn))});
        }
        if (ft_on_table(battle, at.at))
            return true;
    }
    return false;
}

static int worth_of(const Bot *bot, const Ship *ship, Position end, Numbers enemies)
{
    const Battle *battle = bot->battle;
    if (!ft_on_table(battle, end.at))
        return INT_MIN / 2;
    int best_shot = 0;
    int exposure = 0;
    FOR_EACH (const int, number, enemies) {
        const Ship *enemy = &battle->ships.items[*number];
        Position there = bot->expected[*number];
        best_shot =
            larger(best_shot, ft_bot_firepower(ship, end, there.at, ft_screen_level(enemy)));
        exposure += ft_bot_firepower(enemy, there, end.at, ft_screen_level(ship));
    }
    int worth = best_shot - exposure / (2 * larger(1, enemies.count));
    if (enemies.count > 0) {
        // Next turn matters too: face where the enemy is going, and close to fighting range.
        Position there = bot->expected[enemies.items[0]];
        Point next = point_toward(there.at, there.course, there.speed * MU / 2);
        int range = distance_between(end.at, next) / MU;
        worth -= 2 * awkwardness(end, next) + 12 * larger(0, range - FIGHTING_RANGE);
        worth -= 25 * larger(0, end.speed - larger(EASY_SPEED, range / 4));
    }
    return battle->settings.table.x && !can_stay(battle, ship, end) ? worth - 100000 : worth;
}

static Move best_move(const Bot *bot, const Ship *ship, int whimsy)
{
    Numbers enemies = ft_bot_nearest_enemies(bot, ship->seat, ship->at, ENEMIES_WEIGHED);
    Moves moves = ft_bot_moves(bot->arena, ship);
    Move best = {0};
    int best_worth = INT_MIN;
    FOR_EACH (const Move, move, moves) {
        int worth =
            worth_of(bot, ship, ft_move_end(ship, *move), enemies) + dice_lot(bot->whims, whimsy);
        if (worth > best_worth) {
            best = *move;
            best_worth = worth;
        }
    }
    return best;
}

void ft_bot_steer(Bot *bot)
{
    // Enough whimsy to choose among near equals, so that a person cannot learn its every move.
    enum { WHIMSY = 40 };
    const Battle *battle = bot->battle;
    size_t count = (size_t)battle->ships.count;
    bot->expected = arena_allocate(bot->arena, count, sizeof(Position));
    FOR_EACH (const Ship, ship, battle->ships)
        bot->expected[INDEX_IN(battle->ships, ship)] = ft_move_end(ship, (Move){0});

    // The enemy is expected to answer our present course as the bot would in its place.
    Position *guessed = arena_copy(bot->arena, bot->expected, count, sizeof(Position));
    FOR_EACH (const Ship, ship, battle->ships)
        if (ft_is_enemy(battle, bot->seat, ship))
            guessed[INDEX_IN(battle->ships, ship)] = ft_move_end(ship, best_move(bot, ship, 1));
    bot->expected = guessed;

    FOR_EACH (const Ship, ship, battle->ships) {
        if (ship->seat != bot->seat || ship->status != SHIP_ACTIVE)
            continue;
        Move move = best_move(bot, ship, WHIMSY);
        bot->expected[INDEX_IN(battle->ships, ship)] = ft_move_end(ship, move);
        text_add(&bot->orders, "%s: %s\n", ship->name, ft_move_text(bot->arena, move));
    }
}
