// The moves that a ship of the viewer's may make, and where its enemies could end.
#include "rules/full_thrust/advice/advise.h"

#include <stdlib.h>

// A prospect is the set of places where an enemy ship could end its move. They are shown within
// this many mu: the longest range of any ordnance, and some to spare.
enum { PROSPECT_REACH = 54, MOST_PROSPECTS = 12 };

static void add_if_allowed(Arena *arena, Moves *moves, const Ship *ship, Move move)
{
    if (ft_move_allowed(ship, &move, &(Error){0}))
        *APPEND(arena, *moves) = move;
}

static Move turn_and_burn(int turn, int burn)
{
    Move move = {0};
    if (turn)
        move.manoeuvres[move.manoeuvre_count++] =
            (Manoeuvre){turn < 0 ? TURN_PORT : TURN_STARBOARD, abs(turn)};
    if (burn)
        move.manoeuvres[move.manoeuvre_count++] = (Manoeuvre){BURN_MAIN, burn};
    return move;
}

// Every turn and change of speed; or in vector movement, every rotation followed by a burn.
static Moves plain_moves(Arena *arena, const Battle *battle, const Ship *ship)
{
    Moves moves = {0};
    int thrust = ship->warming_up ? 0 : ft_thrust(ship);
    if (!battle->settings.vector) {
        for (int turn = -thrust; turn <= thrust; turn++)
            for (int change = -thrust; change <= thrust; change++)
                add_if_allowed(arena, &moves, ship, (Move){turn, change});
        return moves;
    }
    *APPEND(arena, moves) = (Move){0};
    for (int turn = -5; turn <= 6; turn++)
        for (int burn = 1; burn <= thrust; burn++)
            add_if_allowed(arena, &moves, ship, turn_and_burn(turn, burn));
    return moves;
}

Moves ft_moves_with_pushes(Arena *arena, const Battle *battle, const Ship *ship)
{
    Moves moves = plain_moves(arena, battle, ship);
    int pushable = battle->settings.vector && !ship->warming_up ? moves.count : 0;
    for (int i = 0; i < pushable; i++) {
        for (int kind = PUSH_PORT; kind <= PUSH_ASTERN; kind++) {
            Move move = moves.items[i];
            move.manoeuvres[move.manoeuvre_count++] = (Manoeuvre){kind, 1};
            add_if_allowed(arena, &moves, ship, move);
        }
    }
    return moves;
}

// NULL if the move would not stand.
static Value *put_move(const Adviser *adviser, Value *list, const Move *move)
{
    const char *order = ft_move_text(adviser->arena, move);
    if (adviser->battle->window != WINDOW_PLOT || !ft_order_is_legal(adviser, "move", order))
        return NULL;
    Value *object = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(object, "order", order);
    value_put_number(object, "turn", move->turn);
    value_put_number(object, "face", move->face);
    ft_put_course(object, adviser->ship->at, ft_move_end(adviser->battle, adviser->ship, move));
    return object;
}

static void put_step(const Adviser *adviser, Value *list, const char *name, Move move)
{
    Value *step = put_move(adviser, list, &move);
    if (step)
        value_put_text(step, "step", name);
}

// More of the last manoeuvre, or else a new one.
static void put_manoeuvre(const Adviser *adviser, Value *list, Move move, ManoeuvreKind kind)
{
    int last = move.manoeuvre_count - 1;
    if (last >= 0 && move.manoeuvres[last].kind == kind)
        move.manoeuvres[last].amount++;
    else if (move.manoeuvre_count < MOST_MANOEUVRES)
        move.manoeuvres[move.manoeuvre_count++] = (Manoeuvre){kind, 1};
    else
        return;
    put_step(adviser, list, FT_MANOEUVRE_NAMES[kind], move);
}

// The small changes that could be made to the move in hand.
static void put_steps(const Adviser *adviser, Value *list, Move move)
{
    Move rolled = move;
    rolled.roll = !move.roll;
    put_step(adviser, list, "roll", rolled);
    for (int kind = BURN_MAIN; adviser->battle->settings.vector && kind <= PUSH_ASTERN; kind++)
        put_manoeuvre(adviser, list, move, kind);
    if (move.manoeuvre_count == 0)
        return;
    move.manoeuvre_count -= --move.manoeuvres[move.manoeuvre_count - 1].amount == 0;
    put_step(adviser, list, "undo", move);
}

void ft_advise_moves(const Adviser *adviser)
{
    const Battle *battle = adviser->battle;
    const Move *planned = ft_planned_move(&adviser->orders, ft_advised_ship(adviser));
    Value *answer = adviser->answer;
    value_put_truth(answer, "vector", battle->settings.vector);
    value_put_text(answer, "order", ft_move_text(adviser->arena, planned));
    value_put_number(answer, "turn", planned->turn);
    value_put_truth(answer, "roll", planned->roll);
    value_put_number(answer, "spent", ft_thrust_spent(planned));

    // A ship that is told "ftl abort" has its thrust back.
    Ship ship = *adviser->ship;
    ship.warming_up = false;
    Moves moves = plain_moves(adviser->arena, battle, &ship);
    for (int face = 1; !battle->settings.vector && face <= 12; face++)
        if (face != ship.facing)
            add_if_allowed(adviser->arena, &moves, &ship, (Move){.face = face});
    Value *list = value_put(answer, "moves", VALUE_LIST);
    FOR_EACH (Move, move, moves) {
        move->roll = planned->roll;
        put_move(adviser, list, move);
    }
    put_steps(adviser, value_put(answer, "steps", VALUE_LIST), *planned);
}

static void put_prospect(const Adviser *adviser, Value *object, const Ship *ship)
{
    const Battle *battle = adviser->battle;
    value_put_text(object, "ship", ship->name);
    ft_put_course(value_put(object, "straight", VALUE_OBJECT), ship->at,
                  ft_straight_on(battle, ship));
    Value *ends = value_put(object, "ends", VALUE_LIST);
    Moves moves = ft_moves_with_pushes(adviser->arena, battle, ship);
    FOR_EACH (const Move, move, moves)
        ft_put_point(value_put(ends, NULL, VALUE_OBJECT), ft_move_end(battle, ship, move).at);
}

// For a ship of the viewer's, its nearest enemies; for any other, itself.
void ft_advise_prospects(const Adviser *adviser)
{
    const Battle *battle = adviser->battle;
    Value *list = value_put(adviser->answer, "prospects", VALUE_LIST);
    if (battle->window != WINDOW_PLOT || battle->over)
        return;
    if (adviser->ship->seat != adviser->seat) {
        put_prospect(adviser, value_put(list, NULL, VALUE_OBJECT), adviser->ship);
        return;
    }
    bool *listed = arena_allocate(adviser->arena, (size_t)battle->ships.count, sizeof(bool));
    for (int reach = 6, count = 0; reach <= PROSPECT_REACH; reach += 6) {
        FOR_EACH (const Ship, ship, battle->ships) {
            bool *done = &listed[INDEX_IN(battle->ships, ship)];
            if (*done || count == MOST_PROSPECTS || !ft_is_enemy(battle, adviser->seat, ship) ||
                !ft_within(adviser->ship->at, ft_straight_on(battle, ship).at, reach))
                continue;
            put_prospect(adviser, value_put(list, NULL, VALUE_OBJECT), ship);
            *done = true;
            count++;
        }
    }
}
