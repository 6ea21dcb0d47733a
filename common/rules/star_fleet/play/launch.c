// Launching plasma torpedoes and pseudo-plasmas.
#include "rules/star_fleet/play/torpedoes.h"

#include <stdlib.h>

#include "rules/star_fleet/play/decoys.h"

Reason sf_launch_obstacle(const Battle *battle, const Ship *ship, int tube, Target target)
{
    if (ship->cloak.fade > 0)
        return REASON_CLOAKED;
    if (ship->erratic)
        return REASON_ERRATIC;
    if (!sf_has_lock_on(battle, ship, target))
        return REASON_NO_LOCK;
    if (!arc_holds(ship->design->weapons[tube].arc,
                   sf_bearing(&ship->counter, sf_counter_of(battle, target))))
        return REASON_ARC;
    return sf_effective_range(battle, ship, target) > LAUNCH_REACH ? REASON_TOO_FAR : REASON_NONE;
}

// A tube launches along those directions that lie well inside its arc: one for a fixed tube, and
// three for a swivel. Of them, it takes the nearest to the target. Returns turns from the bow.
static int launch_direction(Arc arc, int bearing)
{
    static const int BOW_FIRST[FACINGS] = {0, -1, 1, -2, 2, 3};
    int best = 0;
    int least = INT32_MAX;
    for (int i = 0; i < FACINGS; i++) {
        int line = BOW_FIRST[i] * BEARINGS_A_FACING;
        int off = abs((bearing - line + BEARINGS + BEARINGS / 2) % BEARINGS - BEARINGS / 2);
        bool inside = arc_holds(arc, line - 1) && arc_holds(arc, line + 1);
        int cost = off + (inside && off <= BEARINGS_A_FACING ? 0 : BEARINGS);
        if (cost < least) {
            least = cost;
            best = BOW_FIRST[i];
        }
    }
    return best;
}

Torpedo sf_new_torpedo(const Battle *battle, const Ship *ship, int tube, Target target)
{
    const Counter *goal = sf_counter_of(battle, target);
    const Charge *charge = &ship->secrets.charges[tube];
    Torpedo torpedo = {
        .ship = INDEX_IN(battle->ships, ship),
        .target = target.number,
        .counter = ship->counter,
        .is_point_blank = sf_range(&ship->counter, goal) == 0,
        .secrets = {charge->load == LOAD_SHOTGUN ? PLASMA_F : charge->type, charge->load}};
    torpedo.counter.speed = IMPULSES;
    torpedo.counter.before = ship->counter.at.hex;
    torpedo.counter.at.facing =
        facing_turn(ship->counter.at.facing, launch_direction(ship->design->weapons[tube].arc,
                                                              sf_bearing(&ship->counter, goal)));
    return torpedo;
}

static void put_on_map(Resolver *resolver, const Ship *ship, int tube, Torpedo torpedo)
{
    Battle *battle = resolver->battle;
    torpedo.number = ++battle->launched;
    torpedo.strength = torpedo.first_strength = sf_strength_of(&torpedo);
    *APPEND(resolver->arena, battle->torpedoes) = torpedo;
    Event *event = sf_record(resolver, EVENT_LAUNCH, ship);
    event->weapon = tube;
    event->torpedo = torpedo.number;
    event->target = (Target){TARGET_SHIP, torpedo.target};
    event->at = torpedo.counter.at;
    event->amount = torpedo.strength;
    event->other = sf_range(&ship->counter, sf_counter_of(battle, event->target));
}

// Each of a shotgun's other torpedoes goes at a different ship, nearest first. Any left over are
// lost.
static void launch_rest_of_shotgun(Resolver *resolver, const Ship *ship, int tube, Target first)
{
    Battle *battle = resolver->battle;
    int left = SF_WEAPONS[ship->secrets.charges[tube].type]->plasma.shotgun_yield - 1;
    for (int range = 0; range <= LAUNCH_REACH; range++) {
        FOR_EACH (const Ship, other, battle->ships) {
            Target target = sf_ship_target(battle, other);
            if (left > 0 && target.number != first.number && sf_is_enemy(battle, ship, other) &&
                sf_range(&ship->counter, &other->counter) == range &&
                sf_launch_obstacle(battle, ship, tube, target) == REASON_NONE) {
                put_on_map(resolver, ship, tube, sf_new_torpedo(battle, ship, tube, target));
                left--;
            }
        }
    }
}

// A ship that fires a shotgun uses no other plasma tube in that impulse (FP7.0).
static bool clashes_with_shotgun(const Battle *battle, const Ship *ship, bool shotgun)
{
    FOR_EACH_WEAPON (tube, shotgun ? sf_plasma_tubes(ship->design) : 0)
        if (ship->used_at[tube] == sf_now(battle))
            return true;
    return sf_has_just_fired_shotgun(battle, ship);
}

bool sf_has_just_fired_shotgun(const Battle *battle, const Ship *ship)
{
    FOR_EACH (const Torpedo, torpedo, battle->torpedoes)
        if (torpedo->flown == 0 && torpedo->secrets.load == LOAD_SHOTGUN &&
            torpedo->ship == INDEX_IN(battle->ships, ship))
            return true;
    return false;
}

static Reason launch_one(Resolver *resolver, Ship *ship, const Order *order, int tube)
{
    Battle *battle = resolver->battle;
    Charge *charge = &ship->secrets.charges[tube];
    bool pseudo = order->load == LOAD_PSEUDO;
    bool shotgun = !pseudo && charge->load == LOAD_SHOTGUN;
    if (sf_is_past_launching(ship, tube, sf_now(battle)))
        return REASON_LOST;
    if ((pseudo ? charge->pseudo > 0 : !sf_is_armed(charge)) ||
        ship->used_at[tube] == sf_now(battle) || clashes_with_shotgun(battle, ship, shotgun))
        return REASON_NOT_READY;
    Reason obstacle = sf_launch_obstacle(battle, ship, tube, order->aim);
    if (obstacle != REASON_NONE)
        return obstacle;

    sf_end_weasel(resolver, ship);
    Torpedo torpedo = sf_new_torpedo(battle, ship, tube, order->aim);
    if (pseudo) {
        torpedo.secrets.type = ship->design->weapons[tube].type;
        torpedo.secrets.load = LOAD_PSEUDO;
        charge->pseudo = battle->launched + 1;
    }
    put_on_map(resolver, ship, tube, torpedo);
    if (shotgun)
        launch_rest_of_shotgun(resolver, ship, tube, order->aim);
    if (!pseudo)
        sf_empty_tube(charge);
    ship->used_at[tube] = sf_now(battle);
    sf_mark_done(resolver, ship, TEST_LAUNCHED);
    return REASON_NONE;
}

static Reason launch(Resolver *resolver, Ship *ship, Order *order)
{
    return sf_each_weapon(resolver, ship, order, launch_one);
}

void sf_launch_torpedoes(Resolver *resolver)
{
    sf_carry_out(resolver, VERB_BIT(VERB_LAUNCH), launch);
}

bool sf_is_past_launching(const Ship *ship, int tube, int time)
{
    int lost_at = ship->lost_at[tube];
    int turn_end = (lost_at + IMPULSES - 1) / IMPULSES * IMPULSES;
    return !(ship->intact & WEAPON_BIT(tube)) &&
           time > smaller(turn_end, lost_at + DOOMED_TUBE_IMPULSES);
}
