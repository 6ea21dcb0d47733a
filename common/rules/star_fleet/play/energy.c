// Adding up an energy form, and the default form of a ship that has no orders.
#include "rules/star_fleet/play/energy.h"

#include <string.h>

// What a ship's orders ask for. Its form holds the parts that need no adding up.
typedef struct {
    Form form;
    bool is_named; // The ship has at least one order.
    bool wants[VERB_COUNT];
    int amounts[VERB_COUNT];
    const Order *tubes[MOST_TUBES];
    WeaponSet dropped;
} Request;

static void take_order(Request *request, const Order *order)
{
    Form *form = &request->form;
    request->is_named = request->wants[order->verb] = true;
    request->amounts[order->verb] = order->amount;
    if (order->verb == VERB_SPEED) {
        form->speed = order->steps.items[0];
        for (const int *next = order->steps.items + 1;
             next < order->steps.items + order->steps.count; next += 2)
            form->changes[form->change_count++] = (SpeedChange){next[0], next[1]};
    } else if (order->verb == VERB_REINFORCE) {
        form->reinforce[order->shield] = order->amount;
    } else if (order->verb == VERB_REPAIR) {
        form->repair[order->shield] = order->amount;
    } else if (order->verb == VERB_DROP) {
        request->dropped |= order->weapons;
    } else {
        FOR_EACH_WEAPON (tube, order->weapons)
            request->tubes[tube] = order;
    }
}

static int hexes_of(const Form *form)
{
    int hexes = 0;
    for (int impulse = 1; impulse <= IMPULSES; impulse++)
        hexes += sf_moves_on(sf_planned_speed(form, impulse), impulse);
    return hexes;
}

// Life support, shields, fire control and phasers. A ship that has too little power even for life
// support or minimum shields goes without.
static void add_housekeeping(const Ship *ship, const Request *request, Form *form)
{
    static const int LIFE_SUPPORT[] = {[2] = 3 * POINT / 2, POINT, POINT / 2};
    static const int FULL_SHIELDS[] = {[2] = 4 * POINT, 2 * POINT, POINT};
    static const int MINIMUM_SHIELDS[] = {[2] = POINT, POINT, POINT / 2};
    int size = ship->design->size;
    int *uses = form->uses;
    uses[USE_LIFE_SUPPORT] =
        ship->status == SHIP_CRIPPLED ? 0 : smaller(LIFE_SUPPORT[size], sf_supply(form));
    form->minimum_shields = request->wants[VERB_MINIMUM_SHIELDS];
    uses[USE_SHIELDS] = (form->minimum_shields ? MINIMUM_SHIELDS : FULL_SHIELDS)[size];
    if (form->minimum_shields && sf_spent(form) > sf_supply(form))
        uses[USE_SHIELDS] = 0;
    uses[USE_FIRE_CONTROL] = request->wants[VERB_NO_FIRE_CONTROL] ? 0 : POINT;
    uses[USE_PHASERS] = larger(0, sf_capacitor_size(ship) - ship->secrets.capacitor);
    if (request->wants[VERB_PHASERS])
        uses[USE_PHASERS] = smaller(uses[USE_PHASERS], request->amounts[VERB_PHASERS] * POINT);
}

Payment sf_pay_as_ordered(const Weapon *tube, Charge charge, const Order *order)
{
    if (!order)
        return sf_pay_tube(tube->type, charge, NULL);
    Arming asked = {order->type, order->load, order->amount, order->says_standard,
                    .delays = order->verb == VERB_DELAY};
    return sf_pay_tube(tube->type, charge, &asked);
}

static void add_weapons(const Ship *ship, const Request *request, Budget *budget)
{
    memcpy(budget->charges, ship->secrets.charges, sizeof budget->charges);
    FOR_EACH_WEAPON (tube, ship->intact & ALL_TUBES) {
        Charge *charge = &budget->charges[tube];
        if (request->dropped & WEAPON_BIT(tube))
            sf_empty_tube(charge);
        Payment payment =
            sf_pay_as_ordered(&ship->design->weapons[tube], *charge, request->tubes[tube]);
        *charge = payment.charge;
        budget->form.weapons[tube] = payment.points;
        budget->form.uses[USE_WEAPONS] += payment.points * POINT;
        budget->warp_needed += payment.warp_points * POINT;
    }
}

// The one point of impulse power that may move a ship is used only where warp power will not do.
static void add_movement(const Ship *ship, const Request *request, Budget *budget)
{
    Form *form = &budget->form;
    int cost = ship->design->move_cost;
    form->tactical = request->amounts[VERB_TACTICAL];
    form->uses[USE_ERRATIC] = request->wants[VERB_PAY_ERRATIC] ? ERRATIC_HEXES * cost : 0;
    budget->warp_needed += form->uses[USE_ERRATIC];
    int moves = hexes_of(form) + form->tactical;
    bool flat_out = form->speed == TOP_SPEED;
    for (int i = 0; i < form->change_count; i++)
        flat_out |= form->changes[i].speed == TOP_SPEED;
    budget->impulse_used = flat_out + (form->tactical > MOST_WARP_TACTICAL);
    if (!budget->impulse_used && moves > 0 && form->impulse > 0 &&
        budget->warp_needed + moves * cost > form->warp)
        budget->impulse_used = 1;
    int warp = (moves - budget->impulse_used) * cost;
    budget->warp_needed += warp;
    form->uses[USE_MOVEMENT] = warp + budget->impulse_used * POINT;
}

static Budget add_up(const Ship *ship, const Request *request)
{
    Budget budget = {request->form};
    Form *form = &budget.form;
    int *uses = form->uses;
    form->warp = POINT * sf_warp_boxes(ship->boxes);
    form->impulse = POINT * ship->boxes[BOX_IMPULSE];
    form->reactor = POINT * ship->boxes[BOX_APR];
    form->battery = POINT * request->amounts[VERB_BATTERIES];
    add_housekeeping(ship, request, form);
    add_weapons(ship, request, &budget);
    add_movement(ship, request, &budget);
    uses[USE_ECM] = POINT * request->amounts[VERB_ECM];
    uses[USE_ECCM] = POINT * request->amounts[VERB_ECCM];
    uses[USE_GENERAL] = POINT * request->amounts[VERB_GENERAL];
    for (int shield = 0; shield < SHIELDS; shield++) {
        uses[USE_REINFORCEMENT] += POINT * form->reinforce[shield];
        uses[USE_REPAIR] += POINT * form->repair[shield];
    }
    uses[USE_CLOAK] = request->wants[VERB_PAY_CLOAK] ? ship->design->cloak : 0;
    uses[USE_WEASEL] = request->wants[VERB_PAY_WEASEL] ? POINT : 0;
    int empty =
        ship->boxes[BOX_BATTERY] - ship->secrets.batteries + request->amounts[VERB_BATTERIES];
    uses[USE_RECHARGE] =
        POINT * larger(0, smaller(empty, (sf_supply(form) - sf_spent(form)) / POINT));
    return budget;
}

static bool engines_cope(const Budget *budget)
{
    return budget->warp_needed <= budget->form.warp &&
           budget->impulse_used <= (budget->form.impulse > 0);
}

static int ew_points(const Form *form)
{
    return (form->uses[USE_ECM] + form->uses[USE_ECCM]) / POINT;
}

static int repair_points(const Form *form)
{
    return form->uses[USE_REPAIR] / POINT;
}

int sf_budget_excess(const Ship *ship, const Budget *budget)
{
    const Form *form = &budget->form;
    return larger(0, sf_spent(form) - sf_supply(form)) +
           larger(0, budget->warp_needed - form->warp) +
           POINT * (larger(0, budget->impulse_used - (form->impulse > 0)) +
                    larger(0, ew_points(form) - sf_rating(ship, TRACK_SENSOR)) +
                    larger(0, repair_points(form) - sf_rating(ship, TRACK_DAMCON))) +
           (form->uses[USE_FIRE_CONTROL] ? 0 : form->uses[USE_ECCM]);
}

static bool budget_fits(const Ship *ship, const Budget *budget)
{
    return sf_budget_excess(ship, budget) == 0;
}

// Trims the default form by one item, the least useful first. False if nothing is left to trim.
static bool cut_back(const Ship *ship, const Budget *budget, Request *request)
{
    int *amounts = request->amounts;

    bool has_ew = amounts[VERB_ECM] + amounts[VERB_ECCM] > 0;
    WeaponSet kept = ship->intact & ALL_TUBES & ~request->dropped;
    if (request->form.speed > 0 && (!has_ew || !engines_cope(budget)))
        request->form.speed--;
    else if (request->wants[VERB_NO_FIRE_CONTROL])
        return false;
    else if (has_ew)
        amounts[amounts[VERB_ECCM] > 0 ? VERB_ECCM : VERB_ECM]--;
    else if (!request->wants[VERB_PHASERS] && engines_cope(budget))
        request->wants[VERB_PHASERS] = true;
    else if (kept)
        request->dropped |= WEAPON_BIT(63 - __builtin_clzll(kept));
    else if (!request->wants[VERB_MINIMUM_SHIELDS])
        request->wants[VERB_MINIMUM_SHIELDS] = true;
    else
        request->wants[VERB_NO_FIRE_CONTROL] = true;
    return true;
}

Budget sf_budget(const Battle *battle, const Ship *ship, Orders orders)
{
    Request request = {0};
    if (!sf_is_stopped(ship, sf_time_of(battle, 1)))
        request.form.speed = smaller(ship->counter.speed, sf_top_speed(ship));
    FOR_EACH (const Order, order, orders)
        if (order->ship == INDEX_IN(battle->ships, ship))
            take_order(&request, order);
    if (!request.is_named) {
        request.amounts[VERB_ECM] = ship->ecm;
        request.amounts[VERB_ECCM] = ship->eccm;
    }
    Budget budget = add_up(ship, &request);
    while (!request.is_named && !budget_fits(ship, &budget) && cut_back(ship, &budget, &request))
        budget = add_up(ship, &request);
    return budget;
}

static const char *overspent(Arena *arena, const Ship *ship, const Form *form)
{
    Texts items = {0};
    for (int use = 0; use < USES; use++)
        if (form->uses[use])
            texts_add(arena, &items, "%s %s", SF_USES[use].title,
                      sf_power_text(arena, form->uses[use]));
    int spare = ship->secrets.batteries - form->battery / POINT;
    return text_format(arena, "%s spends %s power and has %s (B3.1): %s%s", ship->name,
                       sf_power_text(arena, sf_spent(form)), sf_power_text(arena, sf_supply(form)),
                       text_join(arena, items, ", ", ", "),
                       spare > 0 ? text_format(arena, "; its batteries hold %d more", spare) : "");
}

const char *sf_budget_fault(Arena *arena, const Ship *ship, const Budget *budget)
{
    const Form *form = &budget->form;
    if (budget_fits(ship, budget))
        return NULL;
    if (ew_points(form) > sf_rating(ship, TRACK_SENSOR))
        return text_format(arena, "ECM and ECCM come to %d, past %s's sensor rating of %d (D6.31)",
                           ew_points(form), ship->name, sf_rating(ship, TRACK_SENSOR));
    if (repair_points(form) > sf_rating(ship, TRACK_DAMCON))
        return text_format(arena,
                           "repairs take %d power, past %s's damage-control rating of %d (D9.21)",
                           repair_points(form), ship->name, sf_rating(ship, TRACK_DAMCON));
    if (sf_spent(form) > sf_supply(form))
        return overspent(arena, ship, form);
    if (budget->warp_needed > form->warp)
        return text_format(arena,
                           "%s needs %s warp power and has %s (B3.1); only one point of impulse "
                           "power can help to move it",
                           ship->name, sf_power_text(arena, budget->warp_needed),
                           sf_power_text(arena, form->warp));
    if (!engines_cope(budget))
        return "speed 31 and a fifth tactical turn each need the one point of impulse power that a "
               "ship may use for moving (C2.1)";
    return "ECCM needs fire control (D6.6)";
}

void sf_commit_budget(Ship *ship, const Budget *budget)
{
    Secrets *secrets = &ship->secrets;
    const Form *form = &budget->form;
    secrets->form = *form;
    memcpy(secrets->charges, budget->charges, sizeof secrets->charges);
    memcpy(secrets->reinforcement, form->reinforce, sizeof secrets->reinforcement);
    secrets->general = form->uses[USE_GENERAL] / (2 * POINT);
    secrets->capacitor += form->uses[USE_PHASERS];
    secrets->batteries += (form->uses[USE_RECHARGE] - form->battery) / POINT;
    secrets->weasel_turns =
        form->uses[USE_WEASEL] ? smaller(WEASEL_TURNS, secrets->weasel_turns + 1) : 0;
    ship->ecm = form->uses[USE_ECM] / POINT;
    ship->eccm = form->uses[USE_ECCM] / POINT;
}
