// Orders for guns and for repair parties.
#include "rules/full_thrust/orders/parser.h"

#include "rules/full_thrust/play/gunnery.h"

static bool explain_no_shot(Parser *parser, const Order *order, int mount)
{
    const Battle *battle = parser->battle;
    const System *gun = ft_parser_system(parser, mount);
    const Ship *ship = parser->ship;
    int controls = ft_count_ready(ship, SYSTEM_FIRE_CONTROL, battle->turn);
    if (!ft_may_attack(ship))
        return parser_fail(parser, "%s cannot fire: it %s", ship->name,
                           ship->sweeping         ? "is sweeping mines"
                           : ship->warming_up     ? "is warming up its FTL drive"
                           : ship->transmitted    ? "was transmitted this turn"
                           : ship->captor != NONE ? "has been captured"
                                                  : "has lost its bridge");
    bool bears = false;
    // Last to first, so that the complaint that stands is about the first choice.
    for (int i = order->targets.count - 1; i >= 0; i--) {
        int number = order->targets.items[i].ship;
        const Ship *target = number == NEAREST ? NULL : &battle->ships.items[number];
        if (!target)
            bears |= ft_gun_has_target(battle, ship, gun) ||
                     parser_fail(parser, "%s bears on no enemy ship", gun->id);
        else if (!ft_in_action(target))
            parser_fail(parser, "%s is %s", target->name,
                        target->captor != NONE ? "a prize" : FT_STATUS_NAMES[target->status]);
        else
            bears |= ft_expect_bearing(parser->arena, battle, ship, gun, ft_gun_range(gun),
                                       target->at, target->name, &parser->error);
    }
    if (!bears)
        return false;
    return parser_fail(parser,
                       "%s has no fire control left for %s: it has %d free this turn, and each "
                       "directs fire at one ship, or a needle at one system",
                       ship->name, gun->id, controls);
}

static bool check_fire(Parser *parser, const Order *order)
{
    Shots shots =
        ft_plan_shots(parser->arena, parser->battle, ft_parser_ship(parser), parser->orders, false);
    FOR_EACH (const int, mount, order->mounts) {
        bool planned = false;
        FOR_EACH (const Shot, shot, shots)
            planned |= shot->mount == *mount;
        if (!planned)
            return ft_expect_ready(parser, *mount) && explain_no_shot(parser, order, *mount);
    }
    return true;
}

bool ft_parse_fire(Parser *parser)
{
    Order order = {.kind = ORDER_FIRE};
    Words ahead = parser->words;
    bool all = words_take(&parser->words, "all") || words_take(&ahead, "at");
    if (!all && !ft_take_mounts(parser, ft_is_gun, "gun", "at", &order.mounts))
        return false;
    bool needle = false;
    FOR_EACH (const System, system, parser->ship->design.systems)
        needle |= all && ft_aims_at_systems(system);
    FOR_EACH (const int, mount, order.mounts)
        needle |= ft_aims_at_systems(ft_parser_system(parser, *mount));
    if (!ft_expect_word(parser, "at", "fire B1 B2 at Brigand") ||
        !ft_take_targets(parser, WINDOW_FIRE, needle ? AT_SYSTEMS : AT_SHIPS, &order.targets))
        return false;
    bool gives_way = parser->for_all && ft_parser_clash(parser, &order);
    return ft_parser_add(parser, order) &&
           (gives_way || !ft_parser_can_check(parser, WINDOW_FIRE) || check_fire(parser, &order));
}

static bool check_repair(Parser *parser, const Order *order)
{
    const System *system = ft_parser_system(parser, order->mounts.items[0]);
    if (!system->lost)
        return parser_fail(parser, "%s's %s is not damaged", parser->ship->name, system->id);
    if (!ft_system_repairable(system))
        return parser_fail(parser, "%s is lost for good, and cannot be repaired in battle",
                           system->id);
    int assigned = 0;
    FOR_EACH (const Order, repair, *ft_parser_orders(parser))
        assigned += repair->parties;
    int parties = ft_repair_parties(parser->ship);
    return assigned <= parties || parser_fail(parser, "that makes %d repair parties, and %s has %d",
                                              assigned, parser->ship->name, parties);
}

bool ft_parse_repair(Parser *parser)
{
    Order order = {.kind = ORDER_REPAIR};
    if (!ft_take_system(parser, parser->ship, NULL, "system", APPEND(parser->arena, order.mounts)))
        return false;
    int spare = ft_repair_parties(parser->ship);
    FOR_EACH (const Order, repair, *ft_parser_orders(parser))
        spare -= repair->parties;
    order.parties = larger(1, smaller(MOST_PARTIES, spare));
    if (words_take(&parser->words, "with")) {
        if (!words_take_number(&parser->words, &order.parties) || order.parties < 1 ||
            order.parties > MOST_PARTIES)
            return parser_fail(parser, "from 1 to %d parties may work on a system", MOST_PARTIES);
        words_take_one_of(&parser->words,
                          texts_of((const char *const[]){"party", "parties", NULL}));
    }
    return ft_expect_end(parser) && ft_parser_add(parser, order) &&
           (!ft_parser_can_check(parser, WINDOW_FIRE) || check_repair(parser, &order));
}

bool ft_parse_abandon(Parser *parser)
{
    const System *core = ft_first_system(parser->ship, SYSTEM_POWER_CORE);
    words_take(&parser->words, "ship");
    if (!core || (!core->lost && ft_parser_can_check(parser, WINDOW_FIRE)))
        return parser_fail(parser, "a ship is abandoned only when its power core has failed");
    return ft_expect_end(parser) && ft_parser_add(parser, (Order){.kind = ORDER_ABANDON});
}
