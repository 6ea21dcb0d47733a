// Bearings, targets, lock-on and electronic warfare, as one unit sees another.
#include "rules/star_fleet/play/targeting.h"

#include "rules/star_fleet/weapons/direct_plasma.h"

enum { ERRATIC_ECM = 4, NEBULA_ECM = 9 };

// Of two counters in one hex, the later counts as back where it came from (D3.42).
static void separate(Counter *a, Counter *b)
{
    if (!hex_equal(a->at.hex, b->at.hex))
        return;
    bool a_is_later = a->arrived != b->arrived
                          ? a->arrived > b->arrived
                          : a->from.column * 2 + a->from.row > b->from.column * 2 + b->from.row;
    Counter *later = a_is_later ? a : b;
    later->at.hex = later->from;
}

int sf_bearing(const Counter *from, const Counter *to)
{
    Counter viewer = *from;
    Counter seen = *to;
    separate(&viewer, &seen);
    return hex_bearing(viewer.at, seen.at.hex);
}

// On the line between two shields, whichever moves next counts as a hex ahead (D3.41).
static int bearing_after_next_move(int impulse, Counter own, Counter other)
{
    for (int ahead = 0; ahead < IMPULSES; ahead++) {
        int next = (impulse + ahead) % IMPULSES + 1;
        bool own_moves = sf_moves_on(own.speed, next);
        if (own_moves == sf_moves_on(other.speed, next)) {
            if (own_moves)
                break;
            continue;
        }
        Position *mover = own_moves ? &own.at : &other.at;
        mover->hex = hex_step(mover->hex, mover->facing);
        break;
    }
    return hex_bearing(own.at, other.at.hex);
}

int sf_facing_shield(const Battle *battle, const Ship *ship, const Counter *other)
{
    int bearing = sf_bearing(&ship->counter, other);
    if (!bearing_is_spine(bearing))
        return bearing_shield(bearing);
    int next = bearing_after_next_move(battle->impulse, ship->counter, *other);
    if (!bearing_is_spine(next))
        return bearing_shield(next);
    int clockwise = bearing_shield(bearing);
    int lower = smaller(clockwise, facing_turn(clockwise, -1));
    int higher = larger(clockwise, facing_turn(clockwise, -1));
    return ship->shields[higher] > ship->shields[lower] ? higher : lower;
}

int sf_range(const Counter *a, const Counter *b)
{
    return hex_range(a->at.hex, b->at.hex);
}

Target sf_ship_target(const Battle *battle, const Ship *ship)
{
    return (Target){TARGET_SHIP, INDEX_IN(battle->ships, ship)};
}

Ship *sf_ship_of(const Battle *battle, Target target)
{
    return target.kind == TARGET_SHIP ? &battle->ships.items[target.number] : NULL;
}

const Counter *sf_counter_of(const Battle *battle, Target target)
{
    if (target.kind == TARGET_TORPEDO) {
        const Torpedo *torpedo = sf_torpedo(battle, target.number);
        return torpedo ? &torpedo->counter : NULL;
    }
    const Ship *ship = &battle->ships.items[target.number];
    if (target.kind == TARGET_WEASEL)
        return ship->weasel.is_out ? &ship->weasel.counter : NULL;
    return target.kind == TARGET_SHIP && sf_in_play(ship) ? &ship->counter : NULL;
}

// At equal range, a torpedo that is aimed at the ship comes first.
static Target nearest_torpedo(const Battle *battle, const Ship *ship, Arc arc)
{
    Target nearest = {0};
    int least = INT32_MAX;
    FOR_EACH (const Torpedo, torpedo, battle->torpedoes) {
        int rank = 2 * sf_range(&ship->counter, &torpedo->counter) +
                   (torpedo->target != INDEX_IN(battle->ships, ship));
        if (rank < least && sf_is_hostile(battle, ship, torpedo) &&
            arc_holds(arc, sf_bearing(&ship->counter, &torpedo->counter))) {
            least = rank;
            nearest = (Target){TARGET_TORPEDO, torpedo->number};
        }
    }
    return nearest;
}

static Target nearest_enemy(const Battle *battle, const Ship *ship, TargetKind kind)
{
    Target nearest = {0};
    int least = INT32_MAX;
    FOR_EACH (const Ship, other, battle->ships) {
        Target target = {kind, INDEX_IN(battle->ships, other)};
        if (!sf_is_enemy(battle, ship, other) ||
            (kind == TARGET_WEASEL && (!other->weasel.is_out || other->weasel.destroyed_at)))
            continue;
        int range = sf_range(&ship->counter, sf_counter_of(battle, target));
        if (range < least) {
            least = range;
            nearest = target;
        }
    }
    return nearest;
}

Target sf_find_target(const Battle *battle, const Ship *ship, Target target, Arc arc)
{
    switch (target.kind) {
    case TARGET_NONE:
    case TARGET_NEAREST_SHIP:
        return nearest_enemy(battle, ship, TARGET_SHIP);
    case TARGET_NEAREST_WEASEL:
        return nearest_enemy(battle, ship, TARGET_WEASEL);
    case TARGET_NEAREST_TORPEDO:
        return nearest_torpedo(battle, ship, arc);
    case TARGET_TORPEDO: {
        const Torpedo *torpedo = sf_torpedo(battle, target.number);
        return torpedo && sf_is_hostile(battle, ship, torpedo) ? target : (Target){0};
    }
    case TARGET_SHIP:
    case TARGET_WEASEL:
    case TARGET_KINDS:
        break;
    }
    return sf_counter_of(battle, target) ? target : (Target){0};
}

Target sf_torpedo_target(const Battle *battle, const Torpedo *torpedo)
{
    bool decoyed = battle->ships.items[torpedo->target].weasel.is_out;
    return (Target){decoyed ? TARGET_WEASEL : TARGET_SHIP, torpedo->target};
}

bool sf_has_lock_on(const Battle *battle, const Ship *ship, Target target)
{
    const Ship *other = sf_ship_of(battle, target);
    if (other && other->cloak.fade == FULLY_CLOAKED &&
        !other->cloak.locks.items[INDEX_IN(battle->ships, ship)].held)
        return false;
    return ship->locked_on && sf_pays_for(ship, USE_FIRE_CONTROL) && ship->cloak.fade == 0;
}

static int cloak_penalty(const Ship *ship)
{
    return ship ? smaller(ship->cloak.fade, FULL_CLOAK_PENALTY) : 0;
}

int sf_effective_range(const Battle *battle, const Ship *ship, Target target)
{
    int range = sf_range(&ship->counter, sf_counter_of(battle, target));
    return range * (sf_has_lock_on(battle, ship, target) ? 1 : 2) + sf_rating(ship, TRACK_SCANNER) +
           cloak_penalty(sf_ship_of(battle, target));
}

int sf_ecm_of(const Battle *battle, Target target, Hex from)
{
    Hex to = sf_counter_of(battle, target)->at.hex;
    int halves = 0;
    FOR_EACH (const Hex, asteroid, battle->asteroids)
        halves += hex_halves_on_line(*asteroid, from, to);
    int ecm = halves / 2 + NEBULA_ECM * battle->settings.nebula;
    const Ship *ship = sf_ship_of(battle, target);
    return ship ? ecm + ship->ecm + ERRATIC_ECM * ship->erratic + WEASEL_ECM * ship->weasel.is_out
                : ecm;
}

int sf_eccm_of(const Ship *ship)
{
    return sf_in_play(ship) && !ship->weasel.is_out && ship->cloak.fade == 0 ? ship->eccm : 0;
}

int sf_cloak_chart(const Battle *battle, Target target)
{
    const Ship *ship = sf_ship_of(battle, target);
    return ship && ship->cloak.trusts_ecm && ship->cloak.fade < FULLY_CLOAKED ? 0
                                                                              : cloak_penalty(ship);
}

Shot sf_aim(const Battle *battle, const Ship *ship, int weapon, Target target)
{
    Shot shot = {ship->design->weapons[weapon].type,
                 .range = sf_range(&ship->counter, sf_counter_of(battle, target)),
                 .effective = sf_effective_range(battle, ship, target),
                 .ecm =
                     sf_ecm_of(battle, target, ship->counter.at.hex) + ERRATIC_ECM * ship->erratic,
                 .eccm = sf_eccm_of(ship),
                 .cloak = sf_cloak_chart(battle, target)};
    if (weapon < MOST_TUBES) {
        const Charge *charge = &ship->secrets.charges[weapon];
        shot.type = charge->type;
        shot.load = charge->load;
        shot.overload = charge->overload;
    }
    return shot;
}

Arc sf_firing_arc(const Battle *battle, const Weapon *weapon)
{
    return sf_is_plasma(weapon->type) ? sf_direct_plasma_arc(battle->settings.plasma, weapon->arc)
                                      : weapon->arc;
}
