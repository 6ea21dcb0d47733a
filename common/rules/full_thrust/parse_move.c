// Movement orders, and the three ways to write a point.
#include "rules/full_thrust/parser.h"

#include <stdlib.h>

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

static bool take_written(Parser *parser, Written *written)
{
    Words *words = &parser->words;
    Move *move = &written->move;
    if (words_take(words, "face"))
        return (words_take_number(words, &move->face) && move->face > 0) ||
               parser_fail(parser, "\"face\" needs a course from 1 to 12");
    for (int start = words->next;;) {
        if (!written->turned && take_turn(words, &move->turn))
            written->turned = true;
        else if (!written->accelerated && take_acceleration(words, &move->acceleration))
            written->accelerated = true;
        else if (words->next > start || !words_take_number(words, &written->speed_before))
            break;
    }
    Words ahead = *words;
    if (words_take(&ahead, ":") && words_take_number(&ahead, &written->speed_after))
        *words = ahead;
    return true;
}

static bool judge(Parser *parser, const Ship *ship, const Written *written)
{
    int after = ship->speed + written->move.acceleration;
    if (written->speed_before != NONE && written->speed_before != ship->speed)
        return parser_fail(parser,
                           "%s is at speed %d, not %d; a change of speed has a sign, as in "
                           "\"%+d\"",
                           ship->name, ship->speed, written->speed_before,
                           written->speed_before - ship->speed);
    if (written->speed_after != NONE && written->speed_after != after)
        return parser_fail(parser, "%s would end at speed %d, not %d", ship->name, after,
                           written->speed_after);
    return ft_move_allowed(ship, written->move, &parser->error);
}

bool ft_take_move(Parser *parser, const Ship *ship, Move *move)
{
    Written written = {.speed_before = NONE, .speed_after = NONE};
    bool good = words_take(&parser->words, "hold") ||
                (take_written(parser, &written) && judge(parser, ship, &written));
    *move = written.move;
    return good;
}

bool ft_parse_move(Parser *parser)
{
    Order order = {.kind = ORDER_MOVE};
    const Order *earlier = ft_parser_clash(parser, &order);
    if (earlier && earlier->line != parser->line)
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
    if (!judge(parser, parser->ship, &written))
        return false;
    order.move = written.move;
    if (!earlier)
        return ft_parser_add(parser, order);
    ShipOrders *orders = ft_parser_orders(parser);
    orders->items[INDEX_IN(*orders, earlier)].move = order.move;
    return true;
}

static bool take_point_on_ship(Parser *parser, Point *point)
{
    int number;
    Move move;
    if (!names_take(parser->arena, parser->ships, "ship", &parser->words, &number, &parser->error))
        return false;
    const Ship *ship = &parser->battle->ships.items[number];
    if (ship->status != SHIP_ACTIVE)
        return parser_fail(parser, "%s is %s", ship->name, FT_STATUS_NAMES[ship->status]);
    if (!ft_take_move(parser, ship, &move))
        return false;
    *point = ft_move_end(ship, move).at;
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
    if (words_take(words, "at")) {
        if (first < 0 || !words_take_number(words, &second) || second < 1 || second > 12)
            return parser_fail(parser, "after a distance, \"at\" takes a clock direction from 1 to "
                                       "12, where 12 is dead ahead");
        *point = point_toward(parser->ship->at, clock_turn(parser->ship->course, second), first);
        return true;
    }
    if (!words_take_thousandths(words, &second) || abs(second) > DEEP_SPACE * MU)
        return parser_fail(parser, FORMS);
    *point = (Point){first, second};
    return true;
}
