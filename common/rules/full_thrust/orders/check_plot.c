// Finding orders that are each legal, but not together. They are checked once the whole plot is
// read, so that the order of the lines matters only for which one is blamed.
#include "rules/full_thrust/orders/parser.h"

#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/ordnance.h"

// What some of a ship's orders add up to.
typedef struct {
    int of_kind[ORDER_KIND_COUNT];
    int transmitters, actions; // An action is anything plotted other than holding on.
    bool thrusts;
} Plot;

static Plot sum_up(UnitOrders orders)
{
    Plot plot = {0};
    FOR_EACH (const Order, order, orders) {
        bool thrusts = order->kind == ORDER_MOVE && ft_move_uses_thrust(&order->move);
        plot.of_kind[order->kind]++;
        plot.transmitters += ft_uses_transmitter(order->kind);
        plot.actions += order->kind == ORDER_MOVE ? thrusts : order->kind <= ORDER_SMITE;
        plot.thrusts |= thrusts;
    }
    return plot;
}

static bool check_state(Parser *parser, const Plot *plot, bool aborts)
{
    const Ship *ship = parser->ship;
    const int *of_kind = plot->of_kind;
    if (of_kind[ORDER_SURRENDER])
        return plot->actions == 1 ||
               parser_fail(parser, "a ship that surrenders does nothing else");
    if (!ft_in_control(ship) && plot->actions > 0)
        return parser_fail(
            parser, "%s has lost its bridge: it holds its course, and cannot launch or transmit",
            ship->name);
    bool attacks = of_kind[ORDER_LAUNCH] || of_kind[ORDER_RAM] || of_kind[ORDER_BOARD];
    if ((of_kind[ORDER_FTL] || (ship->warming_up && !aborts)) &&
        (plot->thrusts || attacks || plot->transmitters))
        return parser_fail(
            parser, "%s is warming up its FTL drive, and cannot thrust, attack or transmit%s",
            ship->name, ship->warming_up ? " unless it is told \"ftl abort\"" : "");
    if (of_kind[ORDER_SWEEP] && of_kind[ORDER_LAUNCH])
        return parser_fail(parser, "a ship that sweeps mines makes no attack that turn");
    if (of_kind[ORDER_LAUNCH_FIGHTERS] && plot->thrusts)
        return parser_fail(parser,
                           "%s must hold its course and speed, using no thrust, to launch fighters",
                           ship->name);
    return true;
}

// Each transmitter takes a fire control to itself. One more serves all the launchers.
static bool check_fire_controls(Parser *parser, const Plot *plot)
{
    bool launches = plot->of_kind[ORDER_LAUNCH];
    int working = ft_count_ready(parser->ship, SYSTEM_FIRE_CONTROL, parser->battle->turn);
    if (plot->transmitters + launches <= working)
        return true;
    if (plot->transmitters == 0)
        return parser_fail(parser, "%s has no working fire control", parser->ship->name);
    return parser_fail(
        parser,
        "each use of a transmitter needs a fire control of its own (MT4)%s, and %s has %d working",
        launches ? ", launchers need another" : "", parser->ship->name, working);
}

static bool check_stores(Parser *parser, UnitOrders orders)
{
    Ship scratch = ft_copy_ship(parser->arena, parser->ship);
    if (!ft_spend_open_orders(parser->battle, &scratch, orders, &parser->error))
        return false;
    FOR_EACH (const Order, order, orders)
        if (order->kind == ORDER_LOAD &&
            !ft_spend_load(parser->battle, &scratch, order->mounts.items[0], order->load,
                           &parser->error))
            return false;
    return true;
}

static bool check_together(Parser *parser, UnitOrders orders)
{
    Plot plot = sum_up(orders);
    bool aborts = ft_find_order(parser->orders, ft_parser_ship(parser), ORDER_ABORT_FTL, NONE);
    return plot.actions == 0 ||
           (check_state(parser, &plot, aborts) && check_fire_controls(parser, &plot) &&
            (plot.actions == plot.thrusts || check_stores(parser, orders)));
}

// True if the group is launched this turn. With `or_sent`, an open transmission counts too.
static bool takes_off(const Parser *parser, const Group *group, bool or_sent)
{
    // A bay's spare names are used in order: first by each transmission, then by the launch.
    int names_before = 0;
    for (const Group *other = parser->battle->groups.items; other < group; other++)
        names_before += other->ship == group->ship && other->bay == group->bay && other->count == 0;
    FOR_EACH (const Order, order, parser->orders->ships[group->ship])
        if (order->kind == ORDER_SEND && order->load.kind == LOAD_FIGHTERS &&
            order->load.source == group->bay && names_before-- == 0)
            return or_sent;
    return names_before == 0 &&
           ft_find_order(parser->orders, group->ship, ORDER_LAUNCH_FIGHTERS, group->bay);
}

// Whether the group is told to land, now or from before, and could reach its carrier this turn.
static bool would_land(const Parser *parser, const Group *group)
{
    const Battle *battle = parser->battle;
    int number = INDEX_IN(battle->groups, group);
    const Order *order = ft_find_group_order(parser->orders, number, ORDER_MISSION);
    return group->count > 0 && (order ? order->mission : group->mission) == MISSION_LAND &&
           ft_bay_is_open(battle, group) &&
           !ft_find_group_order(parser->orders, number, ORDER_FLY) &&
           !ft_group_is_transmitted(battle, parser->orders, number) &&
           ft_within(group->at, ft_straight_on(battle, parser->ship).at,
                     ft_group_range(battle, group));
}

static bool check_deck(Parser *parser, const Order *order)
{
    int ship = ft_parser_ship(parser);
    if (order->kind == ORDER_LOAD && order->load.kind == LOAD_FIGHTERS &&
        ft_find_order(parser->orders, ship, ORDER_LAUNCH_FIGHTERS, order->load.source))
        return parser_fail(parser, "a bay cannot both launch and hide fighters, since those "
                                   "launched would give the load away");
    if (order->kind != ORDER_MOVE || parser->source != SOURCE_TYPED ||
        !ft_move_uses_thrust(&order->move))
        return true;
    FOR_EACH (const Group, group, parser->battle->groups)
        if (group->ship == ship && would_land(parser, group))
            return parser_fail(
                parser,
                "%s must hold its course and speed, using no thrust, while %s is told to land",
                parser->ship->name, ft_group_name(parser->arena, parser->battle, group));
    return true;
}

static bool check_alone(Parser *parser, const Order *order)
{
    const Battle *battle = parser->battle;
    int ship = ft_parser_ship(parser);
    int mount = order->mounts.count ? order->mounts.items[0] : NONE;
    if (order->kind == ORDER_TRANSMIT && parser->source == SOURCE_TYPED &&
        !ft_find_order(parser->orders, ship, ORDER_LOAD, mount))
        return parser_fail(
            parser, "the counter has no load; write it as in \"transmit MT1 salvo 2 to 0,20\" or "
                    "\"transmit MT1 plasma 3 to 0,20\"");
    if ((order->kind == ORDER_LOAD || order->kind == ORDER_AIM) &&
        !ft_expect_counter_from(parser, mount))
        return false;
    if (order->kind == ORDER_LAY && order->distance > 0) {
        Position end = ft_move_end(battle, parser->ship, ft_planned_move(parser->orders, ship));
        if (order->distance > end.speed * MU + (battle->settings.vector ? MU / 2 : 0))
            return parser_fail(parser, "%s goes only %d mu this turn", parser->ship->name,
                               end.speed);
    }
    FOR_EACH (const Target, traveller, order->targets) {
        const Group *group =
            traveller->group == NONE ? NULL : &battle->groups.items[traveller->group];
        if (order->kind != ORDER_SMITE || parser->source != SOURCE_TYPED)
            continue;
        if (group && group->count == 0 && !takes_off(parser, group, false))
            return parser_fail(parser, "%s is not flying; launch it first",
                               ft_group_name(parser->arena, battle, group));
        if (!group && ft_move_uses_thrust(ft_planned_move(parser->orders, traveller->ship)))
            return parser_fail(parser, "a craft that a SMITE moves may not manoeuvre");
    }
    return true;
}

// The first order that cannot stand, or NULL.
static const Order *ship_fault(Parser *parser)
{
    UnitOrders orders = *ft_parser_orders(parser);
    FOR_EACH (const Order, order, orders)
        if (!check_alone(parser, order) || !check_deck(parser, order))
            return order;
    if (check_together(parser, orders))
        return NULL;
    for (orders.count = 1; check_together(parser, orders);)
        orders.count++;
    return &orders.items[orders.count - 1];
}

static bool check_flight(Parser *parser, const Order *order)
{
    const Battle *battle = parser->battle;
    const Group *group = parser->group;
    const char *name = ft_group_name(parser->arena, battle, group);
    if (ft_order_window(order->kind) != WINDOW_PLOT)
        return true;
    if (group->count == 0 && !takes_off(parser, group, true))
        return parser_fail(
            parser, "%s is not flying: launch it, or transmit it openly, to give it orders", name);
    bool transmitted =
        ft_group_is_transmitted(battle, parser->orders, INDEX_IN(battle->groups, group)) ||
        (group->count == 0 && !takes_off(parser, group, false));
    return order->kind != ORDER_FLY || !transmitted ||
           parser_fail(parser, "%s is being transmitted, and makes no move this turn", name);
}

static const Order *group_fault(Parser *parser)
{
    FOR_EACH (const Order, order, *ft_parser_orders(parser))
        if (!check_flight(parser, order))
            return order;
    return NULL;
}

// An order for several units is quietly left out for those that it does not suit.
static bool drop_order(Parser *parser, const Order *fault)
{
    UnitOrders *orders = ft_parser_orders(parser);
    if (fault && !(fault->general && (parser->group || fault->kind == ORDER_MOVE)))
        ft_reject_line(parser, fault->line);
    else if (fault)
        for (int i = INDEX_IN(*orders, fault), last = --orders->count; i < last; i++)
            orders->items[i] = orders->items[i + 1];
    return fault;
}

void ft_check_plot(Parser *parser)
{
    const Battle *battle = parser->battle;
    // Dropping one line can undo what another relied on.
    for (bool changed = true; changed;) {
        changed = false;
        parser->group = NULL;
        FOR_EACH (const Name, name, parser->roster.own_ships) {
            parser->ship = &battle->ships.items[name->number];
            while (drop_order(parser, ship_fault(parser)))
                changed = true;
        }
        FOR_EACH (const Group, group, battle->groups) {
            parser->group = group;
            while (group->seat == parser->seat && parser->source == SOURCE_TYPED &&
                   drop_order(parser, group_fault(parser)))
                changed = true;
        }
    }
}
