#include "rules/star_fleet/play/decoys.h"

#include <stdlib.h>

#include "rules/star_fleet/play/torpedoes.h"

enum { TO_KEEP = 4, TO_REGAIN = 10, TORPEDO_SENSOR = 6 };

static void switch_cloak(Resolver *resolver, Ship *ship, bool on)
{
    ship->cloak.running = on;
    *(on ? &ship->cloak.switched_on : &ship->cloak.switched_off) = true;
    sf_tell(resolver, EVENT_CLOAK, ship)->amount = on;
    if (on)
        sf_note_deed(resolver, ship, TEST_CLOAKED);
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
        sf_tell(resolver, EVENT_FADED, ship)->amount = cloak->running;
}

// The sensor rating, less EW and the range factor, plus the speed factor (G13.33).
static int standing_of(const Battle *battle, const Ship *cloaked, const Counter *seeker, int sensor,
                       int eccm)
{
    int net = sf_ecm_of(battle, sf_ship_target(battle, cloaked), seeker->at.hex) - eccm;
    int shift = sf_shift(abs(net));
    int speed = cloaked->counter.speed + ERRATIC_HEXES * cloaked->erratic;
    return sensor - (net < 0 ? -shift : shift) +
           sf_cloak_lock_factor(sf_range(seeker, &cloaked->counter), speed);
}

// A roll whose result is certain is not made, and is told only if it is news.
static Event *test_lock(Resolver *resolver, const Ship *cloaked, Lock *lock, int standing)
{
    bool first = !lock->tested;
    bool keeping = first || lock->held;
    bool again = keeping ? standing < lock->standing
                         : standing > lock->standing || resolver->battle->impulse == 1;
    int needed = standing - (keeping ? TO_KEEP : TO_REGAIN);
    lock->tested = true;
    lock->standing = standing;
    if (!first && (!again || (keeping ? needed >= 6 : needed <= 0)))
        return NULL;
    Event *event = sf_tell(resolver, EVENT_LOCK_ON, NULL);
    event->target = sf_ship_target(resolver->battle, cloaked);
    event->amount = needed;
    lock->held = needed >= 6 || (needed > 0 && sf_roll_for(resolver, event) <= needed);
    event->other = lock->held;
    return event;
}

static void test_ships(Resolver *resolver, Ship *cloaked)
{
    Battle *battle = resolver->battle;
    FOR_EACH (const Ship, ship, battle->ships) {
        Lock *lock = &cloaked->cloak.locks.items[INDEX_IN(battle->ships, ship)];
        if (cloaked->cloak.fade < FULLY_CLOAKED || !sf_is_enemy(battle, cloaked, ship)) {
            *lock = (Lock){0};
            continue;
        }
        if (!ship->locked_on || ship->cloak.fade > 0) {
            *lock = (Lock){.tested = true, .standing = -UNBOUNDED};
            continue;
        }
        Event *event = test_lock(resolver, cloaked, lock,
                                 standing_of(battle, cloaked, &ship->counter,
                                             sf_rating(ship, BOX_SENSOR), sf_eccm_of(ship)));
        if (event) {
            event->seat = ship->seat;
            event->ship = INDEX_IN(battle->ships, ship);
            event->at = ship->counter.at;
        }
    }
}

static void test_torpedoes(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    FOR_EACH (Torpedo, torpedo, battle->torpedoes) {
        const Ship *cloaked = sf_ship_of(battle, sf_quarry(battle, torpedo));
        if (!cloaked || cloaked->cloak.fade < FULLY_CLOAKED) {
            torpedo->lock = (Lock){0};
            continue;
        }
        Event *event = test_lock(
            resolver, cloaked, &torpedo->lock,
            standing_of(battle, cloaked, &torpedo->counter, TORPEDO_SENSOR, TORPEDO_ECCM));
        if (event) {
            event->torpedo = torpedo->number;
            event->at = torpedo->counter.at;
        }
        if (!torpedo->lock.held)
            torpedo->strength = 0;
    }
    sf_sweep_torpedoes(resolver);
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
            test_ships(resolver, ship);
    test_torpedoes(resolver);
}
