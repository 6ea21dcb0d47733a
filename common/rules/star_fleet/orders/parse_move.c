// A ship's course: `move 4 TR 3 SL`, `move 6A, 1B` and `TR on 12`.
#include "rules/star_fleet/orders/parse_local.h"

#include "rules/star_fleet/play/movement.h"

typedef struct {
    Numbers steps;
    int facing; // After them.
} Path;

static bool extend(Parser *parser, Path *path, Manoeuvre manoeuvre, int hexes)
{
    if (path->steps.count + hexes > LONGEST_PATH)
        return parser_fail(parser,
                           "this path is far longer than the %d hexes that a ship can move (C2.1)",
                           TOP_SPEED);
    for (; hexes > 0; hexes--) {
        *APPEND(parser->arena, path->steps) = manoeuvre;
        path->facing = sf_position_after((Position){.facing = path->facing}, manoeuvre).facing;
    }
    return true;
}

static bool extend_toward(Parser *parser, Path *path, int direction, int hexes)
{
    int turns = facing_turn(direction, -path->facing);
    if (turns == 0 || hexes == 0)
        return extend(parser, path, AHEAD, hexes);
    if (turns != 1 && turns != FACINGS - 1)
        return parser_fail(
            parser,
            "a ship turns 60 degrees at a time, so it cannot go from %c straight to %c (C3.1)",
            'A' + path->facing, 'A' + direction);
    return extend(parser, path, turns == 1 ? TURN_RIGHT : TURN_LEFT, 1) &&
           extend(parser, path, AHEAD, hexes - 1);
}

static bool take_leg(Parser *parser, Path *path)
{
    static const char *const DIRECTIONS[] = {"a", "b", "c", "d", "e", "f", NULL};
    static const char *const MANOEUVRE_WORDS[] = {"fd", "tl", "tr", "sl", "sr", NULL};
    Words *words = &parser->words;
    int hexes;
    if (words_take_number(words, &hexes)) {
        int direction = words_take_one_of(words, texts_of(DIRECTIONS));
        (void)TAKE_ANY(parser, "fd", "hexes", "hex");
        return extend_toward(parser, path, direction == NONE ? path->facing : direction, hexes);
    }
    int manoeuvre = words_take_one_of(words, texts_of(MANOEUVRE_WORDS));
    if (manoeuvre != NONE)
        return extend(parser, path, manoeuvre, 1);
    if (TAKE_ANY(parser, "on", "when"))
        return parser_fail(
            parser,
            "a move starts at once; to time a turn, write \"TR on 12\" or \"TR when range <= 8\"");
    return TAKE_ANY(parser, "then", "straight", "ahead") ||
           parser_fail(parser,
                       "\"%s\" is no part of a move; expected a number of hexes, TL, TR, SL or SR",
                       words_first(parser->arena, words));
}

bool sf_parse_move(Parser *parser, Order *order)
{
    Path path = {.facing = parser->ship->counter.at.facing};
    while (!words_done(&parser->words))
        if (!take_leg(parser, &path))
            return false;
    order->steps = path.steps;
    return sf_add_order(parser, order);
}

bool sf_parse_turn(Parser *parser, Order *order)
{
    if (words_next_is(&parser->words, TOKEN_NUMBER))
        return parser_fail(parser, "write \"move %s 3\" for a path, or \"%s on 3\" for an impulse",
                           SF_MANOEUVRE_NAMES[order->amount], SF_MANOEUVRE_NAMES[order->amount]);
    return sf_take_clauses(parser, order, NULL) && sf_add_order(parser, order);
}
