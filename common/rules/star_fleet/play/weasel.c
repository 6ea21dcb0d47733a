// The wild weasel (J3.0).
#include "rules/star_fleet/play/decoys.h"

enum { SHUTTLE_BOXES = 6, EXPLOSION_IMPULSES = 4, FARTHEST = 35 };

static Reason launch(Resolver *resolver, Ship *ship, Order *order)
{
    (void)order;
    if (ship->secrets.weasel_turns < WEASEL_TURNS)
        return REASON_NOT_READY;
    if (sf_shuttles(ship) == 0)
        return REASON_LOST;
    if (ship->cloak.fade > 0)
        return REASON_CLOAKED;
    if (ship->erratic)
        return REASON_ERRATIC;
    if (ship->counter.speed > WEASEL_SPEED)
        return REASON_TOO_FAST;
    sf_end_weasel(resolver, ship);
    ship->secrets.weasel_turns = 0;
    ship->weasels_used++;
    ship->weasel = (Weasel){true, ship->counter};
    ship->weasel.counter.speed = 0;
    ship->weasel.counter.before = ship->counter.at.hex;
    sf_record(resolver, EVENT_WEASEL, ship);
    return REASON_NONE;
}

void sf_launch_weasels(Resolver *resolver)
{
    sf_carry_out(resolver, VERB_BIT(VERB_WEASEL), launch);
}

void sf_end_weasel(Resolver *resolver, Ship *ship)
{
    if (ship->weasel.is_out && sf_in_play(ship))
        sf_record(resolver, EVENT_WEASEL_ENDS, ship);
    ship->weasel = (Weasel){0};
}

void sf_end_void_weasels(Resolver *resolver)
{
    FOR_EACH (Ship, ship, resolver->battle->ships) {
        const Weasel *weasel = &ship->weasel;
        if (weasel->is_out &&
            (!sf_in_play(ship) || ship->counter.speed > WEASEL_SPEED || ship->erratic ||
             sf_range(&ship->counter, &weasel->counter) > FARTHEST ||
             (weasel->destroyed_at &&
              sf_now(resolver->battle) >= weasel->destroyed_at + EXPLOSION_IMPULSES)))
            sf_end_weasel(resolver, ship);
    }
}

void sf_damage_weasel(Resolver *resolver, Ship *ship, int damage)
{
    Weasel *weasel = &ship->weasel;
    weasel->damage = smaller(SHUTTLE_BOXES, weasel->damage + damage);
    if (weasel->damage == SHUTTLE_BOXES && !weasel->destroyed_at) {
        weasel->destroyed_at = sf_now(resolver->battle);
        sf_record(resolver, EVENT_WEASEL_DESTROYED, ship)->at = weasel->counter.at;
    }
}
