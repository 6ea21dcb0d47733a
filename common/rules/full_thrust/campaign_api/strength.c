// Estimates of ships' fighting strength, for a campaign's bot. No result depends on them.
#include "rules/full_thrust/campaign_api.h"

#include "rules/full_thrust/bot/bot.h"
#include "rules/full_thrust/campaign_api/ship_record.h"

// Percentages. A side is beaten below this much of the enemy's strength, and a ship is spent below
// this much of its own cost.
enum { BEATEN = 50, SPENT = 30 };

static bool is_armament(const System *system)
{
    return ft_is_gun(system) || ft_is_launcher(system) || system->kind == SYSTEM_FIGHTER_BAY ||
           ft_transmits_weapons(system);
}

static bool has_anything_to_throw(const Ship *ship, const System *weapon)
{
    bool needs_stock = ft_is_one_shot(weapon);
    SystemKind store =
        weapon->kind == SYSTEM_TRANSMITTER ? SYSTEM_SHORT_RANGE_MAGAZINE : SYSTEM_SALVO_MAGAZINE;
    if (weapon->kind != SYSTEM_TRANSMITTER && !ft_uses_magazine(weapon))
        return !needs_stock || weapon->stock + weapon->extended > 0;
    FOR_EACH (const System, system, ship->design.systems)
        if (system->kind == store && !system->lost && system->stock + system->extended > 0)
            return true;
    return false;
}

// The ship's working weapons, as a percentage of those that it was built with. A freighter's one
// gun does not make it a warship.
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

static int ship_strength(const Ship *ship)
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

bool ft_is_warship(const ShipClass *class)
{
    Ship ship = {.design = *class->details};
    return ft_first_system(&ship, SYSTEM_FTL) && firepower(&ship) > 30;
}

int ft_strength(Arena *arena, const ShipRecord *record)
{
    Ship ship = ft_recorded_ship(arena, record);
    return ship_strength(&ship);
}

int ft_strength_on_table(const State *battle, int seat)
{
    int strength = 0;
    FOR_EACH (const Ship, ship, ft_battle_of(battle)->ships)
        if (ship->seat == seat && ship->status == SHIP_ACTIVE)
            strength += ship_strength(ship);
    return strength;
}

// For each of the battle's ships, whether it should leave.
static const bool *ships_to_save(Arena *arena, const Battle *battle, int seat)
{
    int64_t own = 0;
    int64_t enemy = 0;
    FOR_EACH (const Ship, ship, battle->ships) {
        if (ft_is_enemy(battle, seat, ship))
            enemy += ship_strength(ship);
        else if (ft_in_action(ship) &&
                 battle->seats.items[ship->seat].side == battle->seats.items[seat].side)
            own += ship_strength(ship);
    }
    bool is_beaten = 100 * own < BEATEN * enemy;
    bool *leaving = arena_allocate(arena, (size_t)battle->ships.count, sizeof(bool));
    FOR_EACH (const Ship, ship, battle->ships) {
        bool is_spent = 100 * ship_strength(ship) < SPENT * ft_whole_cost(&ship->design);
        leaving[INDEX_IN(battle->ships, ship)] = is_beaten || (is_spent && own < 2 * enemy);
    }
    return leaving;
}

const char *ft_cautious_bot(Arena *arena, const Facts *facts, Dice *bot_dice)
{
    const BattleFacts *known = (const BattleFacts *)facts;
    bool plotting = known->battle.window == WINDOW_PLOT;
    return ft_bot_retreating(arena, known, bot_dice,
                             plotting ? ships_to_save(arena, &known->battle, known->viewer) : NULL);
}
