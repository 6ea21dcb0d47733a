// Direct fire. Every ship declares its shots before any is rolled, so that fire is simultaneous.
#include "rules/star_fleet/play/gunnery.h"

#include "rules/star_fleet/play/damage.h"
#include "rules/star_fleet/play/decoys.h"
#include "rules/star_fleet/play/torpedoes.h"
#include "rules/star_fleet/weapons/direct_plasma.h"

enum { RECYCLE_IMPULSES = 8 };

int sf_first_ready_impulse(const Battle *battle, const Ship *ship, int weapon)
{
    int used_on = ship->used_at[weapon] - sf_time_of(battle, 0);
    return used_on > 0 ? IMPULSES + 1 : larger(1, used_on + RECYCLE_IMPULSES);
}

Reason sf_fire_obstacle(const Battle *battle, const Ship *ship, int weapon, Target target)
{
    if (ship->cloak.fade > 0)
        return REASON_CLOAKED;
    if (!arc_holds(sf_firing_arc(battle, &ship->design->weapons[weapon]),
                   sf_bearing(&ship->counter, sf_counter_of(battle, target))))
        return REASON_ARC;
    Shot shot = sf_aim(battle, ship, weapon, target);
    if (sf_shot_too_near(&shot))
        return REASON_TOO_NEAR;
    return sf_shot_too_far(battle->settings.plasma, &shot) ? REASON_TOO_FAR : REASON_NONE;
}

static Reason readiness_obstacle(const Battle *battle, const Ship *ship, int weapon,
                                 WeaponType type)
{
    if (!(ship->intact & WEAPON_BIT(weapon)))
        return REASON_LOST;
    bool ready =
        sf_is_plasma(type)
            ? ship->used_at[weapon] != sf_now(battle) && !sf_has_just_fired_shotgun(battle, ship)
            : battle->impulse >= sf_first_ready_impulse(battle, ship, weapon);
    if (!ready || (weapon < MOST_TUBES && !sf_is_armed(&ship->secrets.charges[weapon])))
        return REASON_NOT_READY;
    return sf_is_phaser(type) && ship->secrets.capacitor < sf_phaser_cost(type) ? REASON_NO_POWER
                                                                                : REASON_NONE;
}

// Spends the weapon, and leaves its shot to be rolled once all are declared.
static Reason declare_one(Resolver *resolver, Ship *ship, const Order *order, int weapon)
{
    Battle *battle = resolver->battle;
    Shot shot = sf_aim(battle, ship, weapon, order->aim);
    if (sf_is_phaser(shot.type) && order->type != NONE)
        shot.type = order->type;
    Reason reason = readiness_obstacle(battle, ship, weapon, shot.type);
    if (reason == REASON_NONE)
        reason = sf_fire_obstacle(battle, ship, weapon, order->aim);
    if (reason == REASON_NONE && sf_shot_too_far(battle->settings.plasma, &shot))
        reason = REASON_TOO_FAR;
    if (reason == REASON_NONE && sf_is_plasma(shot.type) &&
        sf_direct_fire_ban(battle->settings.plasma, shot.type, shot.load))
        reason = REASON_NOT_READY;
    if (reason != REASON_NONE)
        return reason;

    if (weapon < MOST_TUBES)
        sf_empty_tube(&ship->secrets.charges[weapon]);
    else
        ship->secrets.capacitor -= sf_phaser_cost(shot.type);
    ship->used_at[weapon] = sf_now(battle);
    sf_mark_done(resolver, ship, TEST_FIRED);
    *APPEND(resolver->arena, resolver->declared) =
        (Declaration){INDEX_IN(battle->ships, ship), weapon, order->aim, shot};
    return REASON_NONE;
}

static Reason declare(Resolver *resolver, Ship *ship, Order *order)
{
    return sf_each_weapon(resolver, ship, order, declare_one);
}

static void fire(Resolver *resolver, const Declaration *declared)
{
    Battle *battle = resolver->battle;
    const Ship *ship = &battle->ships.items[declared->ship];
    Target target = declared->target;
    const Counter *counter = sf_counter_of(battle, target);
    if (!counter)
        return;
    // Firing has voided some weasels since the shot was declared, so ECM and ECCM are read again.
    Shot current = sf_aim(battle, ship, declared->weapon, target);
    Shot aimed = declared->shot;
    aimed.ecm = current.ecm;
    aimed.eccm = current.eccm;
    if (sf_is_plasma(aimed.type))
        aimed.load = LOAD_STANDARD;
    Event *event = sf_record(resolver, EVENT_FIRE, ship);
    event->weapon = declared->weapon;
    event->target = target;
    const Shot *shot = sf_shoot(resolver, event, aimed);
    if (target.kind == TARGET_SHIP)
        event->shield =
            sf_add_damage_from(resolver, sf_ship_of(battle, target), &ship->counter, shot->damage);
    else if (target.kind == TARGET_TORPEDO)
        sf_torpedo(battle, target.number)->damage += shot->damage;
    else
        sf_damage_weasel(resolver, &battle->ships.items[target.number], shot->damage);
    sf_feed_back(resolver, ship, counter, sf_feedback(battle->settings.plasma, shot));
}

static void weaken_torpedoes(Resolver *resolver)
{
    FOR_EACH (Torpedo, torpedo, resolver->battle->torpedoes) {
        if (torpedo->strength == sf_strength_of(torpedo))
            continue;
        Event *event = sf_record(resolver, EVENT_WEAKENED, NULL);
        event->torpedo = torpedo->number;
        event->at = torpedo->counter.at;
        event->amount = torpedo->strength = sf_strength_of(torpedo);
        event->other = torpedo->damage;
    }
}

void sf_fire_directly(Resolver *resolver)
{
    resolver->declared.count = 0;
    sf_carry_out(resolver, VERB_BIT(VERB_FIRE), declare);
    if (resolver->declared.count == 0)
        return;
    FOR_EACH (const Declaration, declared, resolver->declared)
        sf_end_weasel(resolver, &resolver->battle->ships.items[declared->ship]);
    FOR_EACH (const Declaration, declared, resolver->declared)
        fire(resolver, declared);
    weaken_torpedoes(resolver);
    sf_apply_volleys(resolver);
    sf_remove_spent_torpedoes(resolver);
}
