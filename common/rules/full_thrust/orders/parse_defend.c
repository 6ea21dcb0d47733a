// Orders for point defence.
#include "rules/full_thrust/orders/parser.h"

#include "base/spelling.h"

// Adds up to `most` mounts that no earlier order has claimed.
static void add_spare(Parser *parser, Order *order, bool beams_too, int most)
{
    const Ship *ship = parser->ship;
    FOR_EACH (const System, system, ship->design.systems) {
        int mount = INDEX_IN(ship->design.systems, system);
        bool claimed = ft_find_order(parser->orders, ft_parser_ship(parser), ORDER_DEFEND, mount);
        FOR_EACH (const int, listed, order->mounts)
            claimed |= *listed == mount;
        if (most > 0 && !claimed && ft_system_ready(system, parser->battle->turn) &&
            (beams_too ? ft_is_point_defence(system) : ft_is_dedicated_defence(system))) {
            *APPEND(parser->arena, order->mounts) = mount;
            most--;
        }
    }
}

static bool take_defences(Parser *parser, Order *order)
{
    Words *words = &parser->words;
    int wanted;
    if (words_done(words)) {
        add_spare(parser, order, false, MOST_SYSTEMS);
    } else if (!ft_expect_word(parser, "with", "defend T1 with PDS1 B3")) {
        return false;
    } else if (words_take(words, "all")) {
        add_spare(parser, order, !words_take(words, "pds"), MOST_SYSTEMS);
    } else if (words_take_number(words, &wanted)) {
        if (!ft_expect_word(parser, "pds", "defend T1 with 2 PDS"))
            return false;
        add_spare(parser, order, false, wanted);
        // An early order makes do with what is left by then.
        if (order->mounts.count < wanted && parser->source != SOURCE_PART && !parser->for_all)
            return parser_fail(parser, "%s has only %d PDS free", parser->ship->name,
                               order->mounts.count);
    } else if (!ft_parser_sees_system(parser) && words_take(words, "pds")) {
        if (!words_done(words))
            return parser_fail(parser, "%s has no PDS%s", parser->ship->name,
                               words_first(parser->arena, words));
        add_spare(parser, order, false, MOST_SYSTEMS);
    }
    words_take(words, "and");
    return words_done(words) ||
           ft_take_mounts(parser, ft_is_point_defence, "PDS or class-1 beam", ";", &order->mounts);
}

static bool explain_unable(Parser *parser, const System *system, const Threat *threat)
{
    const char *ship = parser->ship->name;
    const char *name = ft_threat_name(parser->arena, parser->battle, threat);
    if (!ft_in_control(parser->ship))
        return parser_fail(parser, "%s has lost its bridge, and its defences with it", ship);
    if (!ft_is_dedicated_defence(system) && threat->load == LOAD_PLASMA)
        return parser_fail(parser, "%s is a plasma bolt, which beams cannot touch", name);
    if (!ft_is_dedicated_defence(system))
        return parser_fail(parser, "%s does not threaten %s, and a beam defends only its own ship",
                           name, ship);
    if (parser->ship->warming_up ||
        !ft_count_ready(parser->ship, SYSTEM_ADFC, parser->battle->turn))
        return parser_fail(parser,
                           "%s does not threaten %s, which has no ADFC in use to cover a friend",
                           name, ship);
    return parser_fail(
        parser,
        "%s does not threaten %s, and each ADFC covers just one threatened friend within %d mu",
        name, ship, ADFC_REACH);
}

// Judges the new order after the earlier ones, since they share the ship's ADFCs.
static bool check_ship(Parser *parser, const Order *order, Threats threats, const Threat *threat)
{
    const Battle *battle = parser->battle;
    Numbers covered = {0};
    FOR_EACH (const Order, earlier, *ft_parser_orders(parser))
        FOR_EACH (const int, mount, earlier->mounts)
            ft_can_engage(parser->arena, battle, parser->ship, ft_parser_system(parser, *mount),
                          &threats.items[ft_find_threat(battle, threats, earlier->threat)],
                          &covered);
    FOR_EACH (const int, mount, order->mounts) {
        const System *system = ft_parser_system(parser, *mount);
        if (!ft_expect_ready(parser, *mount))
            return false;
        if (!ft_can_engage(parser->arena, battle, parser->ship, system, threat, &covered))
            return explain_unable(parser, system, threat);
    }
    return true;
}

static bool check_group(Parser *parser, const Threat *threat)
{
    return ft_group_can_engage(parser->battle, parser->group, threat) ||
           parser_fail(
               parser,
               "%s cannot engage %s: a group must be within 6 mu of a marker or counter, have "
               "endurance left and no other fight this turn, and attack and torpedo fighters do "
               "not "
               "chase missiles",
               ft_group_name(parser->arena, parser->battle, parser->group),
               ft_threat_name(parser->arena, parser->battle, threat));
}

static bool take_threat_name(Parser *parser, ThreatName *name)
{
    words_take(&parser->words, "against");
    *name = (ThreatName){.group = NONE};
    int carrier = ft_take_carrier(parser, &parser->words);
    if (carrier != NONE)
        return ft_take_bay_number(parser, &parser->words, carrier, &name->group);
    return ft_take_marker_name(&parser->words, name) ||
           parser_fail(parser,
                       "name the threat, as in \"defend T1\", \"defend M1\" or \"defend Hive/2\"");
}

bool ft_parse_defend(Parser *parser)
{
    Arena *arena = parser->arena;
    const Battle *battle = parser->battle;
    Order order = {.kind = ORDER_DEFEND};
    Words named = parser->words;
    if (!take_threat_name(parser, &order.threat))
        return false;
    named.end = parser->words.next;
    if (parser->group ? !ft_expect_end(parser) : !take_defences(parser, &order))
        return false;
    if (!parser->group && order.mounts.count == 0)
        return parser->for_all || parser_fail(parser, "%s has no PDS free", parser->ship->name);
    if (!ft_parser_can_check(parser, WINDOW_DEFEND))
        return ft_parser_add(parser, order);

    Threats threats = parser->threats;
    int found = ft_find_threat(battle, threats, order.threat);
    if (found == NONE) {
        Texts names = {0};
        FOR_EACH (const Threat, threat, threats)
            *APPEND(arena, names) = ft_threat_name(arena, battle, threat);
        words_take(&named, "against");
        return parser_fail(parser, "there is no threat \"%s\"%s", words_rest(arena, &named),
                           spelling_hint(arena, "", names));
    }
    // "all: defend T1" means every one that can.
    const Threat *threat = &threats.items[found];
    bool able =
        parser->group ? check_group(parser, threat) : check_ship(parser, &order, threats, threat);
    return able ? ft_parser_add(parser, order) : parser->for_all;
}
