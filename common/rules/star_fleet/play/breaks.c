// Deciding whether play breaks after a half impulse.
#include "rules/star_fleet/play/breaks.h"

static bool enemy_has_launched(const Battle *battle, int seat)
{
    FOR_EACH (const Ship, ship, battle->ships)
        if (sf_opposed(battle, seat, ship->seat) &&
            sf_has_done(ship, TEST_LAUNCHED, 2 * sf_time_of(battle, 0) + 1))
            return true;
    return false;
}

// True if any of a seat's break conditions is met. Each breaks only once, so those are removed.
static bool spend_conditions(Battle *battle, int number)
{
    Seat *seat = &battle->seats.items[number];
    bool met = seat->secrets.breaks_on_launch && enemy_has_launched(battle, number);
    seat->secrets.breaks_on_launch &= !met;
    FOR_EACH (Ship, ship, battle->ships) {
        if (ship->seat != number)
            continue;
        FOR_EACH (Order, order, ship->secrets.plot)
            met |= order->is_done = order->is_due;
        sf_drop_done(&ship->secrets.plot);
    }
    return met;
}

bool sf_break(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    bool ended = !battle->mid_impulse;
    if (battle->broke_on == battle->impulse || (ended && battle->impulse == IMPULSES))
        return false;
    Window before = battle->window;
    battle->window = WINDOW_BREAK;
    SeatSet due = sf_seats_due(battle);
    bool periodic = ended && due && battle->impulse % battle->settings.period == 0;
    bool stops = periodic;
    sf_mark_due(battle, VERB_BIT(VERB_BREAK));
    FOR_EACH (Seat, seat, battle->seats) {
        int number = INDEX_IN(battle->seats, seat);
        bool allowed = periodic || seat->secrets.breaks_used < battle->settings.breaks;
        if ((due & seat_bit(number)) && allowed && spend_conditions(battle, number)) {
            seat->secrets.breaks_used += !periodic;
            stops = true;
        }
    }
    if (!stops) {
        battle->window = before;
        return false;
    }
    battle->broke_on = battle->impulse;
    sf_record(resolver, EVENT_BREAK, NULL)->other = battle->mid_impulse;
    return true;
}
