// The cloaking device (G13.0), and lock-on to a cloaked ship.
#include "rules/star_fleet/play/decoys.h"

#include <stdlib.h>

#include "rules/star_fleet/play/torpedoes.h"

enum { TO_KEEP = 4, TO_REGAIN = 10, TORPEDO_SENSOR = 6 };

static void switch_cloak(Resolver *resolver, Ship *ship, bool on)
{
    ship->cloak.running = on;
    *(on ? &ship->cloak.switched_on : &ship->cloak.switched_off) = true;
    sf_record(resolver, EVENT_CLOAK, ship)->amount = on;
    if (on)
        sf_mark_done(resolver, ship, TEST_CLOAKED);
}

static Reason order_cloak(Resolver *resolver, Ship *ship, Order *order)
{
    Cloak *cloak = &ship->cloak;
    bool on = order->verb == VERB_CLOAK_ON;
    if (cloak->running == on || (on ? cloak->switched_on : cloak->switched_off))
        return REASON_NOT_READY;
    if (on)
        cloak->trusts_ecm = order->amount;
    switch_cloak(resolver, ship, on);
    return REASON_NONE;
}

static void fade(Resolver *resolver, Ship *ship)
{
    Cloak *cloak = &ship->cloak;
    int goal = cloak->running ? FULLY_CLOAKED : 0;
    if (cloak->fade == goal)
        return;
    cloak->fade += cloak->running ? 1 : -1;
    if (cloak->fade == goal)
        sf_record(resolver, EVENT_FADED, ship)->amount = cloak->running;
}

// The sensor rating, less EW and the range factor, plus the speed factor (G13.33).
static int lock_chance(const Battle *battle, const Ship *cloaked, const Counter *seeker, int sensor,
                       int eccm)
{
    int net = sf_ecm_of(battle, sf_ship_target(battle, cloaked), seeker->at.hex) - eccm;
    int shift = sf_shift(abs(net));
    int speed = cloaked->counter.speed + ERRATIC_HEXES * cloaked->erratic;
    return sensor - (net < 0 ? -shift : shift) +
           sf_cloak_lock_factor(sf_range(seeker, &cloaked->counter), speed);
}

// Rolls to keep or regain a lock-on, if its chance has changed. A result that is certain needs no
// die, and is recorded only if it is news. Returns the event, or NULL.
static Event *roll_for_lock(Resolver *resolver, const Ship *cloaked, Lock *lock, int chance)
{
    bool first = !lock->tested;
    bool keeping = first || lock->held;
    bool again =
        keeping ? chance < lock->chance : chance > lock->chance || resolver->battle->impulse == 1;
    int needed = chance - (keeping ? TO_KEEP : TO_REGAIN);
    lock->tested = true;
    lock->chance = chance;
    if (!first && (!again || (keeping ? needed >= 6 : needed <= 0)))
        return NULL;
    Event *event = sf_record(resolver, EVENT_LOCK_ON, NULL);
    event->target = sf_ship_target(resolver->battle, cloaked);
    event->amount = needed;
    lock->held = needed >= 6 || (needed > 0 && sf_roll_for(resolver, event) <= needed);
    event->other = lock->held;
    return event;
}

static void roll_ship_locks(Resolver *resolver, Ship *cloaked)
{
    Battle *battle = resolver->battle;
    FOR_EACH (const Ship, ship, battle->ships) {
        Lock *lock = &cloaked->cloak.locks.items[INDEX_IN(battle->ships, ship)];
        if (cloaked->cloak.fade < FULLY_CLOAKED || !sf_is_enemy(battle, cloaked, ship)) {
            *lock = (Lock){0};
            continue;
        }
        if (!ship->locked_on || ship->cloak.fade > 0) {
            *lock = (Lock){.tested = true, .chance = -UNBOUNDED};
            continue;
        }
        Event *event = roll_for_lock(resolver, cloaked, lock,
                                     lock_chance(battle, cloaked, &ship->counter,
                                                 sf_rating(ship, TRACK_SENSOR), sf_eccm_of(ship)));
        if (event) {
            event->seat = ship->seat;
            event->ship = INDEX_IN(battle->ships, ship);
            event->at = ship->counter.at;
        }
    }
}

static void roll_torpedo_locks(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    FOR_EACH (Torpedo, torpedo, battle->torpedoes) {
        const Ship *cloaked = sf_ship_of(battle, sf_torpedo_target(battle, torpedo));
        if (!cloaked || cloaked->cloak.fade < FULLY_CLOAKED) {
            torpedo->lock = (Lock){0};
            continue;
        }
        Event *event = roll_for_lock(
            resolver, cloaked, &torpedo->lock,
            lock_chance(battle, cloaked, &torpedo->counter, TORPEDO_SENSOR, TORPEDO_ECCM));
        if (event) {
            event->torpedo = torpedo->number;
            event->at = torpedo->counter.at;
        }
        if (!torpedo->lock.held)
            torpedo->strength = 0;
    }
    sf_remove_spent_torpedoes(resolver);
}

void sf_run_cloaks(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    FOR_EACH (Ship, ship, battle->ships)
        if (sf_in_play(ship) && ship->cloak.running && !sf_pays_for(ship, USE_CLOAK))
            switch_cloak(resolver, ship, false);
    sf_carry_out(resolver, VERB_BIT(VERB_CLOAK_ON) | VERB_BIT(VERB_CLOAK_OFF), order_cloak);
    FOR_EACH (Ship, ship, battle->ships)
        if (sf_in_play(ship))
            fade(resolver, ship);
    FOR_EACH (Ship, ship, battle->ships)
        if (sf_in_play(ship) && ship->design->cloak)
            roll_ship_locks(resolver, ship);
    roll_torpedo_locks(resolver);
}
