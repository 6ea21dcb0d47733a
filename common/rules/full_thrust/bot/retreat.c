// How the bot takes a ship out of a battle: first clear of all others, and then by FTL.
#include "rules/full_thrust/bot/bot.h"

#include <limits.h>

#include "rules/full_thrust/play/move_phase.h"

// Others may steer, so a jump that is yet to be ordered wants more room than the rules ask.
enum { SAFE_ROOM = (FTL_CLEARANCE + 2) * MU };

static Position coast(const Battle *battle, Position from, int turns)
{
    while (turns-- > 0)
        from = ft_move_from(battle, from, &(Move){0});
    return from;
}

static bool is_leaving(const Bot *bot, const Ship *ship)
{
    return bot->leaving && bot->leaving[INDEX_IN(bot->battle->ships, ship)] &&
           ship->seat == bot->seat && ft_in_control(ship) &&
           ft_count_ready(ship, SYSTEM_FTL, bot->battle->turn) &&
           bot->battle->turn < bot->battle->settings.last_turn;
}

// How far the nearest ship would be, were this one to end the turn there and jump so many later.
static int room_to_jump(const Bot *bot, const Ship *ship, Position end, int turns)
{
    const Battle *battle = bot->battle;
    Point jump = coast(battle, end, turns).halfway;
    int room = INT_MAX;
    FOR_EACH (const Ship, other, battle->ships) {
        if (other == ship || other->status != SHIP_ACTIVE || other->warming_up)
            continue;
        Position there = coast(battle, bot->expected[INDEX_IN(battle->ships, other)], turns);
        bool jumps_too = is_leaving(bot, other);
        room = smaller(room, distance_between(jump, jumps_too ? there.halfway : there.at));
    }
    return room;
}

static Move best_way_out(const Bot *bot, const Ship *ship)
{
    const Ship *enemy = ft_nearest_enemy(bot->battle, bot->seat, ship->at);
    Moves moves = ft_bot_moves(bot->arena, bot->battle, ship);
    Move best = {0};
    int best_merit = INT_MIN;
    FOR_EACH (const Move, move, moves) {
        Position end = ft_move_end(bot->battle, ship, move);
        int merit = 8 * smaller(2 * SAFE_ROOM, room_to_jump(bot, ship, end, 2));
        if (enemy)
            merit += distance_between(coast(bot->battle, end, 1).at, enemy->at);
        if (merit > best_merit) {
            best = *move;
            best_merit = merit;
        }
    }
    return best;
}

void ft_bot_retreat(Bot *bot)
{
    const Battle *battle = bot->battle;
    bot->jumping = arena_allocate(bot->arena, (size_t)battle->ships.count, sizeof(bool));
    FOR_EACH (const Ship, ship, battle->ships) {
        int number = INDEX_IN(battle->ships, ship);
        if (!is_leaving(bot, ship) || ship->warming_up)
            continue;
        bot->jumping[number] = room_to_jump(bot, ship, ft_straight_on(battle, ship), 1) > SAFE_ROOM;
        bot->moves[number] = bot->jumping[number] ? (Move){0} : best_way_out(bot, ship);
        bot->expected[number] = ft_move_end(battle, ship, &bot->moves[number]);
    }
}
