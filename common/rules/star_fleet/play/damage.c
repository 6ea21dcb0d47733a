// Volleys against reinforcement, shields and armour, and the explosions of wrecks.
#include "rules/star_fleet/play/damage.h"

#include "rules/star_fleet/play/decoys.h"

enum { WIDE_EXPLOSION = 10 };

void sf_add_damage(Resolver *resolver, const Ship *ship, int shield, int bearing, int damage)
{
    int number = INDEX_IN(resolver->battle->ships, ship);
    if (damage == 0)
        return;
    FOR_EACH (Volley, volley, resolver->volleys) {
        if (volley->ship == number && volley->shield == shield && shield != NONE) {
            volley->damage += damage;
            volley->bearings |= 1 << bearing;
            return;
        }
    }
    *APPEND(resolver->arena, resolver->volleys) =
        (Volley){number, shield, damage, shield == NONE ? ALL_ROUND : 1 << bearing};
}

int sf_add_damage_from(Resolver *resolver, const Ship *ship, const Counter *source, int damage)
{
    int shield = sf_facing_shield(resolver->battle, ship, source);
    sf_add_damage(resolver, ship, shield, sf_bearing(&ship->counter, source), damage);
    return shield;
}

void sf_feed_back(Resolver *resolver, const Ship *ship, const Counter *target, int damage)
{
    if (damage == 0)
        return;
    Event *event = sf_record(resolver, EVENT_FEEDBACK, ship);
    event->amount = damage;
    event->shield = sf_add_damage_from(resolver, ship, target, damage);
}

// Takes as much of the damage as a shield, armour or reinforcement can, and returns how much.
static int absorb(int *store, int *damage)
{
    int taken = smaller(*store, *damage);
    *store -= taken;
    *damage -= taken;
    return taken;
}

// Returns the damage that gets through the shield.
static int hit_shield(Ship *ship, int shield, int damage, Absorbed *absorbed)
{
    Secrets *secrets = &ship->secrets;
    int raised = ship->shields[shield];
    if (secrets->form.minimum_shields)
        raised = sf_pays_for(ship, USE_SHIELDS)
                     ? smaller(raised, MINIMUM_SHIELD - secrets->minimum_lost[shield])
                     : 0;
    absorbed->specific += absorb(&secrets->reinforcement[shield], &damage);
    int lost = absorb(&raised, &damage);
    absorbed->shield += lost;
    absorbed->shield_left = ship->shields[shield] -= lost;
    if (secrets->form.minimum_shields)
        secrets->minimum_lost[shield] += lost;
    return damage;
}

// The points that will not divide by six go one each to the strongest shields (FP5.31).
void sf_spread_enveloping(const int shields[SHIELDS], int damage, int shares[SHIELDS])
{
    for (int shield = 0; shield < SHIELDS; shield++) {
        int stronger = 0;
        for (int other = 0; other < SHIELDS; other++)
            stronger += shields[other] + (other < shield) > shields[shield];
        shares[shield] = damage / SHIELDS + (stronger < damage % SHIELDS);
    }
}

static int envelop(Ship *ship, int damage, Absorbed *absorbed)
{
    int shares[SHIELDS];
    sf_spread_enveloping(ship->shields, damage, shares);
    int through = 0;
    for (int shield = 0; shield < SHIELDS; shield++)
        through += hit_shield(ship, shield, shares[shield], absorbed);
    return through;
}

static void apply_volley(Resolver *resolver, Volley volley, Numbers *wrecks)
{
    Ship *ship = &resolver->battle->ships.items[volley.ship];
    if (!sf_in_play(ship))
        return;
    Absorbed *absorbed = NEW(resolver->arena, Absorbed);
    int damage = volley.damage;
    absorbed->general = absorb(&ship->secrets.general, &damage);
    damage = volley.shield == NONE ? envelop(ship, damage, absorbed)
                                   : hit_shield(ship, volley.shield, damage, absorbed);
    absorbed->armour = absorb(&ship->armour, &damage);
    absorbed->internal = damage;
    Event *event = sf_record(resolver, EVENT_VOLLEY, ship);
    event->shield = volley.shield;
    event->amount = volley.damage;
    event->volley = absorbed;
    sf_mark_done(resolver, ship, TEST_HIT);

    sf_allocate_damage(resolver, ship, damage, volley.bearings);
    if (ship->status == SHIP_DESTROYED) {
        sf_record(resolver, EVENT_DESTROYED, ship)->amount = ship->design->explosion;
        *APPEND(resolver->arena, *wrecks) = volley.ship;
    } else if (ship->status == SHIP_ACTIVE && sf_is_crippled(ship)) {
        ship->status = SHIP_CRIPPLED;
        sf_record(resolver, EVENT_CRIPPLED, ship);
    }
}

static void explode(Resolver *resolver, const Ship *wreck)
{
    Battle *battle = resolver->battle;
    int strength = wreck->design->explosion;
    int reach = strength >= WIDE_EXPLOSION;
    FOR_EACH (Ship, ship, battle->ships) {
        if (strength == 0 || !sf_in_play(ship))
            continue;
        if (sf_range(&ship->counter, &wreck->counter) <= reach) {
            Event *event = sf_record(resolver, EVENT_BLAST, ship);
            event->target = sf_ship_target(battle, wreck);
            event->amount = strength;
            event->shield = sf_add_damage_from(resolver, ship, &wreck->counter, strength);
        }
        if (ship->weasel.is_out && sf_range(&ship->weasel.counter, &wreck->counter) <= reach)
            sf_damage_weasel(resolver, ship, strength);
    }
}

void sf_apply_volleys(Resolver *resolver)
{
    while (resolver->volleys.count > 0) {
        Numbers wrecks = {0};
        FOR_EACH (const Volley, volley, resolver->volleys)
            apply_volley(resolver, *volley, &wrecks);
        resolver->volleys.count = 0;
        FOR_EACH (const int, wreck, wrecks)
            explode(resolver, &resolver->battle->ships.items[*wreck]);
    }
}
