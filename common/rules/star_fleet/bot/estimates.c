// The damage that the bot expects of a shot or a launch. It takes a shot at its exact odds, and a
// launch by flying the torpedo at a target that runs and at one that does not.
#include "rules/star_fleet/bot/bot_local.h"

#include "rules/star_fleet/odds/shot_odds.h"
#include "rules/star_fleet/play/gunnery.h"
#include "rules/star_fleet/play/movement.h"
#include "rules/star_fleet/play/torpedoes.h"
#include "rules/star_fleet/weapons/direct_plasma.h"

enum { FARTHEST = 24 };

// The same case comes up along many courses. Each answer is stored plus one, so 0 means unknown.
struct Estimates {
    Arena *arena;
    int fired[2][MOST_TUBES + WEAPON_TYPES][FARTHEST + 1]; // Phasers of one type share a row.
    int launched[2][MOST_TUBES][FARTHEST + 1][FACINGS];
};

Estimates *sf_new_estimates(Arena *arena)
{
    Estimates *estimates = NEW(arena, Estimates);
    estimates->arena = arena;
    return estimates;
}

static int mean_damage(const Estimates *estimates, const Battle *duel, const Shot *shot)
{
    return (int)(HUNDREDTHS *
                     chances_mean(sf_shot_chances(estimates->arena, duel->settings.plasma, shot)) +
                 0.25);
}

int sf_estimate_fire(Estimates *estimates, const Battle *duel, int firer, int weapon)
{
    const Ship *ship = &duel->ships.items[firer];
    const Weapon *mount = &ship->design->weapons[weapon];
    const Counter *other = &duel->ships.items[1 - firer].counter;
    int range = sf_range(&ship->counter, other);
    if (range > FARTHEST ||
        !arc_holds(sf_firing_arc(duel, mount), sf_bearing(&ship->counter, other)))
        return 0;
    int *known =
        &estimates
             ->fired[firer][weapon < MOST_TUBES ? weapon : MOST_TUBES + (int)mount->type][range];
    if (!*known) {
        Target target = {TARGET_SHIP, 1 - firer};
        Shot shot = sf_aim(duel, ship, weapon, target);
        bool legal = sf_fire_obstacle(duel, ship, weapon, target) == REASON_NONE &&
                     !(sf_is_plasma(shot.type) &&
                       sf_direct_fire_ban(duel->settings.plasma, shot.type, shot.load));
        *known = 1 + (legal ? mean_damage(estimates, duel, &shot) : 0);
    }
    return *known - 1;
}

// A phaser does about 5 at close range, a torpedo loses half of that, and not every phaser will
// bear.
int sf_phaser_defence(const Battle *battle, const Ship *ship)
{
    int phasers = 0;
    FOR_EACH_WEAPON (phaser, ship->intact & ALL_PHASERS)
        phasers += sf_first_ready_impulse(battle, ship, phaser) <= IMPULSES;
    return 3 * phasers / 2;
}

// Flies a torpedo at a ship, and returns the strength with which it would arrive.
static int chase(const Battle *duel, Torpedo torpedo, Ship target, bool runs)
{
    Battle space = {.settings.floating = true, .turn = duel->turn};
    Resolver resolver = {.battle = &space};
    Counter *counter = &target.counter;
    for (int impulse = duel->impulse; sf_strength_of(&torpedo) > 0; impulse++) {
        if (sf_moves_on(counter->speed, impulse % IMPULSES + 1)) {
            Manoeuvre manoeuvre =
                runs ? sf_steer(&space, &target, torpedo.counter.at.hex, true) : AHEAD;
            counter->at = sf_position_after(counter->at, manoeuvre);
            target.run = manoeuvre == AHEAD ? target.run + 1 : 1;
        }
        if (sf_range(&torpedo.counter, counter) > 0)
            sf_fly(&resolver, &torpedo, counter->at.hex);
        if (sf_range(&torpedo.counter, counter) == 0)
            break;
    }
    return sf_strength_of(&torpedo);
}

static int estimate_launch(const Estimates *estimates, const Battle *duel, int firer, int tube)
{
    const Ship *ship = &duel->ships.items[firer];
    const Ship *other = &duel->ships.items[1 - firer];
    Target target = {TARGET_SHIP, 1 - firer};
    Torpedo torpedo = sf_new_torpedo(duel, ship, tube, target);
    int defence =
        sf_phaser_defence(duel, other) / __builtin_popcountll(sf_plasma_tubes(ship->design));
    int running = larger(0, chase(duel, torpedo, *other, true) - defence);
    int steady = larger(0, chase(duel, torpedo, *other, false) - defence);
    Shot shot = {torpedo.secrets.type,
                 .seeking = true,
                 .strength = (3 * smaller(running, steady) + steady) / 4,
                 .ecm = sf_ecm_of(duel, target, other->counter.at.hex),
                 .eccm = TORPEDO_ECCM + ship->eccm,
                 .cloak = sf_cloak_chart(duel, target)};
    int worth = other->weasel.is_out ? 0 : mean_damage(estimates, duel, &shot);
    // Spread over six shields, an enveloping torpedo gets less through. Any ship may stop and
    // launch a weasel, a slow one is likely to, and a cloak may shake the torpedo off.
    if (torpedo.secrets.load == LOAD_ENVELOPING)
        worth = 2 * worth / 3;
    bool may_dodge =
        other->cloak.running || (other->counter.speed <= WEASEL_SPEED && sf_shuttles(other) > 0);
    return worth * (may_dodge ? 50 : 85) / 100;
}

int sf_estimate_launch(Estimates *estimates, const Battle *duel, int firer, int tube)
{
    const Ship *ship = &duel->ships.items[firer];
    const Counter *other = &duel->ships.items[1 - firer].counter;
    int range = sf_range(&ship->counter, other);
    if (range > FARTHEST ||
        sf_launch_obstacle(duel, ship, tube, (Target){TARGET_SHIP, 1 - firer}) != REASON_NONE)
        return 0;
    int *known =
        &estimates->launched[firer][tube][range][bearing_shield(sf_bearing(other, &ship->counter))];
    if (!*known)
        *known = 1 + estimate_launch(estimates, duel, firer, tube);
    return *known - 1;
}
