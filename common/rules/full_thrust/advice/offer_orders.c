// Every order that a unit might be given, apart from a ship's move, guns, defence and early orders.
#include "rules/full_thrust/advice/advise.h"

#include "rules/full_thrust/advice/offer.h"
#include "rules/full_thrust/play/fighters.h"
#include "rules/full_thrust/play/ordnance.h"

#define words(adviser, ...) text_format((adviser)->arena, __VA_ARGS__)

static void offer_launches(const Adviser *adviser, Value *list, const System *launcher)
{
    const char *slot = words(adviser, "use %s", launcher->id);
    bool bolt = ft_launches_plasma(launcher);
    ft_offer(adviser, list,
             (Offer){slot, bolt ? "Bolt" : "Salvo",
                     words(adviser, "launch %s to {point}", launcher->id), .mount = launcher,
                     .reach = ft_marker_range(launcher, false)});
    if (ft_uses_magazine(launcher))
        ft_offer(adviser, list,
                 (Offer){slot, "Extended-range salvo",
                         words(adviser, "launch %s extended to {point}", launcher->id),
                         .mount = launcher, .reach = ft_marker_range(launcher, true)});
}

static void offer_uses(const Adviser *adviser, Value *list, const System *system)
{
    const char *id = system->id;
    const char *slot = words(adviser, "use %s", id);
    if (ft_is_launcher(system))
        offer_launches(adviser, list, system);
    if (system->kind == SYSTEM_MINELAYER)
        ft_offer(adviser, list,
                 (Offer){slot, "Lay a mine", words(adviser, "lay %s after {amount}", id),
                         .most = ft_planned_position(adviser, adviser->ship).speed});
    if (system->kind != SYSTEM_TRANSMITTER)
        return;
    ft_offer_transmitter(adviser, list, system);
    ft_offer(adviser, list,
             ft_offer_of_targets(words(adviser, "aim %s", id), "Name its target now",
                                 words(adviser, "aim %s at {list}", id),
                                 ft_ship_choices(adviser, true)));
}

// Orders that bar a ship from thrusting. They are checked without the rest of the draft, so that
// they are still offered once the ship has a move, and a player who tries one learns why it fails.
static void offer_steady_actions(const Adviser *adviser, Value *list)
{
    Adviser alone = *adviser;
    alone.orders = ft_no_orders(adviser->arena, adviser->battle);
    FOR_EACH (const System, bay, adviser->ship->design.systems)
        if (bay->kind == SYSTEM_FIGHTER_BAY)
            ft_offer(&alone, list,
                     (Offer){words(adviser, "use %s", bay->id),
                             words(adviser, "Launch %s", bay->id),
                             words(adviser, "launch %s", bay->id)});
    ft_offer(&alone, list,
             adviser->ship->warming_up ? (Offer){"ftl", "Call off the jump", "ftl abort"}
                                       : (Offer){"ftl", "Warm up to jump", "ftl"});
    ft_offer(&alone, list, (Offer){"surrender", "Surrender", "surrender"});
}

static void offer_plot(const Adviser *adviser, Value *list)
{
    const Ship *ship = adviser->ship;
    FOR_EACH (const System, system, ship->design.systems)
        offer_uses(adviser, list, system);
    Texts enemies = ft_ship_choices(adviser, true);
    Offer boarding = ft_offer_of_one("board", "Board", "board {list} with {amount}", enemies);
    boarding.least = 1;
    boarding.most = ft_boarding_factors(ship);
    ft_offer(adviser, list, boarding);
    ft_offer(adviser, list, ft_offer_of_one("ram", "Ram", "ram {list}", enemies));
    ft_offer(adviser, list, (Offer){"sweep", "Sweep mines", "sweep"});
    offer_steady_actions(adviser, list);
}

void ft_offer_repairs(const Adviser *adviser, Value *list)
{
    // An early order may be for damage that is yet to come.
    bool early = adviser->battle->window == WINDOW_PLOT;
    FOR_EACH (const System, system, adviser->ship->design.systems) {
        const char *repair = words(adviser, "repair %s", system->id);
        if (early || ft_system_repairable(system))
            ft_offer(adviser, list,
                     (Offer){repair, words(adviser, "Repair %s", system->id),
                             words(adviser, "%s with {amount}", repair), 1, MOST_PARTIES});
        if (system->kind == SYSTEM_POWER_CORE && (early || system->lost))
            ft_offer(adviser, list, (Offer){"abandon", "Abandon ship", "abandon"});
    }
}

static void offer_group(const Adviser *adviser, Value *list)
{
    const Battle *battle = adviser->battle;
    bool plotting = battle->window == WINDOW_PLOT;
    ft_offer(adviser, list,
             (Offer){"flight", plotting ? "Fly to a point" : "Secondary move", "move to {point}",
                     .reach = plotting ? ft_group_range(battle, adviser->group) : SECONDARY_MOVE});
    ft_offer(adviser, list,
             ft_offer_of_one("flight", "Strike", "strike {list}", ft_ship_choices(adviser, true)));
    ft_offer(adviser, list,
             ft_offer_of_one("flight", "Intercept", "intercept {list}",
                             ft_with_enemy_groups(adviser, (Texts){0})));
    ft_offer(adviser, list,
             ft_offer_of_one("flight", "Screen", "screen {list}", ft_ship_choices(adviser, false)));
    ft_offer(adviser, list, (Offer){"flight", "Land", "land"});
    if (plotting)
        ft_offer(adviser, list, (Offer){"flight", "Stay put", "hold"});
    ft_offer(adviser, list,
             ft_offer_of_targets("attack", "Attack", "attack {list}",
                                 ft_with_enemy_groups(adviser, ft_ship_choices(adviser, true))));
    ft_offer(adviser, list, (Offer){"attack", "Hold back", "hold fire"});
    Texts threats = {0};
    FOR_EACH (const Threat, threat, adviser->threats)
        *APPEND(adviser->arena, threats) = ft_threat_name(adviser->arena, battle, threat);
    if (plotting)
        threats = ft_possible_markers(adviser);
    ft_offer(adviser, list, ft_offer_of_one("defend", "Go after", "defend {list}", threats));
}

void ft_advise_offers(const Adviser *adviser)
{
    Value *list = value_put(adviser->answer, "offers", VALUE_LIST);
    Window window = adviser->battle->window;
    if (adviser->seat == SPECTATOR)
        return;
    if (adviser->counter) {
        ft_offer(adviser, list,
                 ft_offer_of_targets("attack", "Attack", "attack {list}",
                                     ft_ship_choices(adviser, true)));
    } else if (adviser->group) {
        offer_group(adviser, list);
    } else if (window == WINDOW_PLOT) {
        offer_plot(adviser, list);
    } else {
        ft_offer_repairs(adviser, list);
    }
}
