// Following plotted courses, with changes of speed, emergency stops and disengagement.
#include "rules/star_fleet/play/movement.h"

enum { STOP_DELAY = 2, SEPARATION = 35 };

// Warp turns are earned through the turn, and the impulse engine's may come at any time (C5.0).
static bool has_tactical_turn(const Battle *battle, const Ship *ship)
{
    const Form *form = &ship->secrets.form;
    int impulse = battle->impulse;
    int warp = smaller(smaller(form->tactical, MOST_WARP_TACTICAL), 1 + impulse / 8);
    int earned = impulse < 2 ? 0 : warp + (form->tactical > MOST_WARP_TACTICAL);
    bool free = impulse == IMPULSES && !sf_pays_for(ship, USE_MOVEMENT);
    return ship->tactical_turns < earned + free;
}

static bool is_allowed(const Ship *ship, Manoeuvre manoeuvre)
{
    return ship->counter.speed > 0 ? sf_may_manoeuvre(ship, manoeuvre) : sf_is_turn(manoeuvre);
}

// A turn that comes too early waits, and the rest of the path waits with it.
static Manoeuvre follow(const Resolver *resolver, const Ship *ship, Order *order)
{
    const Battle *battle = resolver->battle;
    if (order->verb != VERB_MOVE) {
        // A ship may have left the map earlier in this very step.
        const Ship *other = sf_ship_of(battle, order->aim);
        const Counter *counter = other ? &other->counter : sf_counter_of(battle, order->aim);
        return counter ? sf_steer(battle, ship, counter->before, order->verb == VERB_EVADE) : AHEAD;
    }
    if (order->steps.count == 0 || !is_allowed(ship, order->steps.items[0]))
        return AHEAD;
    Manoeuvre manoeuvre = *order->steps.items++;
    order->is_done = --order->steps.count == 0;
    return manoeuvre;
}

static Manoeuvre choose(const Resolver *resolver, Ship *ship)
{
    FOR_EACH (Order, order, ship->secrets.plot) {
        if (order->is_due && order->verb == VERB_TURN) {
            order->is_done = is_allowed(ship, order->amount);
            if (order->is_done)
                return order->amount;
            order->obstacle = REASON_TURN_MODE;
        }
    }
    FOR_EACH (Order, order, ship->secrets.plot)
        if (order->is_due && order->verb != VERB_TURN)
            return follow(resolver, ship, order);
    return AHEAD;
}

// Stopping zeroes the turn and slip counts.
static void halt(Ship *ship)
{
    ship->counter.speed = ship->run = 0;
    ship->slipped = true;
}

void sf_set_speed(Resolver *resolver, Ship *ship, int speed)
{
    if (speed == 0 && ship->counter.speed > 0)
        halt(ship);
    sf_record(resolver, EVENT_SPEED, ship)->amount = ship->counter.speed = speed;
}

static void disengage(Resolver *resolver, Ship *ship)
{
    ship->status = SHIP_DISENGAGED;
    ship->left_on = resolver->battle->turn;
    sf_record(resolver, EVENT_DISENGAGE, ship);
}

static void meet_edge(Resolver *resolver, Ship *ship)
{
    if (ship->secrets.disengaging) {
        disengage(resolver, ship);
        return;
    }
    halt(ship);
    ship->secrets.form.change_count = 0;
    ship->run = FREE_TO_TURN; // Otherwise it could never turn away from the edge.
    sf_record(resolver, EVENT_EDGE, ship);
}

static void move(Resolver *resolver, Ship *ship, Manoeuvre manoeuvre)
{
    Counter *counter = &ship->counter;
    if (counter->speed == 0 && !sf_is_turn(manoeuvre))
        return;
    Position next = sf_position_after(counter->at, manoeuvre);
    counter->at.facing = next.facing;
    if (sf_is_turn(manoeuvre))
        sf_mark_done(resolver, ship, TEST_TURNED);
    if (counter->speed == 0) {
        ship->tactical_turns++;
        sf_record(resolver, EVENT_TACTICAL, ship);
    } else if (!resolver->battle->settings.floating && !hex_on_map(next.hex)) {
        meet_edge(resolver, ship);
    } else {
        sf_enter_hex(resolver, counter, next.hex);
        ship->run = sf_is_turn(manoeuvre) ? 1 : smaller(FREE_TO_TURN, ship->run + 1);
        ship->slipped = sf_is_slip(manoeuvre);
        sf_record(resolver, EVENT_MOVE, ship)->amount = manoeuvre;
    }
}

static Reason order_disengage(Resolver *resolver, Ship *ship, Order *order)
{
    (void)resolver;
    (void)order;
    ship->secrets.disengaging = true;
    return REASON_NONE;
}

void sf_move_ships(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    sf_carry_out(resolver, VERB_BIT(VERB_DISENGAGE), order_disengage);
    sf_mark_due(battle, VERB_BIT(VERB_MOVE) | VERB_BIT(VERB_PURSUE) | VERB_BIT(VERB_EVADE) |
                            VERB_BIT(VERB_TURN));
    FOR_EACH (Ship, ship, battle->ships)
        ship->counter.before = ship->counter.at.hex;
    FOR_EACH (Ship, ship, battle->ships) {
        int speed = ship->counter.speed;
        if (sf_in_play(ship) &&
            (speed > 0 ? sf_moves_on(speed, battle->impulse) : has_tactical_turn(battle, ship))) {
            move(resolver, ship, choose(resolver, ship));
            sf_drop_done(&ship->secrets.plot);
        }
    }
}

static Reason order_erratic(Resolver *resolver, Ship *ship, Order *order)
{
    bool on = order->verb == VERB_ERRATIC_ON;
    if (ship->erratic != ship->erratic_next || ship->erratic == on)
        return REASON_NOT_READY;
    ship->erratic_next = on;
    sf_record(resolver, EVENT_ERRATIC, ship)->amount = on;
    return REASON_NONE;
}

static void change_speed(Resolver *resolver, Ship *ship)
{
    const Battle *battle = resolver->battle;
    Form *form = &ship->secrets.form;
    if (ship->stops_at == sf_now(battle)) {
        // A form that was written with the stop in mind may set off again after it.
        if (ship->counter.speed > 0 || battle->impulse > STOP_DELAY)
            form->change_count = 0;
        halt(ship);
        sf_record(resolver, EVENT_STOP, ship);
    }
    for (int i = 0; i < form->change_count; i++) {
        if (form->changes[i].impulse == battle->impulse + 1)
            sf_set_speed(resolver, ship, form->changes[i].speed);
    }
}

void sf_announce_changes(Resolver *resolver)
{
    FOR_EACH (Ship, ship, resolver->battle->ships)
        if (sf_in_play(ship))
            change_speed(resolver, ship);
    sf_carry_out(resolver, VERB_BIT(VERB_ERRATIC_ON) | VERB_BIT(VERB_ERRATIC_OFF), order_erratic);
}

static Reason call_stop(Resolver *resolver, Ship *ship, Order *order)
{
    (void)order;
    int now = sf_now(resolver->battle);
    if (ship->counter.speed == 0 || ship->stops_at > now)
        return REASON_NOT_READY;
    ship->stops_at = now + STOP_DELAY;
    sf_record(resolver, EVENT_CALL_STOP, ship);
    return REASON_NONE;
}

void sf_call_stops(Resolver *resolver)
{
    sf_carry_out(resolver, VERB_BIT(VERB_STOP), call_stop);
}

void sf_switch_erratic(Resolver *resolver)
{
    FOR_EACH (Ship, ship, resolver->battle->ships)
        ship->erratic = ship->erratic_next;
}

static bool is_clear_of_pursuit(const Battle *battle, const Ship *ship)
{
    FOR_EACH (const Ship, other, battle->ships)
        if (sf_is_enemy(battle, ship, other) &&
            sf_range(&ship->counter, &other->counter) <= SEPARATION)
            return false;
    return true;
}

static bool is_at_top_speed(const Ship *ship)
{
    const Form *form = &ship->secrets.form;
    int top = smaller(TOP_WARP_SPEED, form->warp / ship->design->move_cost);
    return top > 0 && form->speed >= top && ship->counter.speed >= top &&
           2 * sf_warp_boxes(ship->boxes) >= sf_warp_boxes(ship->design->boxes);
}

void sf_disengage_ships(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    // Every ship is judged before any leaves, or one's leaving would clear the way for another.
    FOR_EACH (Ship, ship, battle->ships)
        ship->secrets.disengaging &= battle->settings.floating && sf_in_play(ship) &&
                                     (is_at_top_speed(ship) || is_clear_of_pursuit(battle, ship));
    FOR_EACH (Ship, ship, battle->ships) {
        if (ship->secrets.disengaging)
            disengage(resolver, ship);
        ship->secrets.disengaging = false;
    }
}
