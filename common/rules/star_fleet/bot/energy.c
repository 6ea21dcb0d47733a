// The bot's energy form. It tries entries in order of need, and keeps each if the form still adds
// up.
#include "rules/star_fleet/bot/bot_local.h"

#include "rules/star_fleet/orders/draft_form.h"

enum {
    MANOEUVRING_SPEED = 8,
    LEAST_SPEED = 4,
    ATTACK_SPEED = 22,
    FLIGHT_SPEED = 25,
    FIGHTING_RANGE = 12
};

typedef struct {
    Captain *captain;
    const Ship *ship;
    int range;
    bool may_engage; // The two could come to fighting range this turn.
    bool is_armed;   // A heavy weapon will be ready.
    bool is_chased;  // By a torpedo in flight.
    bool expects_plasma;
} Allocator;

static Order order_for(const Allocator *allocator, Verb verb, int amount)
{
    Order order = sf_order(verb, INDEX_IN(allocator->captain->battle->ships, allocator->ship));
    order.amount = amount;
    return order;
}

static bool try_order(const Allocator *allocator, Order order)
{
    Captain *captain = allocator->captain;
    return sf_try_order(captain->arena, captain->battle, &captain->orders, order);
}

static void try_up_to(const Allocator *allocator, Order order, int step)
{
    for (order.amount -= order.amount % step; order.amount > 0 && !try_order(allocator, order);)
        order.amount -= step;
}

static void try_speed(const Allocator *allocator, int speed)
{
    Captain *captain = allocator->captain;
    sf_try_speed(captain->arena, captain->battle, allocator->ship, &captain->orders, speed);
}

static Allocator assess(Captain *captain)
{
    const Battle *battle = captain->battle;
    const Ship *enemy = captain->enemy;
    Allocator allocator = {captain, captain->ship, UNBOUNDED};
    FOR_EACH (const Torpedo, torpedo, battle->torpedoes)
        allocator.is_chased |=
            torpedo->target == INDEX_IN(battle->ships, captain->ship) && torpedo->strength >= 10;
    if (!enemy)
        return allocator;
    allocator.range = sf_range(&captain->ship->counter, &enemy->counter);
    bool coming = arc_holds(ARC(-6, 6), sf_bearing(&enemy->counter, &captain->ship->counter));
    int own_speed = smaller(ATTACK_SPEED, sf_fastest_after(captain->ship->counter.speed));
    allocator.may_engage =
        allocator.range - own_speed - (coming ? enemy->counter.speed : -enemy->counter.speed / 2) <=
        FIGHTING_RANGE;
    FOR_EACH_WEAPON (tube, sf_plasma_tubes(enemy->design))
        allocator.expects_plasma |= sf_may_be_armed(battle, enemy, tube);
    return allocator;
}

static void arm_tubes(Allocator *allocator)
{
    const Ship *ship = allocator->ship;
    FOR_EACH_WEAPON (tube, ship->intact & ALL_TUBES) {
        const Charge *charge = &ship->secrets.charges[tube];
        Order order = order_for(allocator, VERB_ARM, 0);
        order.weapons = WEAPON_BIT(tube);
        bool finishes = charge->turns + 1 >= sf_arming_turns(charge->type);
        if (finishes && !sf_can_hold(charge->type) && !allocator->may_engage) {
            // It would be lost with nothing to fire at. Plasma can be delayed instead.
            if (!sf_is_plasma(charge->type))
                continue;
            order.verb = VERB_DELAY;
        }
        if (try_order(allocator, order) && order.verb == VERB_ARM)
            allocator->is_armed |= finishes;
    }
}

// True if this turn's payment could make it an enveloping torpedo, and doubling that is affordable.
static bool is_cheap_to_envelop(const Charge *charge)
{
    enum { MOST_TO_DOUBLE = 4 };
    int turns = sf_arming_turns(charge->type);
    return sf_takes_load(charge->type, LOAD_ENVELOPING) && charge->turns == turns - 1 &&
           sf_arming_cost(charge->type, turns) <= MOST_TO_DOUBLE;
}

// Overloads when it expects to get close, and now and then an enveloping torpedo.
static void add_heavy_loads(const Allocator *allocator)
{
    const Ship *ship = allocator->ship;
    FOR_EACH_WEAPON (tube, ship->intact & ALL_TUBES) {
        const Charge *charge = &ship->secrets.charges[tube];
        Order order = order_for(allocator, VERB_ARM, 0);
        order.weapons = WEAPON_BIT(tube);
        if (sf_takes_load(charge->type, LOAD_OVERLOAD) && allocator->range <= 2 * FIGHTING_RANGE &&
            !allocator->is_chased)
            order.load = LOAD_OVERLOAD;
        else if (is_cheap_to_envelop(charge) && allocator->range <= FIGHTING_RANGE + 4 &&
                 dice_roll(allocator->captain->bot_dice) == 1)
            order.load = LOAD_ENVELOPING;
        if (order.load != LOAD_STANDARD && allocator->may_engage)
            try_order(allocator, order);
    }
}

static void add_electronic_warfare(const Allocator *allocator)
{
    enum { TWO_SHIFTS = 4 };
    const Ship *enemy = allocator->captain->enemy;
    if (!enemy || (!allocator->may_engage && !allocator->is_chased))
        return;
    if (allocator->is_armed)
        try_up_to(allocator, order_for(allocator, VERB_ECCM, smaller(enemy->ecm, 3)), 1);
    try_up_to(
        allocator,
        order_for(allocator, VERB_ECM,
                  smaller(enemy->eccm + 1 + dice_lot(allocator->captain->bot_dice, 3), TWO_SHIFTS)),
        1);
}

static void tend_shields(const Allocator *allocator)
{
    const Captain *captain = allocator->captain;
    const Ship *ship = allocator->ship;
    Order repair = order_for(allocator, VERB_REPAIR, 0);
    for (int shield = 0; shield < SHIELDS; shield++)
        if (ship->shields[shield] < ship->design->shields[shield] &&
            (repair.shield == NONE || ship->shields[shield] < ship->shields[repair.shield]))
            repair.shield = shield;
    if (repair.shield != NONE) {
        repair.amount =
            smaller(sf_rating(ship, TRACK_DAMCON),
                    2 * (ship->design->shields[repair.shield] - ship->shields[repair.shield]));
        try_up_to(allocator, repair, 2);
    }
    if (!captain->enemy || (!allocator->may_engage && !allocator->is_chased))
        return;
    // What is left goes on a shield, less what the batteries will want.
    Form form = sf_budget(captain->battle, ship, captain->orders).form;
    Order reinforce = order_for(allocator, VERB_REINFORCE,
                                smaller(MOST_BOXES, (sf_supply(&form) - sf_spent(&form)) / POINT));
    reinforce.shield = allocator->is_armed && !allocator->is_chased
                           ? 0
                           : sf_facing_shield(captain->battle, ship, &captain->enemy->counter);
    if (ship->shields[reinforce.shield] > 0)
        try_up_to(allocator, reinforce, 1);
    else
        try_up_to(allocator, order_for(allocator, VERB_GENERAL, reinforce.amount), 2);
}

void sf_bot_allocate(Captain *captain)
{
    Allocator allocator = assess(captain);
    const Ship *ship = captain->ship;
    try_speed(&allocator, 0);
    // With too little power even to lie still, the default form cuts things back.
    if (captain->orders.count == 0)
        return;
    if (ship->status == SHIP_CRIPPLED) {
        try_speed(&allocator, TOP_SPEED);
        return;
    }
    try_speed(&allocator, LEAST_SPEED);
    arm_tubes(&allocator);
    bool in_danger = allocator.is_chased || allocator.may_engage;
    bool hides = ship->design->cloak && !allocator.is_armed && in_danger &&
                 try_order(&allocator, order_for(&allocator, VERB_PAY_CLOAK, 0));
    if (!hides) {
        bool flees = allocator.is_chased || (allocator.expects_plasma && !allocator.is_armed);
        try_speed(&allocator, MANOEUVRING_SPEED);
        if (sf_shuttles(ship) > 0 && captain->enemy && sf_plasma_tubes(captain->enemy->design))
            try_order(&allocator, order_for(&allocator, VERB_PAY_WEASEL, 0));
        try_speed(&allocator,
                  (flees ? FLIGHT_SPEED : ATTACK_SPEED) + dice_lot(captain->bot_dice, 7) - 2);
    }
    add_electronic_warfare(&allocator);
    add_heavy_loads(&allocator);
    if (hides)
        try_speed(&allocator, MANOEUVRING_SPEED);
    tend_shields(&allocator);
}
