// Every order that a unit might be given, but for a ship's move, guns and point defence.
#include "rules/full_thrust/offer.h"

#include "rules/full_thrust/fighters.h"
#include "rules/full_thrust/gunnery.h"
#include "rules/full_thrust/ordnance.h"

// Enough to choose from, without burying the choice.
enum { MOST_NAMED = 12 };

// A plot can only guess which markers there will be.
static const char *const FIRST_MARKERS[] = {"T1", "T2", "M1", "M2", NULL};

#define words(adviser, ...) text_format((adviser)->arena, __VA_ARGS__)

// Nearest first.
static Texts ship_names(const Adviser *adviser, bool hostile)
{
    const Battle *battle = adviser->battle;
    Point from = adviser->counter                          ? adviser->counter->at
                 : adviser->group && adviser->group->count ? adviser->group->at
                                                           : adviser->ship->at;
    Texts names = {0};
    while (names.count < MOST_NAMED) {
        const Ship *nearest = NULL;
        FOR_EACH (const Ship, ship, battle->ships)
            if (ft_in_action(ship) && ft_hostile(battle, adviser->seat, ship->seat) == hostile &&
                (!nearest ||
                 distance_squared(from, ship->at) < distance_squared(from, nearest->at)) &&
                texts_find(names, ship->name) == NONE)
                nearest = ship;
        if (!nearest)
            break;
        *APPEND(adviser->arena, names) = nearest->name;
    }
    return names;
}

static Texts with_enemy_groups(const Adviser *adviser, Texts names)
{
    FOR_EACH (const Group, group, adviser->battle->groups)
        if (ft_is_enemy_group(adviser->battle, adviser->seat, group))
            *APPEND(adviser->arena, names) = ft_group_name(adviser->arena, adviser->battle, group);
    return names;
}

static Texts enemies_or_nearest(const Adviser *adviser)
{
    Texts names = ship_names(adviser, true);
    *APPEND(adviser->arena, names) = "nearest";
    return names;
}

static void offer_launches(const Adviser *adviser, Value *list, const System *launcher)
{
    const char *slot = words(adviser, "use %s", launcher->id);
    bool bolt = launcher->kind == SYSTEM_PLASMA_LAUNCHER;
    ft_offer(adviser, list,
             (Offer){slot, bolt ? "Bolt" : "Salvo",
                     words(adviser, "launch %s to {point}", launcher->id), .mount = launcher,
                     .reach = ft_marker_range(launcher, false)});
    if (launcher->kind == SYSTEM_SALVO_LAUNCHER)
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
                                 ship_names(adviser, true)));
}

static Offer offer_of_mounts(const Adviser *adviser, bool (*fits)(const System *))
{
    Offer offer = {.between = " "};
    FOR_EACH (const System, system, adviser->ship->design.systems)
        if (fits(system) && ft_system_works(system))
            *APPEND(adviser->arena, offer.choices) = system->id;
    return offer;
}

static void offer_early_fire(const Adviser *adviser, Value *list)
{
    enum { NEAREST_FEW = 4 };
    Offer guns = offer_of_mounts(adviser, ft_is_gun);
    if (guns.choices.count == 0)
        return;
    ft_offer(
        adviser, list,
        ft_offer_of_targets("fire", "Fire all", "fire all at {list}", enemies_or_nearest(adviser)));
    ft_offer(adviser, list, (Offer){"fire", "Hold fire", "hold fire"});
    Texts enemies = ship_names(adviser, true);
    enemies.count = smaller(enemies.count, NEAREST_FEW);
    FOR_EACH (const char *, enemy, enemies) {
        guns.slot = words(adviser, "fire at %s", *enemy);
        guns.label = words(adviser, "Some at %s", *enemy);
        guns.order = words(adviser, "fire {list} at %s, else nearest", *enemy);
        ft_offer(adviser, list, guns);
    }
}

static void offer_early_defence(const Adviser *adviser, Value *list)
{
    Offer defences = offer_of_mounts(adviser, ft_is_point_defence);
    if (defences.choices.count == 0)
        return;
    ft_offer(adviser, list, (Offer){"defend", "Hold defence", "hold defence"});
    Texts threats = with_enemy_groups(adviser, texts_of(FIRST_MARKERS));
    FOR_EACH (const char *, threat, threats) {
        defences.slot = words(adviser, "defend %s", *threat);
        defences.label = words(adviser, "Against %s", *threat);
        defences.order = words(adviser, "%s with {list}", defences.slot);
        ft_offer(adviser, list, defences);
    }
}

// These bar a ship from thrusting. They are judged alone, so that they do not vanish once it has a
// move: a player who tries one is told why not.
static void offer_steady_deeds(const Adviser *adviser, Value *list)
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
    Texts enemies = ship_names(adviser, true);
    Offer boarding = ft_offer_of_one("board", "Board", "board {list} with {amount}", enemies);
    boarding.least = 1;
    boarding.most = ft_boarding_factors(ship);
    ft_offer(adviser, list, boarding);
    ft_offer(adviser, list, ft_offer_of_one("ram", "Ram", "ram {list}", enemies));
    ft_offer(adviser, list, (Offer){"sweep", "Sweep mines", "sweep"});
    offer_steady_deeds(adviser, list);
    offer_early_fire(adviser, list);
    offer_early_defence(adviser, list);
}

static void offer_repairs(const Adviser *adviser, Value *list)
{
    FOR_EACH (const System, system, adviser->ship->design.systems) {
        const char *repair = words(adviser, "repair %s", system->id);
        if (ft_system_repairable(system))
            ft_offer(adviser, list,
                     (Offer){repair, words(adviser, "Repair %s", system->id),
                             words(adviser, "%s with {amount}", repair), 1, MOST_PARTIES});
        if (system->kind == SYSTEM_POWER_CORE && system->lost)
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
             ft_offer_of_one("flight", "Strike", "strike {list}", ship_names(adviser, true)));
    ft_offer(adviser, list,
             ft_offer_of_one("flight", "Intercept", "intercept {list}",
                             with_enemy_groups(adviser, (Texts){0})));
    ft_offer(adviser, list,
             ft_offer_of_one("flight", "Screen", "screen {list}", ship_names(adviser, false)));
    ft_offer(adviser, list, (Offer){"flight", "Land", "land"});
    if (plotting)
        ft_offer(adviser, list, (Offer){"flight", "Stay put", "hold"});
    ft_offer(adviser, list,
             ft_offer_of_targets("attack", "Attack", "attack {list}",
                                 with_enemy_groups(adviser, ship_names(adviser, true))));
    ft_offer(adviser, list, (Offer){"attack", "Hold back", "hold fire"});
    Texts threats = {0};
    FOR_EACH (const Threat, threat, adviser->threats)
        *APPEND(adviser->arena, threats) = ft_threat_name(adviser->arena, battle, threat);
    if (plotting)
        threats = texts_of(FIRST_MARKERS);
    ft_offer(adviser, list, ft_offer_of_one("defend", "Go after", "defend {list}", threats));
}

void ft_advise_offers(const Adviser *adviser)
{
    Value *list = value_put(adviser->answer, "offers", VALUE_LIST);
    Window window = adviser->battle->window;
    if (adviser->seat == SPECTATOR)
        return;
    if (adviser->counter) {
        ft_offer(
            adviser, list,
            ft_offer_of_targets("attack", "Attack", "attack {list}", ship_names(adviser, true)));
    } else if (adviser->group) {
        offer_group(adviser, list);
    } else {
        if (window == WINDOW_PLOT)
            offer_plot(adviser, list);
        offer_repairs(adviser, list);
    }
}
