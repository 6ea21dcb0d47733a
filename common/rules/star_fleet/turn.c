// The sequence of play. A turn is an energy window, a plot window, and then 32 impulses, each of
// movement and then action. Play may break for new orders after either half of an impulse.
#include "rules/star_fleet/turn.h"

#include <string.h>

#include "rules/play.h"
#include "rules/star_fleet/orders/parse.h"
#include "rules/star_fleet/play/breaks.h"
#include "rules/star_fleet/play/decoys.h"
#include "rules/star_fleet/play/energy.h"
#include "rules/star_fleet/play/gunnery.h"
#include "rules/star_fleet/play/movement.h"
#include "rules/star_fleet/play/plots.h"
#include "rules/star_fleet/play/reserve.h"
#include "rules/star_fleet/play/torpedoes.h"
#include "rules/star_fleet/play/victory.h"

Wait sf_wait(Arena *arena, const Battle *battle)
{
    Wait wait = {WAIT_FOR_ORDERS, sf_place(battle), SF_WINDOW_NAMES[battle->window],
                 sf_seats_due(battle)};
    if (battle->over) {
        wait.kind = WAIT_FOR_NOTHING;
        wait.winners = sf_winners(battle);
        wait.result = sf_result_text(arena, battle);
    } else {
        *APPEND(arena, wait.shapes) = (PartShape){OPEN_PART, wait.place};
    }
    return wait;
}

static void roll_for_lock_on(Resolver *resolver, Ship *ship)
{
    int sensor = sf_rating(ship, TRACK_SENSOR);
    ship->locked_on = sensor >= 6;
    if (ship->locked_on)
        return;
    Event *event = sf_record(resolver, EVENT_LOCK_ON, ship);
    event->amount = sensor;
    event->other = ship->locked_on = sensor > 0 && sf_roll_for(resolver, event) <= sensor;
}

static void allocate_energy(Resolver *resolver, Ship *ship, Orders orders)
{
    Budget budget = sf_budget(resolver->battle, ship, orders);
    sf_commit_budget(ship, &budget);
    sf_set_speed(resolver, ship, budget.form.speed);
    sf_announce_ew(resolver, ship);
    if (ship->erratic && !sf_pays_for(ship, USE_ERRATIC)) {
        ship->erratic = ship->erratic_next = false;
        sf_record(resolver, EVENT_ERRATIC, ship);
    }
}

static void play_movement(Resolver *resolver)
{
    sf_move_ships(resolver);
    sf_end_void_weasels(resolver);
    sf_move_torpedoes(resolver);
    sf_float_map(resolver);
    sf_spend_reserves(resolver, BEFORE_STRIKES);
    sf_strike(resolver);
    sf_announce_changes(resolver);
}

static void play_action(Resolver *resolver)
{
    sf_run_cloaks(resolver);
    sf_spend_reserves(resolver, BEFORE_LAUNCHES);
    sf_launch_torpedoes(resolver);
    sf_launch_weasels(resolver);
    sf_call_stops(resolver);
    sf_spend_reserves(resolver, BEFORE_FIRE);
    sf_fire_directly(resolver);
    sf_switch_erratic(resolver);
    sf_end_void_weasels(resolver);
}

static void record_orders_not_done(Resolver *resolver, const Ship *ship)
{
    FOR_EACH (const Order, order, ship->secrets.plot) {
        // Phasers whose target never came into arc are no news, and nor is a switch already thrown.
        bool is_switch = sf_verb_has(order->verb, IS_SWITCH);
        if (order->obstacle == REASON_NONE || (order->obstacle == REASON_NOT_READY && is_switch) ||
            (order->obstacle == REASON_ARC && !(order->weapons & ALL_TUBES)))
            continue;
        Event *event = sf_record(resolver, EVENT_NOT_DONE, ship);
        event->weapon = sf_next_weapon(order->weapons, 0);
        event->amount = order->verb;
        event->other = order->obstacle;
    }
}

static void empty_tubes(Resolver *resolver, Ship *ship)
{
    FOR_EACH_WEAPON (tube, ship->design->fitted & ALL_TUBES) {
        Charge *charge = &ship->secrets.charges[tube];
        charge->paid = 0;
        if (!sf_cannot_be_held(charge) && (ship->intact & WEAPON_BIT(tube)))
            continue;
        if (sf_is_plasma(charge->type) && charge->turns > 0)
            sf_record(resolver, EVENT_CHARGE_LOST, ship)->weapon = tube;
        sf_empty_tube(charge);
    }
}

static void finish_ship_turn(Resolver *resolver, Ship *ship)
{
    Secrets *secrets = &ship->secrets;
    record_orders_not_done(resolver, ship);
    empty_tubes(resolver, ship);
    for (int shield = 0; shield < SHIELDS; shield++) {
        int boxes = smaller(secrets->form.repair[shield] / 2,
                            ship->design->shields[shield] - ship->shields[shield]);
        ship->shields[shield] += boxes;
        if (boxes > 0) {
            Event *event = sf_record(resolver, EVENT_REPAIR, ship);
            event->shield = shield;
            event->amount = boxes;
        }
        secrets->reinforcement[shield] = secrets->minimum_lost[shield] = 0;
    }
    secrets->general = ship->tactical_turns = 0;
    ship->cloak.switched_on = ship->cloak.switched_off = false;
}

static void end_turn(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    sf_disengage_ships(resolver);
    sf_remove_spent_torpedoes(resolver);
    sf_end_void_weasels(resolver);
    FOR_EACH (Ship, ship, battle->ships) {
        if (sf_in_play(ship))
            finish_ship_turn(resolver, ship);
        ship->secrets.plot.count = 0;
    }
    FOR_EACH (Seat, seat, battle->seats)
        memset(&seat->secrets, 0, sizeof seat->secrets);
    battle->over = battle->turn == battle->settings.last_turn || sf_is_decided(battle);
    if (battle->over)
        return;
    battle->turn++;
    battle->window = WINDOW_ENERGY;
    battle->impulse = battle->broke_on = 0;
}

// Plays half an impulse at a time, to the next break or the end of the turn.
static void play_on(Resolver *resolver)
{
    Battle *battle = resolver->battle;
    while (battle->mid_impulse || battle->impulse < IMPULSES) {
        battle->mid_impulse = !battle->mid_impulse;
        battle->impulse += battle->mid_impulse;
        if (battle->mid_impulse)
            play_movement(resolver);
        else
            play_action(resolver);
        battle->over = sf_is_decided(battle);
        if (battle->over || sf_break(resolver))
            return;
    }
    end_turn(resolver);
}

static Orders take_orders(Resolver *resolver, int number, Parts parts)
{
    Battle *battle = resolver->battle;
    Seat *seat = &battle->seats.items[number];
    const Part *part = parts_find(parts, number, OPEN_PART);
    OrderLines lines =
        order_lines(resolver->arena, part && part->text ? part->text : "", text_lower);
    Orders orders = sf_read_orders(resolver->arena, battle, number, lines, text_lower).orders;
    FOR_EACH (const Order, order, orders) {
        if (order->verb == VERB_STANDING && seat->waives_breaks != order->amount) {
            Event *event = sf_record(resolver, EVENT_STANDING, NULL);
            event->seat = number;
            event->amount = seat->waives_breaks = order->amount;
        }
    }
    return orders;
}

void sf_step(Arena *arena, Battle *battle, const Step *step)
{
    Resolver resolver = {arena, battle, step->dice};
    if (battle->over)
        return;
    if (battle->window == WINDOW_ENERGY) {
        battle->events_turn = battle->turn;
        battle->events = (Events){0};
    }
    Orders orders[MOST_SEATS] = {0};
    for (int seat = 0; seat < battle->seats.count; seat++)
        orders[seat] = take_orders(&resolver, seat, step->parts);
    if (battle->window != WINDOW_ENERGY) {
        for (int seat = 0; seat < battle->seats.count; seat++)
            sf_merge_plots(arena, battle, seat, orders[seat]);
        play_on(&resolver);
        return;
    }
    FOR_EACH (Ship, ship, battle->ships)
        if (sf_in_play(ship))
            allocate_energy(&resolver, ship, orders[ship->seat]);
    FOR_EACH (Ship, ship, battle->ships)
        if (sf_in_play(ship))
            roll_for_lock_on(&resolver, ship);
    sf_end_void_weasels(&resolver);
    battle->window = WINDOW_PLOT;
}
