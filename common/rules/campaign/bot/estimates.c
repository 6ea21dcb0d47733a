// What the bot makes of its own ships, and of the little that it has seen of the enemy's.
#include "rules/campaign/bot/bot_local.h"

#include "rules/campaign/play/play.h"

// What a base is taken to have built since it was seen, as a percentage of an escort.
enum { NEW_SHIPS = 150 };

static bool is_armament(const System *system)
{
    return ft_is_gun(system) || ft_is_launcher(system) || system->kind == SYSTEM_FIGHTER_BAY ||
           (system->kind == SYSTEM_TRANSMITTER && system->grade < GRADE_TRANSPORTER);
}

static bool has_anything_to_throw(const Ship *ship, const System *weapon)
{
    bool needs_stock = ft_is_one_shot(weapon);
    SystemKind store =
        weapon->kind == SYSTEM_TRANSMITTER ? SYSTEM_SHORT_RANGE_MAGAZINE : SYSTEM_SALVO_MAGAZINE;
    if (weapon->kind != SYSTEM_TRANSMITTER && weapon->kind != SYSTEM_SALVO_LAUNCHER)
        return !needs_stock || weapon->stock + weapon->extended > 0;
    FOR_EACH (const System, system, ship->design.systems)
        if (system->kind == store && !system->lost && system->stock + system->extended > 0)
            return true;
    return false;
}

// As a percentage of what it was built with. A freighter's one gun does not make it a warship.
static int firepower(const Ship *ship)
{
    enum { USUAL_SHARE = 8 }; // A warship gives at least an eighth of its MASS to weapons.
    int fitted = 0;
    int working = 0;
    FOR_EACH (const System, system, ship->design.systems) {
        int mass = is_armament(system) ? system->mass : 0;
        fitted += mass;
        if (ft_system_works(system))
            working += has_anything_to_throw(ship, system) ? mass : mass / 3;
    }
    return 100 * working / larger(1, larger(fitted, ship->design.mass / USUAL_SHARE));
}

int war_ship_strength(const Ship *ship)
{
    const Design *design = &ship->design;
    int boxes = 100 * (ship->hull + ship->armour) / (design->hull + design->armour);
    int guns = firepower(ship);
    bool can_aim = false;
    FOR_EACH (const System, system, design->systems)
        can_aim |= system->kind == SYSTEM_FIRE_CONTROL && ft_system_works(system);
    guns /= can_aim ? 1 : 2;
    // A fight turns on the product of the two; this is near its square root.
    int percent = (boxes + guns + 2 * smaller(boxes, guns)) / 4;
    return (int)((int64_t)ft_whole_cost(design) * percent / 100);
}

bool war_is_warship(const Plan *plan)
{
    Ship ship = {.design = plan->design};
    return plan->kind != PLAN_BARRED && ft_first_system(&ship, SYSTEM_FTL) && firepower(&ship) > 30;
}

// The enemy is taken to build what this seat could.
static void learn_prices(Staff *staff)
{
    enum { ESCORT, CRUISER, CAPITAL, SIZES };
    static const int OTHERWISE[SIZES] = {100, 250, 450};
    int totals[SIZES] = {0};
    int counts[SIZES] = {0};
    int cheapest = 0;
    FOR_EACH (const Plan, plan, staff->power->plans) {
        if (!war_is_warship(plan))
            continue;
        int cost = ft_whole_cost(&plan->design);
        int size = (plan->design.mass >= CRUISER_MASS) + (plan->design.mass >= CAPITAL_MASS);
        totals[size] += cost;
        counts[size]++;
        cheapest = cheapest ? smaller(cheapest, cost) : cost;
    }
    for (int size = 0; size < SIZES; size++)
        totals[size] = counts[size] ? totals[size] / counts[size] : OTHERWISE[size];
    staff->usual = (Prices){totals[ESCORT], totals[CRUISER], totals[CAPITAL]};
    staff->scout_price = counts[ESCORT] ? cheapest * 3 / 2 : 0;
}

// Last week's battle showed the very ships. NONE if there was none.
static int strength_left_by_battle(const Staff *staff, int star, int seat)
{
    FOR_EACH (const Clash, clash, staff->war->clashes) {
        int side = clash->star == star ? war_clash_seat(clash, seat) : NONE;
        if (side == NONE)
            continue;
        int strength = 0;
        FOR_EACH (const Ship, ship, clash->state.battle.ships)
            if (ship->seat == side && ship->status == SHIP_ACTIVE)
                strength += war_ship_strength(ship);
        return larger(1, strength);
    }
    return NONE;
}

static int strength_seen(const Staff *staff, int star)
{
    const Sighting *sighting = &staff->power->sightings.items[star];
    int64_t strength = 0;
    FOR_EACH (const Contact, contact, sighting->contacts) {
        if (!staff_is_enemy(staff, contact->seat))
            continue;
        int known = strength_left_by_battle(staff, star, contact->seat);
        strength += known != NONE ? known
                                  : (int64_t)contact->strength.escorts * staff->usual.escort +
                                        (int64_t)contact->strength.cruisers * staff->usual.cruiser +
                                        (int64_t)contact->strength.capitals * staff->usual.capital;
    }
    return strength < MOST_POINTS ? (int)strength : MOST_POINTS;
}

// An enemy's home is taken to have a guard that stays, unless it was seen to have none.
static int guard_expected(const Staff *staff, int star, int seen)
{
    const Star *home = &staff->war->stars.items[star];
    if (!home->base || home->owner != home->first_owner || !staff_is_enemy(staff, home->owner))
        return 0;
    bool was_seen = staff->power->sightings.items[star].week != NONE;
    return was_seen ? smaller(seen, staff->usual.cruiser) : staff->usual.cruiser;
}

static void map_menaces(Staff *staff)
{
    static const int TRUST_BY_AGE[] = {100, 75, 50, 25, 0};
    const War *war = staff->war;
    staff->menaces = arena_allocate(staff->arena, (size_t)war->stars.count, sizeof(Menace));
    for (int star = 0; star < war->stars.count; star++) {
        int age = larger(0, war->week - 1 - staff->power->sightings.items[star].week);
        int seen = strength_seen(staff, star);
        int guard = guard_expected(staff, star, seen);
        seen =
            larger(0, seen - guard) * TRUST_BY_AGE[smaller(age, COUNT_OF(TRUST_BY_AGE) - 1)] / 100;
        staff->menaces[star].roving = seen;
        bool builds =
            war->stars.items[star].base && staff_is_enemy(staff, war->stars.items[star].owner);
        staff->menaces[star].present =
            guard + seen + (builds ? staff->usual.escort * NEW_SHIPS / 100 : 0);
        // Two sightings may be of one fleet, so they are not added up.
        for (int other = 0; seen > 0 && other < war->stars.count; other++)
            if (other != star && war_leg_weeks(war, star, other) == 1)
                staff->menaces[other].nearby = larger(staff->menaces[other].nearby, seen);
    }
}

static void list_pieces(Staff *staff)
{
    FOR_EACH (const Force, force, staff->power->forces) {
        bool is_away = force->star == NONE;
        FOR_EACH (const Vessel, vessel, force->ships) {
            Ship ship = war_ship(staff->arena, staff->power, vessel);
            int star = is_away ? force->to : force->star;
            *APPEND(staff->arena, staff->pieces) =
                (Piece){force,
                        vessel,
                        star,
                        is_away ? larger(1, force->arrives - staff->war->week + 1) : 0,
                        war_ship_strength(&ship),
                        ft_whole_cost(&ship.design) <= staff->scout_price,
                        !is_away,
                        star};
        }
    }
}

void war_estimate(Staff *staff)
{
    learn_prices(staff);
    map_menaces(staff);
    list_pieces(staff);
}
