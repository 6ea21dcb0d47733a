// Orders for fighter groups.
#include "rules/full_thrust/orders/parser.h"

#include "base/spelling.h"
#include "rules/full_thrust/play/fighters.h"

static const char *own_name(const Parser *parser)
{
    return ft_group_name(parser->arena, parser->battle, parser->group);
}

// A group that cannot act is passed over by "Ark/*", and is a fault when it is named.
static bool add_if(Parser *parser, bool able, Order order)
{
    return able ? ft_parser_add(parser, order) : parser->for_all;
}

static bool can_manoeuvre(Parser *parser)
{
    const Group *group = parser->group;
    if (group->count == 0)
        return parser_fail(parser, "%s is not flying", own_name(parser));
    if (group->pinned)
        return parser_fail(parser, "%s was transmitted, and makes no move this turn",
                           own_name(parser));
    return group->endurance > 0 ||
           parser_fail(parser, "%s has no endurance left", own_name(parser));
}

static bool parse_move(Parser *parser)
{
    bool secondary = parser->battle->window == WINDOW_ALLOCATE;
    Order order = {.kind = secondary ? ORDER_SECONDARY_MOVE : ORDER_FLY};
    if (!ft_parser_in_window(parser, ft_order_window(order.kind)) ||
        !ft_expect_word(parser, "to", "move to 30,22") || !ft_take_point(parser, &order.point) ||
        !ft_expect_end(parser))
        return false;
    return add_if(parser, !ft_parser_can_check(parser, WINDOW_ALLOCATE) || can_manoeuvre(parser),
                  order);
}

static bool check_mission(Parser *parser, Mission mission, Target target)
{
    const Battle *battle = parser->battle;
    if ((target.group != NONE) != (mission == MISSION_INTERCEPT))
        return parser_fail(
            parser,
            "a group is told to \"intercept\" a group, and to \"strike\" or \"screen\" a ship");
    if (target.group != NONE)
        return ft_hostile(battle, parser->seat, battle->groups.items[target.group].seat) ||
               parser_fail(parser, "that group is on your own side");
    const Ship *ship = &battle->ships.items[target.ship];
    if (ship->status != SHIP_ACTIVE)
        return parser_fail(parser, "%s is %s", ship->name, FT_STATUS_NAMES[ship->status]);
    if (ft_hostile(battle, parser->seat, ship->seat) != (mission == MISSION_STRIKE))
        return parser_fail(parser, "%s is %s", ship->name,
                           mission == MISSION_STRIKE ? "on your own side" : "an enemy");
    return true;
}

static bool can_strike(Parser *parser)
{
    return ft_can_strike(parser->battle, parser->group) ||
           parser_fail(parser,
                       parser->group->torpedoes_spent
                           ? "%s has spent its torpedoes"
                           : "%s are interceptors, which cannot attack ships",
                       own_name(parser));
}

static bool parse_mission(Parser *parser, Mission mission)
{
    Order order = {.kind = ORDER_MISSION, .mission = mission};
    if (!ft_parser_in_window(parser, WINDOW_PLOT))
        return false;
    if (mission != MISSION_LAND && mission != MISSION_NONE) {
        Target *target = APPEND(parser->arena, order.targets);
        if (!ft_take_ship_or_group(parser, target) || !check_mission(parser, mission, *target))
            return false;
    }
    bool able = mission == MISSION_STRIKE
                    ? can_strike(parser)
                    : mission != MISSION_LAND || ft_bay_is_open(parser->battle, parser->group) ||
                          parser_fail(parser, "%s has no working bay to land in", own_name(parser));
    return ft_expect_end(parser) && add_if(parser, able, order);
}

static bool check_attack(Parser *parser, Targets targets)
{
    Arena *arena = parser->arena;
    const Battle *battle = parser->battle;
    Group group = *parser->group;
    if (!ft_group_may_attack(&group))
        return parser_fail(parser, "%s cannot attack: it %s", own_name(parser),
                           !group.count    ? "is not flying"
                           : group.unready ? "was transmitted this turn"
                                           : "has no endurance left");
    const Order *move = ft_find_group_order(parser->orders, INDEX_IN(battle->groups, parser->group),
                                            ORDER_SECONDARY_MOVE);
    if (move)
        group.at = ft_flight_end(group.at, move->point, SECONDARY_MOVE);
    Targets near = ft_group_targets(arena, battle, &group, FIGHTER_REACH);
    FOR_EACH (const Target, wanted, targets)
        FOR_EACH (const Target, target, near)
            if (wanted->ship == NEAREST ||
                (wanted->ship == target->ship && wanted->group == target->group))
                return true;
    if (targets.items[0].ship >= 0 && !can_strike(parser))
        return false;
    return parser_fail(parser,
                       "that is not within %d mu of %s; write a secondary \"move to\" first",
                       FIGHTER_REACH, own_name(parser));
}

static bool parse_attack(Parser *parser)
{
    Order order = {.kind = ORDER_ATTACK};
    return ft_parser_in_window(parser, WINDOW_ALLOCATE) &&
           ft_take_targets(parser, WINDOW_ALLOCATE, AT_SHIPS_OR_GROUPS, &order.targets) &&
           add_if(parser,
                  !ft_parser_can_check(parser, WINDOW_ALLOCATE) ||
                      check_attack(parser, order.targets),
                  order);
}

static bool parse_hold(Parser *parser)
{
    Window now = parser->battle->window;
    bool fire = words_take(&parser->words, "fire") || now == WINDOW_ALLOCATE;
    if (!fire && now == WINDOW_PLOT && words_done(&parser->words))
        return parse_mission(parser, MISSION_NONE);
    words_take_one_of(&parser->words, texts_of((const char *const[]){"defence", "defense", NULL}));
    Order order = {.kind = fire ? ORDER_ATTACK : ORDER_HOLD_DEFENCE};
    return ft_expect_end(parser) && ft_parser_in_window(parser, ft_order_window(order.kind)) &&
           ft_parser_add(parser, order);
}

static bool parse_screen(Parser *parser)
{
    return parse_mission(parser, MISSION_SCREEN);
}

static bool parse_strike(Parser *parser)
{
    return parse_mission(parser, MISSION_STRIKE);
}

static bool parse_intercept(Parser *parser)
{
    return parse_mission(parser, MISSION_INTERCEPT);
}

static bool parse_land(Parser *parser)
{
    return parse_mission(parser, MISSION_LAND);
}

static const Verb VERBS[] = {
    {"hold", NONE, FT_FIRST_REVISION, parse_hold},
    {"screen", NONE, FT_FIRST_REVISION, parse_screen},
    {"strike", NONE, FT_FIRST_REVISION, parse_strike},
    {"intercept", NONE, FT_FIRST_REVISION, parse_intercept},
    {"land", NONE, FT_FIRST_REVISION, parse_land},
    {"move", NONE, FT_FIRST_REVISION, parse_move},
    {"attack", NONE, FT_FIRST_REVISION, parse_attack},
    {"defend", WINDOW_DEFEND, FT_FIRST_REVISION, ft_parse_defend},
    {0},
};

bool ft_parse_group_order(Parser *parser)
{
    const Verb *verb = ft_take_verb(parser, VERBS);
    if (verb)
        return ft_parse_verb(parser, verb);
    const char *typed = words_first(parser->arena, &parser->words);
    return parser_fail(
        parser, "\"%s\" is not an order for a group%s", typed,
        spelling_hint(parser->arena, typed, ft_verb_words(parser, VERBS, (Texts){0})));
}
