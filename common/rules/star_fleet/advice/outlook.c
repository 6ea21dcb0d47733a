// The rest of the turn as it would go if the enemy held its course: where everything flies, and
// what one ship's weapons could do at each impulse.
#include "rules/star_fleet/advice/advice_local.h"

#include "rules/star_fleet/odds/shot_odds.h"
#include "rules/star_fleet/orders/preview.h"
#include "rules/star_fleet/play/gunnery.h"
#include "rules/star_fleet/play/plots.h"
#include "rules/star_fleet/play/torpedoes.h"
#include "rules/star_fleet/weapons/direct_plasma.h"
#include "rules/star_fleet/weapons/plasma.h"

static bool could_fire(const Battle *battle, const Ship *ship, int weapon, Target target)
{
    const Charge *charge = weapon < MOST_TUBES ? &ship->secrets.charges[weapon] : NULL;
    if (!sf_pays_for(ship, USE_FIRE_CONTROL) || (charge && !sf_is_armed(charge)))
        return false;
    bool is_ready = charge && sf_is_plasma(charge->type)
                        ? !sf_direct_fire_ban(battle->settings.plasma, charge->type, charge->load)
                        : battle->impulse >= sf_first_ready_impulse(battle, ship, weapon);
    return is_ready && sf_fire_obstacle(battle, ship, weapon, target) == REASON_NONE;
}

// Arms a tube from spare reserve power, as the largest torpedo that it allows. Returns the points
// that this takes, or 0 if there are too few.
static int finish_tube(int revision, Ship *ship, int tube, int spare)
{
    Charge *best = &ship->secrets.charges[tube];
    const Charge begun = *best;
    int needed = 0;
    for (int points = 1; points <= spare; points++) {
        Charge tried = begun;
        if (sf_arm_from_reserve(revision, ship->design->weapons[tube].type, points, &tried) &&
            (!needed || sf_is_larger_plasma(tried.type, best->type))) {
            *best = tried;
            needed = points;
        }
    }
    return needed;
}

// Spends the reserve power that is plotted for tubes, whenever that is for. Then finishes any other
// tube that the batteries could, and notes in `needs` what each would take.
static void arm_from_reserves(int revision, Ship *ship, int needs[MOST_TUBES])
{
    int spare = ship->secrets.batteries;
    FOR_EACH (const Order, order, ship->secrets.plot) {
        if (order->verb != VERB_RESERVE)
            continue;
        spare -= order->amount;
        int tube = sf_next_weapon(order->weapons, 0);
        if (order->use == VERB_ARM)
            sf_arm_from_reserve(revision, ship->design->weapons[tube].type, order->amount,
                                &ship->secrets.charges[tube]);
    }
    FOR_EACH_WEAPON (tube, ship->intact & ALL_TUBES)
        if (!sf_is_armed(&ship->secrets.charges[tube]))
            needs[tube] = finish_tube(revision, ship, tube, spare);
}

static void put_chance(Arena *arena, const Battle *battle, const Ship *ship, Target target,
                       const int needs[MOST_TUBES], Value *object)
{
    const Ship *enemy = sf_ship_of(battle, target);
    value_put_number(object, "impulse", battle->impulse);
    sf_put_place(object, ship->counter.at);
    sf_put_place(value_put(object, "target", VALUE_OBJECT), enemy->counter.at);
    value_put_number(object, "range", sf_range(&ship->counter, &enemy->counter));
    value_put_number(object, "shield", sf_facing_shield(battle, enemy, &ship->counter) + 1);
    Value *shots = value_put(object, "shots", VALUE_LIST);
    FOR_EACH_WEAPON (weapon, ship->intact) {
        if (!could_fire(battle, ship, weapon, target))
            continue;
        Shot shot = sf_aim(battle, ship, weapon, target);
        Chances chances = sf_shot_chances(arena, battle->settings.plasma, &shot);
        Value *odds = value_put(shots, NULL, VALUE_OBJECT);
        value_put_text(odds, "weapon", sf_weapon_name(arena, weapon));
        value_put_truth(odds, "is_plasma", sf_is_plasma(shot.type));
        value_put_number(odds, "reserve", weapon < MOST_TUBES ? needs[weapon] : 0);
        value_put_number(odds, "chance", chances_at_least(chances, 1));
        value_put_number(odds, "mean", chances_mean(chances));
        value_put_number(odds, "most", chances.count - 1);
    }
}

static void land_torpedoes(Arena *arena, Battle *battle, Value *strikes)
{
    FOR_EACH (Torpedo, torpedo, battle->torpedoes) {
        Target target = sf_torpedo_target(battle, torpedo);
        if (sf_range(&torpedo->counter, sf_counter_of(battle, target)) > 0)
            continue;
        const Ship *ship = sf_ship_of(battle, target);
        Value *object = value_put(strikes, NULL, VALUE_OBJECT);
        sf_put_place(object, torpedo->counter.at);
        value_put_text(object, "torpedo", text_format(arena, "P%d", torpedo->number));
        value_put_text(object, "target", sf_target_name(arena, battle, target));
        value_put_number(object, "impulse", battle->impulse);
        value_put_number(object, "strength", torpedo->strength);
        if (ship)
            value_put_number(object, "shield", sf_struck_shield(ship, torpedo) + 1);
        torpedo->strength = 0;
    }
}

static void put_tracks(Arena *arena, const Battle *battle, Value *list)
{
    FOR_EACH (const Event, event, battle->events) {
        if (event->kind != EVENT_MOVE && event->kind != EVENT_FLIGHT)
            continue;
        Value *object = value_put(list, NULL, VALUE_OBJECT);
        value_put_text(object, "unit",
                       event->torpedo ? text_format(arena, "P%d", event->torpedo)
                                      : battle->ships.items[event->ship].name);
        sf_put_place(object, event->at);
    }
}

void sf_advise_outlook(const Adviser *adviser, Target target, Value *answer)
{
    Arena *arena = adviser->arena;
    Battle planned = sf_copy_battle(arena, adviser->battle);
    sf_merge_plots(arena, &planned, adviser->ship->seat, adviser->orders);
    Battle battle = sf_unconditional_copy(arena, &planned);
    Ship *ship = &battle.ships.items[adviser->number];
    // The odds are those that the ship will have once it is out from under its cloak.
    ship->cloak.fade = 0;
    int needs[MOST_TUBES] = {0};
    arm_from_reserves(battle.revision, ship, needs);
    value_put_text(answer, "target",
                   target.kind == TARGET_SHIP ? sf_target_name(arena, &battle, target) : NULL);
    Value *chances = value_put(answer, "chances", VALUE_LIST);
    Value *strikes = value_put(answer, "strikes", VALUE_LIST);
    Resolver resolver = {arena, &battle};
    for (;;) {
        if (battle.mid_impulse && sf_in_play(ship) && sf_counter_of(&battle, target))
            put_chance(arena, &battle, ship, target, needs, value_put(chances, NULL, VALUE_OBJECT));
        if (!sf_preview_impulse(&resolver))
            break;
        sf_move_torpedoes(&resolver);
        land_torpedoes(arena, &battle, strikes);
    }
    put_tracks(arena, &battle, value_put(answer, "tracks", VALUE_LIST));
}
