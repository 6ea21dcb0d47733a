// Recording events, rolling dice, and carrying out plotted orders.
#include "rules/star_fleet/play/resolver.h"

Event *sf_record(Resolver *resolver, EventKind kind, const Ship *ship)
{
    Battle *battle = resolver->battle;
    Event *event =
        resolver->discards_events ? &resolver->discarded : APPEND(resolver->arena, battle->events);
    *event = (Event){kind, battle->impulse, NONE, NONE, NONE, NONE, NONE};
    if (ship) {
        event->seat = ship->seat;
        event->ship = INDEX_IN(battle->ships, ship);
        event->at = ship->counter.at;
    }
    return event;
}

void sf_announce_ew(Resolver *resolver, const Ship *ship)
{
    Event *event = sf_record(resolver, EVENT_EW, ship);
    event->amount = ship->ecm;
    event->other = ship->eccm;
}

int sf_roll_for(Resolver *resolver, Event *event)
{
    int die = dice_roll(resolver->dice);
    if (!event->first_die)
        event->first_die = resolver->dice->thrown;
    return event->dice[event->dice[0] != 0] = die;
}

const Shot *sf_shoot(Resolver *resolver, Event *event, Shot shot)
{
    int thrown = resolver->dice->thrown;
    sf_roll_shot(resolver->battle->settings.plasma, &shot, resolver->dice);
    event->first_die = resolver->dice->thrown > thrown ? thrown + 1 : 0;
    return event->shot = arena_copy(resolver->arena, &shot, 1, sizeof shot);
}

void sf_mark_done(const Resolver *resolver, Ship *ship, TestKind action)
{
    ship->last_done[action] = sf_half_impulses(resolver->battle);
}

// Within an impulse the slower counter moves first.
void sf_enter_hex(const Resolver *resolver, Counter *counter, Hex hex)
{
    counter->from = counter->at.hex;
    counter->at.hex = hex;
    counter->arrived = sf_now(resolver->battle) * (IMPULSES + 1) + counter->speed;
}

void sf_carry_out(Resolver *resolver, Verbs verbs, Action *action)
{
    sf_mark_due(resolver->battle, verbs);
    sf_carry_out_marked(resolver, action);
}

void sf_carry_out_marked(Resolver *resolver, Action *action)
{
    FOR_EACH (Ship, ship, resolver->battle->ships) {
        bool acted = false;
        FOR_EACH (Order, order, ship->secrets.plot) {
            if (!order->is_due || order->is_done)
                continue;
            order->obstacle = action(resolver, ship, order);
            order->is_done |= order->obstacle == REASON_NONE;
            acted = true;
        }
        if (acted)
            sf_drop_done(&ship->secrets.plot);
    }
}

// Once a weapon is used, every other order for it is void. A pseudo-plasma counts as a weapon of
// its own.
static void remove_from_plot(Ship *ship, Load load, int weapon)
{
    FOR_EACH (Order, order, ship->secrets.plot) {
        if (sf_verb_has(order->verb, ATTACKS) && order->load == load) {
            order->weapons &= ~WEAPON_BIT(weapon);
            order->is_done |= !order->weapons;
        }
    }
}

Reason sf_each_weapon(Resolver *resolver, Ship *ship, Order *order, WeaponAction *action)
{
    Reason obstacle = REASON_NONE;
    FOR_EACH_WEAPON (weapon, order->weapons) {
        Reason reason = action(resolver, ship, order, weapon);
        if (reason == REASON_NONE)
            remove_from_plot(ship, order->load, weapon);
        else if (obstacle == REASON_NONE)
            obstacle = reason;
    }
    return obstacle;
}
