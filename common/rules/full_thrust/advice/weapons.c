// What a ship's mounts cover, what bears on each enemy, and what may meet each threat.
#include "rules/full_thrust/advice/advise.h"

#include "rules/full_thrust/odds/attacks.h"
#include "rules/full_thrust/odds/volley.h"
#include "rules/full_thrust/play/gunnery.h"

// The ranges at which a gun's dice, or the roll that it needs, change.
static void put_bands(Value *list, const System *gun)
{
    Point from = {0};
    for (int mu = 1; mu < ft_gun_range(gun); mu++) {
        GunDice near = ft_gun_dice(gun, from, (Point){mu * MU, 0});
        GunDice far = ft_gun_dice(gun, from, (Point){(mu + 1) * MU, 0});
        if (near.count != far.count || near.needed != far.needed)
            value_put_number(list, NULL, mu);
    }
}

// What each gun covers, from where the ship will be when it fires.
void ft_advise_arcs(const Adviser *adviser)
{
    Ship ship = *adviser->ship;
    Position end = ship.seat == adviser->seat ? ft_planned_position(adviser, adviser->ship)
                                              : ft_position(&ship);
    ship.inverted = end.inverted;
    Value *list = value_put(adviser->answer, "zones", VALUE_LIST);
    FOR_EACH (const System, gun, ship.design.systems) {
        if (!ft_is_gun(gun) || !ft_system_works(gun))
            continue;
        Value *zone = ft_put_zone(list, NULL, end.at, end.facing, ft_usable_arcs(&ship, gun),
                                  ft_gun_range(gun));
        put_bands(value_put(zone, "bands", VALUE_LIST), gun);
    }
}

static Value *put_shot(Value *list, const Ship *ship, int mount, const char *target)
{
    Value *object = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(object, "mount", ship->design.systems.items[mount].id);
    value_put_text(object, "target", target);
    return object;
}

static Shots planned_shots(const Adviser *adviser, const Ship *ship)
{
    return ft_plan_shots(adviser->arena, adviser->battle, INDEX_IN(adviser->battle->ships, ship),
                         &adviser->orders, false);
}

void ft_put_shots(const Adviser *adviser, const Ship *ship, Value *list)
{
    Shots shots = planned_shots(adviser, ship);
    FOR_EACH (const Shot, shot, shots) {
        const Ship *target = &adviser->battle->ships.items[shot->target.ship];
        Value *object = put_shot(list, ship, shot->mount, target->name);
        if (shot->target.system != NONE)
            value_put_text(object, "system", target->design.systems.items[shot->target.system].id);
    }
}

static void put_odds(const Adviser *adviser, Value *object, Numbers guns, const Ship *target)
{
    Arena *scratch = arena_new();
    VolleyOdds odds = ft_volley_odds(scratch, adviser->ship, guns, target);
    value_put_number(object, "damage", odds.damage);
    value_put_number(object, "hull", chances_at_least(odds.hull, 1));
    value_put_number(object, "kill", chances_at_least(odds.hull, target->hull));
    arena_free(scratch);
}

static void put_gun(Value *object, const Ship *ship, const System *gun, const Ship *target)
{
    value_put_text(object, "id", gun->id);
    value_put_truth(object, "one_shot", ft_is_one_shot(gun));
    GunDice dice = ft_gun_dice(gun, ship->at, target->at);
    if (dice.needed == NONE)
        value_put_number(object, "dice", dice.count);
    else
        value_put_number(object, "needs", dice.needed);
    if (!ft_aims_at_systems(gun))
        return;
    Value *systems = value_put(object, "systems", VALUE_LIST);
    FOR_EACH (const System, system, target->design.systems)
        if (!ft_is_core(system))
            value_put_text(systems, NULL, system->id);
}

// The odds are for the guns that are aimed at the target, or if none is, for all that bear on it.
static void put_target(const Adviser *adviser, Value *list, const Ship *target, Shots shots)
{
    const Battle *battle = adviser->battle;
    const Ship *ship = adviser->ship;
    Numbers bearing = {0};
    FOR_EACH (const System, gun, ship->design.systems)
        if (ft_is_gun(gun) && ft_system_ready(gun, battle->turn) &&
            ft_bears(battle, ship, gun, ft_gun_range(gun), target->at))
            *APPEND(adviser->arena, bearing) = INDEX_IN(ship->design.systems, gun);
    if (bearing.count == 0)
        return;
    Numbers aimed = {0};
    FOR_EACH (const Shot, shot, shots)
        if (shot->target.ship == INDEX_IN(battle->ships, target))
            *APPEND(adviser->arena, aimed) = shot->mount;
    Value *object = value_put(list, NULL, VALUE_OBJECT);
    value_put_text(object, "name", target->name);
    ft_put_length(object, "range", distance_between(ship->at, target->at));
    put_odds(adviser, value_put(object, "odds", VALUE_OBJECT), aimed.count ? aimed : bearing,
             target);
    Value *guns = value_put(object, "guns", VALUE_LIST);
    FOR_EACH (const int, mount, bearing)
        put_gun(value_put(guns, NULL, VALUE_OBJECT), ship, &ship->design.systems.items[*mount],
                target);
}

void ft_advise_guns(const Adviser *adviser)
{
    const Battle *battle = adviser->battle;
    const Ship *ship = adviser->ship;
    value_put_number(adviser->answer, "controls",
                     ft_count_ready(ship, SYSTEM_FIRE_CONTROL, battle->turn));
    Value *list = value_put(adviser->answer, "targets", VALUE_LIST);
    if (!ft_can_fire(battle, ship))
        return;
    Shots shots = planned_shots(adviser, ship);
    FOR_EACH (const Ship, target, battle->ships)
        if (ft_is_enemy(battle, ship->seat, target))
            put_target(adviser, list, target, shots);
}

static Defences planned_defences(const Adviser *adviser, const Ship *ship)
{
    return ft_planned_defences(adviser->arena, adviser->battle, adviser->threats,
                               INDEX_IN(adviser->battle->ships, ship), &adviser->orders);
}

void ft_put_defence_shots(const Adviser *adviser, const Ship *ship, Value *list)
{
    Defences defences = planned_defences(adviser, ship);
    FOR_EACH (const Defence, defence, defences)
        put_shot(list, ship, defence->mount,
                 ft_threat_name(adviser->arena, adviser->battle,
                                &adviser->threats.items[defence->threat]));
}

// What the planned defence does on average, against each load that the threat could be.
static void put_effect(const Adviser *adviser, Value *object, const Threat *threat)
{
    int pds = 0;
    int beams = 0;
    Defences defences = planned_defences(adviser, adviser->ship);
    FOR_EACH (const Defence, defence, defences)
        if (defence->threat == INDEX_IN(adviser->threats, threat))
            ++*(ft_is_dedicated_defence(&adviser->ship->design.systems.items[defence->mount])
                    ? &pds
                    : &beams);
    if (threat->load == LOAD_HIDDEN || threat->load == LOAD_SALVO)
        value_put_number(object, "missiles",
                         chances_mean(ft_missile_kills(adviser->arena, pds, beams)));
    if (threat->load == LOAD_HIDDEN || threat->load == LOAD_PLASMA)
        value_put_number(object, "plasma", chances_mean(ft_bolt_hits(adviser->arena, pds)));
}

void ft_advise_defences(const Adviser *adviser)
{
    Arena *arena = adviser->arena;
    const Battle *battle = adviser->battle;
    const Ship *ship = adviser->ship;
    Value *list = value_put(adviser->answer, "threats", VALUE_LIST);
    FOR_EACH (const Threat, threat, adviser->threats) {
        Texts able = {0};
        FOR_EACH (const System, mount, ship->design.systems)
            if (ft_is_point_defence(mount) && ft_system_ready(mount, battle->turn) &&
                ft_can_engage(arena, battle, ship, mount, threat, &(Numbers){0}))
                *APPEND(arena, able) = mount->id;
        if (able.count == 0)
            continue;
        Value *object = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(object, "name", ft_threat_name(arena, battle, threat));
        value_put_texts(object, "mounts", able);
        put_effect(adviser, object, threat);
    }
}
