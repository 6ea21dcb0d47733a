// A ship's plot, apart from its move and its transmitters.
#include "rules/full_thrust/orders/parser.h"

#include "rules/full_thrust/play/ordnance.h"

static bool take_enemy(Parser *parser, Order *order)
{
    int number;
    if (!ft_take_ship(parser, &number))
        return false;
    const Ship *ship = &parser->battle->ships.items[number];
    *APPEND(parser->arena, order->targets) = SHIP_TARGET(number);
    if (!ft_hostile(parser->battle, parser->seat, ship->seat))
        return parser_fail(parser, "%s is on your own side", ship->name);
    return ship->status == SHIP_ACTIVE ||
           parser_fail(parser, "%s is %s", ship->name, FT_STATUS_NAMES[ship->status]);
}

bool ft_parse_ram(Parser *parser)
{
    Order order = {.kind = ORDER_RAM};
    if (parser->ship->design.installation)
        return parser_fail(parser, "an installation cannot ram");
    return take_enemy(parser, &order) && ft_expect_end(parser) && ft_parser_add(parser, order);
}

bool ft_parse_board(Parser *parser)
{
    Order order = {.kind = ORDER_BOARD,
                   .load = {LOAD_BOARDERS, larger(1, ft_boarding_factors(parser->ship))}};
    if (!take_enemy(parser, &order))
        return false;
    if (words_take(&parser->words, "with") &&
        (!words_take_number(&parser->words, &order.load.amount) || order.load.amount < 1))
        return parser_fail(parser, "say how many factors, as in \"board Brigand with 4\"");
    words_take(&parser->words, "factors");
    return ft_expect_end(parser) && ft_parser_add(parser, order);
}

bool ft_parse_ftl(Parser *parser)
{
    const Ship *ship = parser->ship;
    Order order = {.kind = words_take(&parser->words, "abort") ? ORDER_ABORT_FTL : ORDER_FTL};
    if (order.kind == ORDER_ABORT_FTL && !ship->warming_up)
        return parser_fail(parser, "%s's FTL drive is not warming up", ship->name);
    if (!ft_count_ready(ship, SYSTEM_FTL, parser->battle->turn))
        return parser_fail(parser, "%s has no working FTL drive", ship->name);
    return ft_expect_end(parser) && ft_parser_add(parser, order);
}

bool ft_parse_surrender(Parser *parser)
{
    return ft_expect_end(parser) && ft_parser_add(parser, (Order){.kind = ORDER_SURRENDER});
}

static bool is_minelayer(const System *system)
{
    return system->kind == SYSTEM_MINELAYER;
}

bool ft_parse_lay(Parser *parser)
{
    int mount;
    if (!ft_take_system(parser, parser->ship, is_minelayer, "minelayer", &mount))
        return false;
    Order order = ft_order_for(parser, ORDER_LAY, mount);
    if (words_take(&parser->words, "after") &&
        (!words_take_thousandths(&parser->words, &order.distance) || order.distance < 0))
        return parser_fail(parser, "say how many mu along the path, as in \"lay ML1 after 3\"");
    words_take(&parser->words, "mu");
    return ft_expect_end(parser) && ft_expect_ready(parser, mount) && ft_parser_add(parser, order);
}

bool ft_parse_sweep(Parser *parser)
{
    if (!ft_count_ready(parser->ship, SYSTEM_MINESWEEPER, parser->battle->turn))
        return parser_fail(parser, "%s has no working minesweeper", parser->ship->name);
    return ft_expect_end(parser) && ft_parser_add(parser, (Order){.kind = ORDER_SWEEP});
}

static bool is_launcher_or_bay(const System *system)
{
    return ft_is_launcher(system) || system->kind == SYSTEM_FIGHTER_BAY;
}

static bool add_launch(Parser *parser, int mount, const Order *aimed)
{
    const System *system = ft_parser_system(parser, mount);
    bool is_bay = system->kind == SYSTEM_FIGHTER_BAY;
    Order order = ft_order_for(parser, is_bay ? ORDER_LAUNCH_FIGHTERS : ORDER_LAUNCH, mount);
    if (is_bay)
        return aimed ? parser_fail(parser, "fighters are launched beside their ship; then tell the "
                                           "group to \"move to\" a point")
                     : ft_parser_add(parser, order);
    if (!aimed)
        return ft_expect_word(parser, "to", "launch SML1 to 30,22");
    order.point = aimed->point;
    order.extended = aimed->extended;
    return ft_expect_ready(parser, mount) &&
           ft_expect_reach(parser, system, ft_marker_range(system, order.extended), order.point) &&
           ft_parser_add(parser, order);
}

bool ft_parse_launch(Parser *parser)
{
    Order order = {.extended = words_take(&parser->words, "extended")};
    do {
        if (!ft_take_system(parser, parser->ship, is_launcher_or_bay, "launcher or fighter bay",
                            APPEND(parser->arena, order.mounts)))
            return false;
        order.extended |= words_take(&parser->words, "extended");
        words_take(&parser->words, "and");
    } while (ft_parser_sees_system(parser));
    bool aimed = !words_done(&parser->words);
    if (aimed && (!ft_expect_word(parser, "to", "launch SML1 to 30,22") ||
                  !ft_take_point(parser, &order.point)))
        return false;
    order.extended |= words_take(&parser->words, "extended");
    if (!ft_expect_end(parser))
        return false;
    FOR_EACH (const int, mount, order.mounts)
        if (!add_launch(parser, *mount, aimed ? &order : NULL))
            return false;
    return true;
}
