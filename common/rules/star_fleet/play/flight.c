// A plasma torpedo from its launch to its end.
#include "rules/star_fleet/play/torpedoes.h"

#include "rules/star_fleet/play/damage.h"
#include "rules/star_fleet/play/decoys.h"
#include "rules/star_fleet/play/movement.h"
#include "rules/star_fleet/weapons/plasma.h"

enum { GUIDING_REACH = 35, BLAST_SHARE = 10 };

int sf_strength_of(const Torpedo *torpedo)
{
    int warhead = sf_warhead(torpedo->secrets.type, torpedo->flown);
    return larger(0, warhead * (torpedo->secrets.load == LOAD_ENVELOPING ? 2 : 1) -
                         torpedo->damage / 2);
}

static bool is_in_bounds(const Battle *battle, Hex hex)
{
    return battle->settings.floating || hex_on_map(hex);
}

// Ranks a move, and lower is better: first staying on the map, then the range, then having the
// target in the FA arc, then in FX.
static int rank_of(const Battle *battle, Position at, Hex goal)
{
    int bearing = hex_bearing(at, goal);
    if (!is_in_bounds(battle, at.hex))
        return INT32_MAX;
    return 3 * hex_range(at.hex, goal) + !arc_holds(ARC_FA, bearing) + !arc_holds(ARC_FX, bearing);
}

bool sf_fly(const Resolver *resolver, Torpedo *torpedo, Hex goal)
{
    const Battle *battle = resolver->battle;
    Counter *counter = &torpedo->counter;
    Position best = sf_position_after(counter->at, AHEAD);
    bool steered = torpedo->flown++ > 0 || !is_in_bounds(battle, best.hex);
    for (int right = 0; steered && right <= 1; right++) {
        Position other = sf_position_after(counter->at, right ? TURN_RIGHT : TURN_LEFT);
        if (rank_of(battle, other, goal) < rank_of(battle, best, goal))
            best = other;
    }
    // It saves its high-energy turn until it would lose ground, or fail twice running to gain any.
    int gain = hex_range(counter->at.hex, goal) - hex_range(best.hex, goal);
    bool sharp = steered && !torpedo->has_turned_sharply &&
                 (gain < 0 || (gain == 0 && torpedo->is_circling));
    torpedo->is_circling = steered && gain == 0;
    torpedo->has_turned_sharply |= sharp;
    // A fixed edge turns it round too.
    if (sharp || !is_in_bounds(battle, best.hex)) {
        counter->at.facing = bearing_shield(hex_bearing((Position){counter->at.hex}, goal));
    } else {
        sf_enter_hex(resolver, counter, best.hex);
        counter->at.facing = best.facing;
    }
    return sharp;
}

static bool has_arrived(const Battle *battle, const Torpedo *torpedo)
{
    return sf_range(&torpedo->counter, sf_counter_of(battle, sf_torpedo_target(battle, torpedo))) ==
           0;
}

static Event *record_for(Resolver *resolver, EventKind kind, const Torpedo *torpedo)
{
    Event *event = sf_record(resolver, kind, &resolver->battle->ships.items[torpedo->ship]);
    event->torpedo = torpedo->number;
    event->at = torpedo->counter.at;
    return event;
}

void sf_move_torpedoes(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    sf_remove_spent_torpedoes(resolver);
    FOR_EACH (Torpedo, torpedo, battle->torpedoes) {
        torpedo->counter.before = torpedo->counter.at.hex;
        if (has_arrived(battle, torpedo))
            continue;
        bool sharp = sf_fly(resolver, torpedo,
                            sf_counter_of(battle, sf_torpedo_target(battle, torpedo))->at.hex);
        torpedo->strength = sf_strength_of(torpedo);
        Event *event =
            record_for(resolver, torpedo->strength ? EVENT_FLIGHT : EVENT_SPENT, torpedo);
        event->amount = torpedo->strength;
        event->other = sharp;
    }
    sf_remove_spent_torpedoes(resolver);
}

// The torpedo came from a neighbouring hex, which is never on the line between two shields.
int sf_struck_shield(const Ship *ship, const Torpedo *torpedo)
{
    return bearing_shield(sf_bearing(&ship->counter, &torpedo->counter));
}

// A weasel takes the warhead, and ships in its hex take a tenth.
static void strike_weasel(Resolver *resolver, const Torpedo *torpedo, int damage)
{
    Battle *battle = resolver->battle;
    sf_damage_weasel(resolver, &battle->ships.items[torpedo->target], damage);
    FOR_EACH (const Ship, ship, battle->ships) {
        if (damage >= BLAST_SHARE && sf_in_play(ship) &&
            sf_range(&ship->counter, &torpedo->counter) == 0) {
            Event *event = sf_record(resolver, EVENT_BLAST, ship);
            event->target = (Target){TARGET_TORPEDO, torpedo->number};
            event->amount = damage / BLAST_SHARE;
            event->shield = sf_add_damage_from(resolver, ship, &torpedo->counter, event->amount);
        }
    }
}

static Shot arriving_shot(const Battle *battle, const Torpedo *torpedo, Target target)
{
    const Ship *launcher = &battle->ships.items[torpedo->ship];
    Shot shot = {torpedo->secrets.type, torpedo->secrets.load, .seeking = true,
                 .strength = torpedo->strength};
    if (target.kind == TARGET_SHIP) {
        bool guided = sf_range(&launcher->counter, &torpedo->counter) <= GUIDING_REACH;
        shot.ecm = sf_ecm_of(battle, target, torpedo->counter.at.hex);
        shot.eccm = TORPEDO_ECCM + (guided ? sf_eccm_of(launcher) : 0);
        shot.cloak = sf_cloak_chart(battle, target);
    }
    return shot;
}

static void strike(Resolver *resolver, const Torpedo *torpedo)
{
    Battle *battle = resolver->battle;
    Target target = sf_torpedo_target(battle, torpedo);
    bool pseudo = torpedo->secrets.load == LOAD_PSEUDO;
    Event *event = record_for(resolver, pseudo ? EVENT_PSEUDO : EVENT_STRIKE, torpedo);
    event->target = target;
    if (pseudo)
        return;
    event->amount = torpedo->flown;
    event->other = torpedo->damage;
    int damage = sf_shoot(resolver, event, arriving_shot(battle, torpedo, target))->damage;
    const Ship *ship = sf_ship_of(battle, target);
    if (!ship) {
        strike_weasel(resolver, torpedo, damage);
        return;
    }
    if (torpedo->secrets.load != LOAD_ENVELOPING)
        event->shield = sf_struck_shield(ship, torpedo);
    sf_add_damage(resolver, ship, event->shield, sf_bearing(&ship->counter, &torpedo->counter),
                  damage);
    const Ship *launcher = &battle->ships.items[torpedo->ship];
    if (torpedo->is_point_blank && torpedo->flown == 0 && sf_in_play(launcher))
        sf_feed_back(resolver, launcher, &ship->counter, torpedo->strength / 4);
}

void sf_strike(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    for (int enveloping = 1; enveloping >= 0; enveloping--) {
        FOR_EACH (Torpedo, torpedo, battle->torpedoes) {
            if ((torpedo->secrets.load == LOAD_ENVELOPING) == enveloping &&
                has_arrived(battle, torpedo)) {
                strike(resolver, torpedo);
                torpedo->strength = 0;
            }
        }
    }
    sf_apply_volleys(resolver);
    sf_remove_spent_torpedoes(resolver);
}

void sf_remove_spent_torpedoes(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    int kept = 0;
    FOR_EACH (const Torpedo, torpedo, battle->torpedoes) {
        if (torpedo->strength > 0 && sf_in_play(&battle->ships.items[torpedo->target]))
            battle->torpedoes.items[kept++] = *torpedo;
        else if (torpedo->strength > 0)
            record_for(resolver, EVENT_SPENT, torpedo);
    }
    battle->torpedoes.count = kept;
}
