// Naming a counter's target.
#include "rules/full_thrust/orders/parser.h"

#include "base/spelling.h"

bool ft_add_aim(Parser *parser, int mount)
{
    Order aim = ft_order_for(parser, ORDER_AIM, mount);
    return ft_parser_in_window(parser, WINDOW_ALLOCATE) &&
           ft_take_targets(parser, WINDOW_ALLOCATE, AT_SHIPS, &aim.targets) &&
           ft_parser_add(parser, aim);
}

bool ft_expect_counter_from(Parser *parser, int mount)
{
    const Battle *battle = parser->battle;
    int ship = ft_parser_ship(parser);
    bool found = ft_find_order(parser->orders, ship, ORDER_TRANSMIT, mount);
    FOR_EACH (const Marker, marker, battle->markers)
        found |= ft_markers_in_play(battle) && marker->is_counter && marker->ship == ship &&
                 marker->seat == parser->seat && marker->system == mount;
    return found || parser_fail(parser, "%s sends no counter this turn",
                                ft_parser_system(parser, mount)->id);
}

bool ft_parse_aim(Parser *parser)
{
    int mount;
    return ft_take_transmitter(parser, &mount) && ft_expect_counter_from(parser, mount) &&
           ft_expect_word(parser, "at", "aim MT1 at Brigand") && ft_add_aim(parser, mount);
}

static bool check_attack(Parser *parser, ThreatName name, Targets targets)
{
    const Battle *battle = parser->battle;
    const Marker *counter = ft_find_marker(battle, name);
    if (!counter || counter->seat != parser->seat) {
        Texts own = {0};
        FOR_EACH (const Marker, marker, battle->markers)
            if (marker->is_counter && marker->seat == parser->seat)
                *APPEND(parser->arena, own) = ft_marker_name(parser->arena, marker);
        return parser_fail(parser, "you have no counter T%d%s", name.number,
                           spelling_hint(parser->arena, "", own));
    }
    FOR_EACH (const Target, target, targets) {
        const Ship *ship = target->ship == NEAREST ? NULL : &battle->ships.items[target->ship];
        if (!ship || (ship->status == SHIP_ACTIVE &&
                      ft_within(counter->at, ship->at, ft_target_reach(battle))))
            return true;
    }
    const Ship *ship = &battle->ships.items[targets.items[0].ship];
    if (ship->status != SHIP_ACTIVE)
        return parser_fail(parser, "%s is %s", ship->name, FT_STATUS_NAMES[ship->status]);
    return parser_fail(parser, "%s is %s mu from T%d, and a counter reaches %d", ship->name,
                       length_rounded_text(parser->arena, distance_between(counter->at, ship->at)),
                       name.number, ft_target_reach(battle));
}

bool ft_parse_attack(Parser *parser, Words unit)
{
    ThreatName name;
    ft_take_marker_name(&unit, &name);
    CounterOrder order = {parser->line, parser->seat, name.number};
    if (!name.is_counter)
        return parser_fail(parser, "a launched salvo takes the nearest enemy ship and a bolt takes "
                                   "everything near it: their owner has no say");
    if (!ft_take_targets(parser, WINDOW_ALLOCATE, AT_SHIPS, &order.targets) ||
        (ft_parser_can_check(parser, WINDOW_ALLOCATE) &&
         !check_attack(parser, name, order.targets)))
        return false;
    FOR_EACH (const CounterOrder, earlier, parser->orders->counters)
        if (earlier->seat == order.seat && earlier->number == order.number)
            return parser_fail(parser, "T%d already has an order above; keep one", order.number);
    *APPEND(parser->arena, parser->orders->counters) = order;
    return true;
}
