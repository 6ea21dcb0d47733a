// Movement orders, and the three ways to write a point.
#include "rules/full_thrust/orders/parser.h"

#include <stdlib.h>

#include "rules/full_thrust/play/movement.h"

// A move as written, which may also state the speeds before and after.
typedef struct {
    Move move;
    bool turned, accelerated;
    int speed_before, speed_after;
} Written;

static int take_side(Words *words)
{
    static const char *const SIDES[] = {"p", "s", "port", "starboard", NULL};
    int side = words_take_one_of(words, texts_of(SIDES));
    return side == NONE ? 0 : side % 2 * 2 - 1;
}

// "P2", or "2P".
static bool take_turn(Words *words, int *turn)
{
    Words ahead = *words;
    int points;
    int side = take_side(&ahead);
    if (!words_take_number(&ahead, &points))
        return false;
    if (!side) {
        side = take_side(&ahead);
        if (!side || words_next_is(&ahead, TOKEN_NUMBER)) // "8,P2" starts with a speed.
            return false;
    }
    *turn = side * points;
    *words = ahead;
    return true;
}

static bool take_acceleration(Words *words, int *acceleration)
{
    Words ahead = *words;
    int sign = words_take(&ahead, "+") ? 1 : -(int)words_take(&ahead, "-");
    if (!sign || !words_take_number(&ahead, acceleration))
        return false;
    *acceleration *= sign;
    *words = ahead;
    return true;
}

static bool take_manoeuvre(Words *words, Move *move)
{
    static const char *const NAMES[] = {"md", "tp", "ts", "pp", "ps", "pr", NULL};
    Words ahead = *words;
    int kind = words_take_one_of(&ahead, texts_of(NAMES));
    int amount;
    if (kind == NONE || move->manoeuvre_count == MOST_MANOEUVRES ||
        !words_take_number(&ahead, &amount))
        return false;
    move->manoeuvres[move->manoeuvre_count++] = (Manoeuvre){kind, amount};
    *words = ahead;
    return true;
}

bool ft_sees_move(const Parser *parser)
{
    static const char *const WORDS[] = {"p", "s", "port", "starboard", "face", "roll", NULL};
    Words ahead = parser->words;
    return !words_next_is(&ahead, TOKEN_WORD) ||
           words_take_one_of(&ahead, texts_of(WORDS)) != NONE || take_manoeuvre(&ahead, &(Move){0});
}

static bool take_written(Parser *parser, Written *written)
{
    Words *words = &parser->words;
    Move *move = &written->move;
    if (words_take(words, "face"))
        return (words_take_number(words, &move->face) && move->face > 0 && move->face <= 12) ||
               parser_fail(parser, "\"face\" needs a course from 1 to 12");
    for (int start = words->next;;) {
        if (!written->turned && take_turn(words, &move->turn))
            written->turned = true;
        else if (!written->accelerated && take_acceleration(words, &move->acceleration))
            written->accelerated = true;
        else if (!move->roll && words_take(words, "roll"))
            move->roll = true;
        else if (!take_manoeuvre(words, move) &&
                 (words->next > start || !words_take_number(words, &written->speed_before)))
            break;
    }
    Words ahead = *words;
    if (words_take(&ahead, ":") && words_take_number(&ahead, &written->speed_after))
        *words = ahead;
    return true;
}

static bool fit_movement_rules(Parser *parser, const Ship *ship, Move *move)
{
    if (!parser->battle->settings.vector)
        return move->manoeuvre_count == 0 ||
               parser_fail(parser,
                           "that is a vector order, and movement here is cinematic, as in P2+4");
    if (move->turn || move->acceleration)
        return parser_fail(parser,
                           "movement here is vector: turn with TP or TS, burn with MD, and push "
                           "with PP, PS or PR, as in \"TP3, MD6\"");
    // Any ship may face any way, for the 1 thrust that a rotation costs.
    if (move->face && move->face != ship->facing && move->manoeuvre_count == 0)
        move->manoeuvres[move->manoeuvre_count++] =
            (Manoeuvre){TURN_STARBOARD, (move->face - ship->facing + 12) % 12};
    else if (move->face && move->manoeuvre_count > 0)
        return parser_fail(parser, "after other manoeuvres, turn with TP or TS");
    move->face = 0;
    return true;
}

static bool check_legal(Parser *parser, const Ship *ship, Written *written)
{
    if (!fit_movement_rules(parser, ship, &written->move))
        return false;
    if (written->speed_before != NONE && written->speed_before != ship->speed)
        return parser_fail(parser,
                           "%s is at speed %d, not %d; a change of speed has a sign, as in "
                           "\"%+d\"",
                           ship->name, ship->speed, written->speed_before,
                           written->speed_before - ship->speed);
    if (!ft_move_allowed(ship, &written->move, &parser->error))
        return false;
    int after = written->speed_after == NONE
                    ? NONE
                    : ft_move_end(parser->battle, ship, &written->move).speed;
    if (written->speed_after != after)
        return parser_fail(parser, "%s would end at speed %d, not %d", ship->name, after,
                           written->speed_after);
    return true;
}

static bool take_move(Parser *parser, const Ship *ship, Move *move)
{
    Written written = {.speed_before = NONE, .speed_after = NONE};
    bool good = words_take(&parser->words, "hold") ||
                (take_written(parser, &written) && check_legal(parser, ship, &written));
    *move = written.move;
    return good;
}

bool ft_parse_move(Parser *parser)
{
    Order order = {.kind = ORDER_MOVE};
    const Order *earlier = ft_parser_clash(parser, &order);
    // A roll may have a line to itself, before or after the rest of the move.
    Words ahead = parser->words;
    bool only_rolls = words_take(&ahead, "roll") && words_done(&ahead);
    bool only_rolled = earlier && earlier->move.roll && !earlier->move.turn &&
                       !earlier->move.acceleration && !earlier->move.manoeuvre_count;
    if (earlier && earlier->line != parser->line &&
        (parser->for_all || !parser->alone_on_line || parser->line < 0 ||
         only_rolls == only_rolled))
        return ft_parser_add(parser, order);

    // "P2; +4" is one move.
    Written written = {.speed_before = NONE, .speed_after = NONE};
    if (earlier)
        written =
            (Written){earlier->move, earlier->move.turn, earlier->move.acceleration, NONE, NONE};
    Words whole = parser->words;
    if (!take_written(parser, &written))
        return false;
    if (!words_done(&parser->words))
        return parser_fail(parser,
                           "cannot read \"%s\" as a move; write a turn, a change of speed or both, "
                           "as in P2+4 or S1-2, with \";\" before any other order",
                           words_rest(parser->arena, &whole));
    if (!check_legal(parser, parser->ship, &written))
        return false;
    order.move = written.move;
    if (!earlier)
        return ft_parser_add(parser, order);
    UnitOrders *orders = ft_parser_orders(parser);
    orders->items[INDEX_IN(*orders, earlier)].move = order.move;
    return true;
}

static bool take_point_on_ship(Parser *parser, Point *point)
{
    Move move;
    Target target;
    if (!ft_take_ship_or_group(parser, &target))
        return false;
    if (target.group != NONE) {
        const Group *group = &parser->battle->groups.items[target.group];
        *point = group->at;
        return group->count > 0 || parser_fail(parser, "%s is not flying",
                                               ft_group_name(parser->arena, parser->battle, group));
    }
    int number = target.ship;
    const Ship *ship = &parser->battle->ships.items[number];
    if (ship->status != SHIP_ACTIVE)
        return parser_fail(parser, "%s is %s", ship->name, FT_STATUS_NAMES[ship->status]);
    // After the plot, ships are already where they will be.
    *point = ship->at;
    if (parser->battle->window != WINDOW_PLOT)
        return true;
    if (!take_move(parser, ship, &move))
        return false;
    *point = ft_move_end(parser->battle, ship, &move).at;
    return true;
}

bool ft_take_point(Parser *parser, Point *point)
{
    static const char FORMS[] = "a point is written \"30,22\", \"18 at 2\" (mu, then clock "
                                "direction from the bow) or \"on Brigand S1+2\"";
    Words *words = &parser->words;
    int first;
    int second;
    if (words_take(words, "on"))
        return take_point_on_ship(parser, point);
    if (!words_take_thousandths(words, &first) || abs(first) > DEEP_SPACE * MU)
        return parser_fail(parser, FORMS);
    words_take(words, "mu");
    if (parser->ship && words_take(words, "at")) {
        if (first < 0 || !words_take_number(words, &second) || second < 1 || second > 12)
            return parser_fail(parser, "after a distance, \"at\" takes a clock direction from 1 to "
                                       "12, where 12 is dead ahead");
        // A group has no bow, so its clock is the table's.
        *point =
            parser->group
                ? point_toward(parser->group->count ? parser->group->at : parser->ship->at, second,
                               first)
                : point_toward(parser->ship->at, clock_turn(parser->ship->facing, second), first);
        return true;
    }
    if (!words_take_thousandths(words, &second) || abs(second) > DEEP_SPACE * MU)
        return parser_fail(parser, FORMS);
    *point = (Point){first, second};
    return true;
}
