// The baseline: steer at the nearest enemy, and fire everything that bears.
#include "rules/full_thrust/bot/bot.h"

#include "rules/full_thrust/play/ordnance.h"

// The move that ends nearest to the point, and points at it.
static Move closing_move(Arena *arena, const Battle *battle, const Ship *ship, Point goal)
{
    Move best = {0};
    int64_t least = INT64_MAX;
    Moves moves = ft_bot_moves(arena, battle, ship);
    FOR_EACH (const Move, move, moves) {
        Position end = ft_move_end(battle, ship, move);
        int64_t distance = distance_squared(point_toward(end.at, end.facing, 3 * MU), goal);
        if (ft_on_table(battle, end.at) && distance < least) {
            best = *move;
            least = distance;
        }
    }
    return best;
}

// Lines that the ship cannot carry out are dropped as bad, like anyone's.
static void launch_everything(Text *orders, const Ship *ship, const Ship *enemy)
{
    FOR_EACH (const System, system, ship->design.systems) {
        if (ft_is_launcher(system))
            text_add(orders, "%s: launch %s to on %s\n", ship->name, system->id, enemy->name);
        if (system->kind == SYSTEM_FIGHTER_BAY && system->stock > 0)
            text_add(orders, "%s: launch %s\n", ship->name, system->id);
        if (system->kind != SYSTEM_TRANSMITTER)
            continue;
        int salvos =
            smaller(system->rating, ft_stock_left(ship, SYSTEM_SHORT_RANGE_MAGAZINE, false));
        text_add(orders, "%s: transmit %s %s %d to on %s\n", ship->name, system->id,
                 salvos ? "salvo" : "plasma", salvos ? salvos : system->rating, enemy->name);
    }
}

const char *ft_plain_bot(Arena *arena, const BattleFacts *facts, Dice *bot_dice)
{

    const Battle *battle = &facts->battle;
    Text orders = {arena};
    if (battle->window == WINDOW_MUSTER)
        return ft_bot(arena, facts, bot_dice);
    if (battle->window == WINDOW_FIRE)
        return "all: fire all at nearest\n";
    FOR_EACH (const Ship, ship, battle->ships) {
        if (battle->window != WINDOW_PLOT || ship->seat != facts->viewer ||
            ship->status != SHIP_ACTIVE)
            continue;
        const Ship *enemy = ft_nearest_enemy(battle, ship->seat, ship->at);
        if (!enemy)
            continue;
        // A carrier holds steady on the first turn, to launch.
        bool carrier = ft_first_system(ship, SYSTEM_FIGHTER_BAY);
        Move move = carrier && battle->turn == 1
                        ? (Move){0}
                        : closing_move(arena, battle, ship, ft_straight_on(battle, enemy).at);
        if (carrier)
            text_add(&orders, "%s/*: strike %s\n", ship->name, enemy->name);
        text_add(&orders, "%s: %s\n", ship->name, ft_move_text(arena, &move));
        launch_everything(&orders, ship, enemy);
    }
    return text_string(&orders);
}
