// The bot's plot: the best of a few courses, and orders for the shots that it forecasts along it.
#include "rules/star_fleet/bot/bot_local.h"

#include "rules/star_fleet/play/gunnery.h"
#include "rules/star_fleet/weapons/direct_plasma.h"
#include "rules/star_fleet/weapons/plasma.h"

enum {
    DEFENCE_RANGE = 2,
    PARTING_SHOT_RANGE = 8,
    BLUFFING_RANGE = 12,
    DEFENSIVE_REACH = 15, // A phaser that reaches no farther is kept for close range.
    LAST_CHANCE_IMPULSE = 30,
    TIME_TO_STOP = 4
};

// In hundredths of a point of damage.
enum { EDGE_HARM = 1500, WORTH_STOPPING_FOR = 4000, RANDOM_MARGIN = 150 };

static Order *add(Captain *captain, Verb verb)
{
    Order *order = APPEND(captain->arena, captain->orders);
    *order = sf_order(verb, INDEX_IN(captain->battle->ships, captain->ship));
    return order;
}

static Order *when(const Captain *captain, Order *order, TestKind kind, int highest)
{
    *APPEND(captain->arena, order->tests) = (Test){kind, 0, highest};
    return order;
}

static Order *add_shot(Captain *captain, Verb verb, WeaponSet weapons, int range)
{
    Order *order = when(captain, add(captain, verb), TEST_RANGE, range);
    order->weapons = weapons;
    order->target = sf_ship_target(captain->battle, captain->enemy);
    return order;
}

WeaponSet sf_ready_weapons(const Battle *battle, const Ship *ship)
{
    WeaponSet powered = sf_powered_phasers(ship);
    WeaponSet ready = 0;
    FOR_EACH_WEAPON (weapon, sf_pays_for(ship, USE_FIRE_CONTROL) ? ship->intact : 0) {
        bool charged = weapon < MOST_TUBES ? sf_is_armed(&ship->secrets.charges[weapon])
                                           : (powered & WEAPON_BIT(weapon)) != 0;
        if (charged && (sf_is_plasma(ship->design->weapons[weapon].type) ||
                        sf_first_ready_impulse(battle, ship, weapon) <= IMPULSES))
            ready |= WEAPON_BIT(weapon);
    }
    return ready;
}

// Closing, running, going straight, and turning off to either side now or after a few hexes.
static Orders courses_to_try(const Captain *captain)
{
    static const Verb SIMPLE[] = {VERB_MOVE, VERB_PURSUE, VERB_EVADE};
    static const struct {
        int run, turns;
    } SWINGS[] = {{0, 1}, {0, 3}, {4, 3}, {8, 3}};
    Arena *arena = captain->arena;
    int number = INDEX_IN(captain->battle->ships, captain->ship);
    int hexes = captain->ship->counter.speed * (IMPULSES - captain->battle->impulse) / IMPULSES;
    Orders courses = {0};
    for (int i = 0; i < COUNT_OF(SIMPLE); i++) {
        Order *course = APPEND(arena, courses);
        *course = sf_order(SIMPLE[i], number);
        if (SIMPLE[i] != VERB_MOVE)
            course->target = sf_ship_target(captain->battle, captain->enemy);
    }
    for (int i = 0; i < 2 * COUNT_OF(SWINGS) && SWINGS[i / 2].run < hexes; i++) {
        Order *course = APPEND(arena, courses);
        *course = sf_order(VERB_MOVE, number);
        for (int step = 0; step < SWINGS[i / 2].run + SWINGS[i / 2].turns; step++)
            *APPEND(arena, course->steps) = step < SWINGS[i / 2].run ? AHEAD
                                            : i % 2                  ? TURN_LEFT
                                                                     : TURN_RIGHT;
    }
    return courses;
}

// The bot grows bolder as the turns run out, so that a battle is fought and not just waited out.
static int score_course(const Captain *captain, const Forecast *forecast)
{
    const Battle *battle = captain->battle;
    bool armed = sf_ready_weapons(battle, captain->ship) & ALL_TUBES;
    int caution = 100 - 50 * battle->turn / battle->settings.last_turn;
    return forecast->attack - forecast->threat * caution / 100 - 3 * forecast->torpedo_harm / 2 -
           EDGE_HARM * forecast->meets_edge - (armed ? 20 : 2) * forecast->last_range +
           dice_lot(captain->bot_dice, RANDOM_MARGIN);
}

static Forecast choose_course(Captain *captain)
{
    Forecaster *forecaster = sf_new_forecaster(captain);
    Orders courses = courses_to_try(captain);
    Order *chosen = add(captain, VERB_MOVE);
    Forecast best = {0};
    int most = INT32_MIN;
    FOR_EACH (const Order, course, courses) {
        Forecast forecast = sf_forecast(forecaster, *course);
        int worth = score_course(captain, &forecast);
        if (worth > most) {
            most = worth;
            best = forecast;
            *chosen = *course;
        }
    }
    return best;
}

// Direct fire does best where a launch would give the target time: to turn a weak shield away, or
// to outrun the torpedo.
static void add_direct_fire_chances(Captain *captain, WeaponSet tube)
{
    enum { FULL_WARHEAD_RANGE = 10, WEAK_SHIELD = 10, RUNNING_SPEED = 20, STERN = 4 };
    when(captain, add_shot(captain, VERB_FIRE, tube, FULL_WARHEAD_RANGE), TEST_SHIELD, WEAK_SHIELD);
    if (captain->enemy->counter.speed < RUNNING_SPEED)
        return;
    Order *shot = add_shot(captain, VERB_FIRE, tube, FULL_WARHEAD_RANGE);
    *APPEND(captain->arena, shot->tests) = (Test){TEST_FACING, STERN, STERN};
}

static void plan_tube(Captain *captain, int tube, Opportunity best)
{
    const Battle *battle = captain->battle;
    const Charge *charge = &captain->ship->secrets.charges[tube];
    bool plasma = sf_is_plasma(charge->type);
    bool expires = sf_cannot_be_held(charge) || battle->turn == battle->settings.last_turn;
    bool can_fire =
        !plasma || !sf_direct_fire_ban(battle->settings.plasma, charge->type, charge->load);
    int least = expires ? 1 : HUNDREDTHS * (plasma ? sf_warhead(charge->type, 0) / 5 : 2);
    WeaponSet weapon = WEAPON_BIT(tube);
    if (best.worth >= least)
        add_shot(captain, best.verb, weapon, best.range);
    // The enemy may not do as forecast.
    if (best.worth >= least && can_fire && best.range < PARTING_SHOT_RANGE &&
        best.verb == VERB_FIRE)
        when(captain, add_shot(captain, VERB_FIRE, weapon, PARTING_SHOT_RANGE + 2), TEST_OPENING,
             0);
    else if (best.worth < least || best.range < DEFENCE_RANGE + 2)
        add_shot(captain, plasma ? VERB_LAUNCH : VERB_FIRE, weapon, DEFENCE_RANGE + 2);
    if (plasma && can_fire)
        add_direct_fire_chances(captain, weapon);
    if (expires) {
        Order *last = add_shot(
            captain, can_fire && (!plasma || best.verb == VERB_FIRE) ? VERB_FIRE : VERB_LAUNCH,
            weapon, 2 * BLUFFING_RANGE);
        last->first = LAST_CHANCE_IMPULSE;
    }
}

static void plan_weapons(Captain *captain, const Forecast *forecast)
{
    const Ship *ship = captain->ship;
    WeaponSet ready = sf_ready_weapons(captain->battle, ship);
    FOR_EACH_WEAPON (tube, ready & ALL_TUBES)
        plan_tube(captain, tube, forecast->tubes[tube]);
    FOR_EACH_WEAPON (tube, sf_pays_for(ship, USE_FIRE_CONTROL)
                               ? sf_plasma_tubes(ship->design) & ship->intact
                               : 0)
        if (!ship->secrets.charges[tube].pseudo && captain->battle->window == WINDOW_PLOT &&
            dice_roll(captain->bot_dice) == 1)
            add_shot(captain, VERB_LAUNCH, WEAPON_BIT(tube), BLUFFING_RANGE)->load = LOAD_PSEUDO;
    WeaponSet phasers = ready & ALL_PHASERS;
    if (!phasers)
        return;
    add_shot(captain, VERB_FIRE, phasers, DEFENCE_RANGE)->target = (Target){TARGET_NEAREST_TORPEDO};
    if (forecast->struck_shield != NONE)
        return;
    WeaponSet offensive = 0;
    FOR_EACH_WEAPON (phaser, phasers)
        if (sf_phaser_reach(ship->design->weapons[phaser].type) > DEFENSIVE_REACH)
            offensive |= WEAPON_BIT(phaser);
    add_shot(captain, VERB_FIRE, phasers,
             larger(1, smaller(forecast->phasers.range, DEFENCE_RANGE)));
    if (offensive && forecast->phasers.range > DEFENCE_RANGE)
        add_shot(captain, VERB_FIRE, offensive,
                 smaller(forecast->phasers.range, PARTING_SHOT_RANGE));
    if (offensive)
        when(captain, add_shot(captain, VERB_FIRE, offensive, PARTING_SHOT_RANGE), TEST_OPENING, 0);
}

// Returns true if the ship is relying on a weasel, and so must hold its fire.
static bool plan_defence(Captain *captain, const Forecast *forecast)
{
    const Ship *ship = captain->ship;
    const Secrets *secrets = &ship->secrets;
    if (forecast->struck_shield == NONE)
        return false;
    if (secrets->batteries > 0 && ship->shields[forecast->struck_shield] > 0) {
        Order *reserve = when(captain, add(captain, VERB_RESERVE), TEST_PLASMA, 0);
        reserve->use = VERB_REINFORCE;
        reserve->amount = secrets->batteries;
        reserve->shield = forecast->struck_shield;
    }
    bool slow = ship->counter.speed <= WEASEL_SPEED;
    if (secrets->weasel_turns < WEASEL_TURNS || sf_shuttles(ship) == 0 || ship->cloak.running ||
        forecast->torpedo_harm < WORTH_STOPPING_FOR / (slow ? 4 : 1) ||
        (!slow && forecast->impulses_to_strike < TIME_TO_STOP))
        return false;
    if (!slow)
        when(captain, add(captain, VERB_STOP), TEST_PLASMA, 2 * TIME_TO_STOP);
    when(captain, add(captain, VERB_WEASEL), TEST_PLASMA, 3);
    return true;
}

static bool is_decoying(const Captain *captain)
{
    FOR_EACH (const Torpedo, torpedo, captain->battle->torpedoes)
        if (torpedo->target == INDEX_IN(captain->battle->ships, captain->ship))
            return captain->ship->weasel.is_out;
    return false;
}

void sf_bot_plot(Captain *captain)
{
    const Battle *battle = captain->battle;
    const Ship *ship = captain->ship;
    if (!captain->enemy)
        return;
    if (battle->window == WINDOW_BREAK)
        add(captain, VERB_CLEAR);
    Forecast forecast = choose_course(captain);
    if (ship->status == SHIP_CRIPPLED && battle->impulse < IMPULSES) {
        Order *course = &captain->orders.items[captain->orders.count - 1];
        *course = sf_order(VERB_EVADE, course->ship);
        course->target = sf_ship_target(battle, captain->enemy);
        add(captain, VERB_DISENGAGE);
    }
    if (sf_pays_for(ship, USE_CLOAK) && !ship->cloak.running && !ship->cloak.switched_on)
        add(captain, VERB_CLOAK_ON);
    if (!plan_defence(captain, &forecast) && !is_decoying(captain) && !sf_pays_for(ship, USE_CLOAK))
        plan_weapons(captain, &forecast);
    const Seat *seat = &battle->seats.items[ship->seat];
    if (battle->window == WINDOW_BREAK && !seat->secrets.breaks_on_launch &&
        battle->impulse < IMPULSES && seat->secrets.breaks_used < battle->settings.breaks)
        when(captain, add(captain, VERB_BREAK), TEST_LAUNCHED, 0);
}
