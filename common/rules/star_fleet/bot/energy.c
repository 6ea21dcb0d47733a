// The bot's energy form: a list of wishes, each granted if the form still adds up.
#include "rules/star_fleet/bot/bot.h"

#include "rules/star_fleet/play/energy.h"

enum { STEERAGE = 8, CREEP = 4, ATTACK_SPEED = 22, FLIGHT_SPEED = 25, FIGHTING_RANGE = 12 };

typedef struct {
    Captain *captain;
    const Ship *ship;
    int range;
    bool may_engage; // The two could come to fighting range this turn.
    bool is_armed;   // A heavy weapon will be ready.
    bool is_chased;  // By a torpedo in flight.
    bool fears_plasma;
} Engineer;

static Order order_for(const Engineer *engineer, Verb verb, int amount)
{
    Order order = sf_order(verb, INDEX_IN(engineer->captain->battle->ships, engineer->ship));
    order.amount = amount;
    return order;
}

static bool wish(const Engineer *engineer, Order order)
{
    Captain *captain = engineer->captain;
    return sf_try_order(captain->arena, captain->battle, &captain->orders, order);
}

static void wish_up_to(const Engineer *engineer, Order order, int step)
{
    for (order.amount -= order.amount % step; order.amount > 0 && !wish(engineer, order);)
        order.amount -= step;
}

static void wish_speed(const Engineer *engineer, int speed)
{
    Captain *captain = engineer->captain;
    sf_try_speed(captain->arena, captain->battle, engineer->ship, &captain->orders, speed);
}

static Engineer survey(Captain *captain)
{
    const Battle *battle = captain->battle;
    const Ship *enemy = captain->enemy;
    Engineer engineer = {captain, captain->ship, UNBOUNDED};
    FOR_EACH (const Torpedo, torpedo, battle->torpedoes)
        engineer.is_chased |=
            torpedo->target == INDEX_IN(battle->ships, captain->ship) && torpedo->strength >= 10;
    if (!enemy)
        return engineer;
    engineer.range = sf_range(&captain->ship->counter, &enemy->counter);
    bool coming = arc_holds(ARC(-6, 6), sf_bearing(&enemy->counter, &captain->ship->counter));
    int own_speed = smaller(ATTACK_SPEED, sf_fastest_after(captain->ship->counter.speed));
    engineer.may_engage =
        engineer.range - own_speed - (coming ? enemy->counter.speed : -enemy->counter.speed / 2) <=
        FIGHTING_RANGE;
    FOR_EACH_WEAPON (tube, sf_plasma_tubes(enemy->design))
        engineer.fears_plasma |= sf_bot_fears(battle, enemy, tube);
    return engineer;
}

static void arm_tubes(Engineer *engineer)
{
    const Ship *ship = engineer->ship;
    FOR_EACH_WEAPON (tube, ship->intact & ALL_TUBES) {
        const Charge *charge = &ship->secrets.charges[tube];
        Order order = order_for(engineer, VERB_ARM, 0);
        order.weapons = WEAPON_BIT(tube);
        if (charge->type == DISRUPTOR && !engineer->may_engage)
            continue;
        if (charge->type == PLASMA_R && charge->turns == 2 && !engineer->may_engage)
            order.verb = VERB_DELAY;
        if (wish(engineer, order) && order.verb == VERB_ARM)
            engineer->is_armed |= charge->turns + 1 >= sf_arming_turns(charge->type);
    }
}

// Overloads when it expects to get close, and now and then an enveloping torpedo.
static void add_heavy_loads(const Engineer *engineer)
{
    const Ship *ship = engineer->ship;
    FOR_EACH_WEAPON (tube, ship->intact & ALL_TUBES) {
        const Charge *charge = &ship->secrets.charges[tube];
        Order order = order_for(engineer, VERB_ARM, 0);
        order.weapons = WEAPON_BIT(tube);
        if (!sf_is_plasma(charge->type) && engineer->range <= 2 * FIGHTING_RANGE &&
            !engineer->is_chased)
            order.load = LOAD_OVERLOAD;
        else if (charge->type >= PLASMA_S && charge->type <= PLASMA_G && charge->turns == 2 &&
                 engineer->range <= FIGHTING_RANGE + 4 &&
                 dice_roll(engineer->captain->bot_dice) == 1)
            order.load = LOAD_ENVELOPING;
        if (order.load != LOAD_STANDARD && engineer->may_engage)
            wish(engineer, order);
    }
}

static void add_electronic_warfare(const Engineer *engineer)
{
    enum { TWO_SHIFTS = 4 };
    const Ship *enemy = engineer->captain->enemy;
    if (!enemy || (!engineer->may_engage && !engineer->is_chased))
        return;
    if (engineer->is_armed)
        wish_up_to(engineer, order_for(engineer, VERB_ECCM, smaller(enemy->ecm, 3)), 1);
    wish_up_to(
        engineer,
        order_for(engineer, VERB_ECM,
                  smaller(enemy->eccm + 1 + dice_lot(engineer->captain->bot_dice, 3), TWO_SHIFTS)),
        1);
}

static void tend_shields(const Engineer *engineer)
{
    const Captain *captain = engineer->captain;
    const Ship *ship = engineer->ship;
    Order repair = order_for(engineer, VERB_REPAIR, 0);
    for (int shield = 0; shield < SHIELDS; shield++)
        if (ship->shields[shield] < ship->design->shields[shield] &&
            (repair.shield == NONE || ship->shields[shield] < ship->shields[repair.shield]))
            repair.shield = shield;
    if (repair.shield != NONE) {
        repair.amount =
            smaller(sf_rating(ship, BOX_DAMCON),
                    2 * (ship->design->shields[repair.shield] - ship->shields[repair.shield]));
        wish_up_to(engineer, repair, 2);
    }
    if (!captain->enemy || (!engineer->may_engage && !engineer->is_chased))
        return;
    // What is left goes on a shield, less what the batteries will want.
    Form form = sf_budget(captain->battle, ship, captain->orders).form;
    Order reinforce = order_for(engineer, VERB_REINFORCE,
                                smaller(MOST_BOXES, (sf_supply(&form) - sf_spent(&form)) / POINT));
    reinforce.shield = engineer->is_armed && !engineer->is_chased
                           ? 0
                           : sf_facing_shield(captain->battle, ship, &captain->enemy->counter);
    if (ship->shields[reinforce.shield] > 0)
        wish_up_to(engineer, reinforce, 1);
    else
        wish_up_to(engineer, order_for(engineer, VERB_GENERAL, reinforce.amount), 2);
}

void sf_bot_allocate(Captain *captain)
{
    Engineer engineer = survey(captain);
    const Ship *ship = captain->ship;
    wish_speed(&engineer, 0);
    // With too little power even to lie still, the default form cuts things back.
    if (captain->orders.count == 0)
        return;
    if (ship->status == SHIP_CRIPPLED) {
        wish_speed(&engineer, TOP_SPEED);
        return;
    }
    wish_speed(&engineer, CREEP);
    arm_tubes(&engineer);
    bool in_danger = engineer.is_chased || engineer.may_engage;
    bool hides = ship->design->cloak && !engineer.is_armed && in_danger &&
                 wish(&engineer, order_for(&engineer, VERB_PAY_CLOAK, 0));
    if (!hides) {
        bool flees = engineer.is_chased || (engineer.fears_plasma && !engineer.is_armed);
        wish_speed(&engineer, STEERAGE);
        if (sf_shuttles(ship) > 0 && captain->enemy && sf_plasma_tubes(captain->enemy->design))
            wish(&engineer, order_for(&engineer, VERB_PAY_WEASEL, 0));
        wish_speed(&engineer,
                   (flees ? FLIGHT_SPEED : ATTACK_SPEED) + dice_lot(captain->bot_dice, 7) - 2);
    }
    add_electronic_warfare(&engineer);
    add_heavy_loads(&engineer);
    if (hides)
        wish_speed(&engineer, STEERAGE);
    tend_shields(&engineer);
}
