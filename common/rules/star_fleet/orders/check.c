// Checking a seat's orders, and putting them in the form that is sealed.
#include "rules/star_fleet/orders/check.h"

#include "rules/star_fleet/orders/write.h"
#include "rules/star_fleet/play/torpedoes.h"
#include "rules/star_fleet/weapons/direct_plasma.h"

// The fault in an unconditional turn or slip that the ship has no move left for; or NULL. If a test
// or the map's edge affects the course, the order is allowed, since it might yet happen.
static const char *impossible_turn(Arena *arena, const Battle *battle, const Battle *moved,
                                   const Order *order)
{
    const Ship *ship = &battle->ships.items[order->ship];
    const Ship *after = &moved->ships.items[order->ship];
    const Order *left = NULL;
    FOR_EACH (const Order, each, after->secrets.plot) {
        if (each->tests.count > 0 && sf_verb_has(each->verb, IN_MOVEMENT))
            return NULL;
        if (!left && each->line == order->line && each->verb == order->verb &&
            each->given == sf_half_impulses(battle))
            left = each;
    }
    if (!left || !sf_in_play(after))
        return NULL;
    bool moves = ship->counter.speed > 0;
    bool stops = false;
    FOR_EACH (const Event, event, moved->events) {
        if (event->ship == order->ship && event->kind == EVENT_EDGE)
            return NULL;
        moves |= event->ship == order->ship && event->kind == EVENT_SPEED;
        stops |= event->ship == order->ship && event->kind == EVENT_STOP;
    }
    bool turns =
        left->verb == VERB_TURN || (left->steps.count > 0 && left->steps.items[0] != AHEAD);
    if (!moves && turns)
        return text_format(arena,
                           "%s is at rest, and has no tactical turn left to make (C5.0); they are "
                           "bought with \"tactical 2\" in the energy window",
                           ship->name);
    if (left->verb != VERB_TURN)
        return NULL;
    const char *why = text_format(
        arena, "at speed %d its turn mode is %d, and it has no move left after that (C3.41)",
        ship->counter.speed, sf_ship_turn_mode(ship));
    if (stops)
        why = "its emergency stop comes first (C8.0)";
    else if (sf_is_slip(left->amount))
        why = "it has no such move left, with a hex between two sideslips (C4.1)";
    return text_format(arena, "%s cannot make \"%s\": %s", ship->name,
                       sf_order_text(arena, battle, left), why);
}

// The most hexes that a ship could cover from now to an impulse. Its changes of speed are secret.
static int most_hexes(const Battle *battle, const Ship *ship, int last)
{
    int hexes = 0;
    for (int impulse = battle->impulse + 1; impulse <= last; impulse++)
        hexes += impulse >= larger(FIRST_CHANGE, battle->impulse + 2) ||
                 sf_moves_on(ship->counter.speed, impulse);
    return hexes;
}

// The fault in a timed plasma order whose target cannot be in range by then; or NULL.
static const char *impossible_shot(Arena *arena, const Battle *battle, const Order *order)
{
    const Ship *ship = &battle->ships.items[order->ship];
    const Ship *target = sf_ship_of(battle, order->target);
    if (!target || order->tests.count > 0 || !(order->weapons & sf_plasma_tubes(ship->design)))
        return NULL;
    int range = sf_range(&ship->counter, &target->counter) - most_hexes(battle, ship, order->last) -
                most_hexes(battle, target, order->last);
    int effective = larger(0, range) * (ship->locked_on ? 1 : 2) + sf_rating(ship, TRACK_SCANNER);
    bool launch = order->verb == VERB_LAUNCH;
    if (launch ? effective <= LAUNCH_REACH
               : sf_direct_plasma_needs(battle->settings.plasma, effective) > 0)
        return NULL;
    return text_format(arena, "by impulse %d the effective range to %s is at least %d, and %s",
                       order->last, target->name, effective,
                       launch ? "a launch needs 35 or less (FP1.0)"
                       : battle->settings.plasma.direct == DIRECT_FP90
                           ? "the table ends at 31 (FP90.4)"
                           : "the table ends at 30 (FP8.0)");
}

// Rejects orders that are well formed but can never happen. False if there are none.
static bool reject_impossible(Arena *arena, const Battle *battle, const Battle *moved,
                              ParsedOrders *parsed)
{
    Remarks faults = {0};
    FOR_EACH (const Order, order, parsed->orders) {
        const char *fault = NULL;
        if (sf_is_course(order))
            fault = impossible_turn(arena, battle, moved, order);
        else if (sf_verb_has(order->verb, ATTACKS))
            fault = impossible_shot(arena, battle, order);
        if (fault)
            *APPEND(arena, faults) = (Remark){order->line, fault};
    }
    return sf_reject_lines(arena, parsed, faults);
}

static bool reads_cleanly(Arena *arena, const BattleFacts *facts, Orders orders)
{
    const char *text = sf_write_orders(arena, &facts->battle, facts->viewer, orders);
    return sf_read_orders(arena, &facts->battle, facts->viewer,
                          order_lines(arena, text, text_lower), text_lower)
               .faults.count == 0;
}

// Earlier orders stand unless a new one replaces them, or they no longer go with the new ones.
static void keep_earlier(Arena *arena, const BattleFacts *facts, Typed typed, Orders *orders)
{
    Orders earlier = sf_read_orders(arena, &facts->battle, facts->viewer,
                                    order_lines(arena, typed.earlier, typed.fold), typed.fold)
                         .orders;
    int newer = orders->count;
    FOR_EACH (Order, order, earlier) {
        bool stands = true;
        for (int i = 0; i < newer && stands; i++)
            stands = sf_survives(order, &orders->items[i]);
        order->line = 0;
        if (stands)
            *APPEND(arena, *orders) = *order;
    }
    while (orders->count > newer && !reads_cleanly(arena, facts, *orders))
        orders->count--;
}

Checked sf_check(Arena *arena, const BattleFacts *facts, Typed typed)
{
    const Battle *battle = &facts->battle;
    int seat = facts->viewer;
    if (seat == SPECTATOR || battle->over)
        return checked_refusal(arena,
                               battle->over ? "the battle is over" : "a spectator gives no orders");
    OrderLines lines = order_lines(arena, typed.text, typed.fold);
    ParsedOrders parsed = sf_read_orders(arena, battle, seat, lines, typed.fold);
    PlotPreview preview;
    do
        preview = sf_preview_plots(arena, battle, seat, parsed.orders);
    while (reject_impossible(arena, battle, &preview.moved, &parsed));
    if (typed.earlier) {
        keep_earlier(arena, facts, typed, &parsed.orders);
        preview = sf_preview_plots(arena, battle, seat, parsed.orders);
    }
    sf_add_warnings(arena, battle, seat, &parsed, &preview);
    Checked checked = {parsed.faults, parsed.warnings};
    *APPEND(arena, checked.parts) =
        (Part){seat, OPEN_PART, sf_write_orders(arena, battle, seat, parsed.orders)};
    checked_limit_parts(arena, &checked, (PartShapes){&(PartShape){OPEN_PART}, 1});
    checked.restated = sf_receipt(arena, battle, seat, parsed.orders, &preview);
    checked.notes = order_notes(arena, lines, parsed.faults);
    return checked;
}
