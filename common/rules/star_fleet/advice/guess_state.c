// Guessing secrets. Other seats' ships are taken to arm whatever they can, to keep their batteries
// full, and to launch nothing but real torpedoes.
#include "rules/star_fleet/advice/guess_state.h"

#include "rules/star_fleet/orders/draft_form.h"
#include "rules/star_fleet/play/torpedoes.h"
#include "rules/star_fleet/weapons/plasma.h"

// A tube as it would stand at the start of this turn, had it been arming since it was last used.
static Charge guess_charge(const Battle *battle, const Ship *ship, int tube)
{
    Charge charge = {ship->design->weapons[tube].type};
    int used_in = (ship->used_at[tube] - 1) / IMPULSES;
    int turns = sf_arming_turns(charge.type);
    if (ship->intact & WEAPON_BIT(tube))
        charge.turns = used_in > 0 ? larger(0, smaller(turns, battle->turn - 1 - used_in)) : turns;
    charge.turns -= sf_cannot_be_held(&charge);
    return charge;
}

// What has been announced comes first, and the tubes take what is left.
static Orders guess_form(Arena *arena, const Battle *battle, const Ship *ship)
{
    int number = INDEX_IN(battle->ships, ship);
    Orders orders = {0};
    sf_try_speed(arena, battle, ship, &orders, 0);
    if (ship->cloak.running)
        sf_try_order(arena, battle, &orders, sf_order(VERB_PAY_CLOAK, number));
    if (ship->erratic_next)
        sf_try_order(arena, battle, &orders, sf_order(VERB_PAY_ERRATIC, number));
    sf_try_speed(arena, battle, ship, &orders, ship->counter.speed);
    sf_try_same_ew(arena, battle, ship, &orders);
    FOR_EACH_WEAPON (tube, ship->intact & ALL_TUBES) {
        Order order = sf_order(VERB_ARM, number);
        order.weapons = WEAPON_BIT(tube);
        sf_try_order(arena, battle, &orders, order);
    }
    return orders;
}

static void guess_turn_so_far(Arena *arena, const Battle *battle, Ship *ship)
{
    Budget budget = sf_budget(battle, ship, guess_form(arena, battle, ship));
    Ship allocated = *ship;
    sf_commit_budget(&allocated, &budget);
    Secrets *secrets = &ship->secrets;
    *secrets = allocated.secrets;
    FOR_EACH_WEAPON (weapon, ship->intact) {
        if (ship->used_at[weapon] <= sf_time_of(battle, 0))
            continue;
        if (weapon < MOST_TUBES)
            sf_empty_tube(&secrets->charges[weapon]);
        else
            secrets->capacitor -= sf_phaser_cost(ship->design->weapons[weapon].type);
    }
}

static void guess_ship(Arena *arena, const Battle *battle, Ship *ship)
{
    ship->secrets.batteries = ship->boxes[BOX_BATTERY];
    ship->secrets.capacitor = sf_capacitor_size(ship);
    FOR_EACH_WEAPON (tube, ship->design->fitted & ALL_TUBES)
        ship->secrets.charges[tube] = guess_charge(battle, ship, tube);
    if (battle->window != WINDOW_ENERGY && sf_in_play(ship))
        guess_turn_so_far(arena, battle, ship);
}

// The largest type that its ship could have launched, and that has shown the same strengths.
static void guess_torpedo(const Battle *battle, Torpedo *torpedo)
{
    static const Load LOADS_SEEN[] = {LOAD_STANDARD, LOAD_ENVELOPING};
    const Design *design = battle->ships.items[torpedo->ship].design;
    WeaponType largest = PLASMA_F;
    FOR_EACH_WEAPON (tube, sf_plasma_tubes(design))
        if (sf_is_larger_plasma(design->weapons[tube].type, largest))
            largest = design->weapons[tube].type;
    WeaponTypes types = sf_plasma_types(battle->revision);
    FOR_EACH (const WeaponType, type, types) {
        if (sf_is_larger_plasma(*type, largest))
            continue;
        for (int i = 0; i < COUNT_OF(LOADS_SEEN); i++) {
            Torpedo fresh = {.secrets = {*type, LOADS_SEEN[i]}};
            torpedo->secrets = fresh.secrets;
            if (sf_strength_of(&fresh) == torpedo->first_strength &&
                sf_strength_of(torpedo) == torpedo->strength)
                return;
        }
    }
}

Battle *sf_guess_battle(Arena *arena, const BattleFacts *facts)
{
    Battle *battle = NEW(arena, Battle);
    *battle = sf_copy_battle(arena, &facts->battle);
    FOR_EACH (const Event, event, facts->battle.events)
        *APPEND(arena, battle->events) = *event;
    FOR_EACH (Ship, ship, battle->ships)
        if (ship->seat != facts->viewer)
            guess_ship(arena, battle, ship);
    FOR_EACH (Torpedo, torpedo, battle->torpedoes)
        if (battle->ships.items[torpedo->ship].seat != facts->viewer)
            guess_torpedo(battle, torpedo);
    return battle;
}
