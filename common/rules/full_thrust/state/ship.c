// Putting a ship on the table, and reading its condition there.
#include "rules/full_thrust/state/battle.h"

#include "rules/names.h"

Ship ft_copy_ship(Arena *arena, const Ship *ship)
{
    Ship copy = *ship;
    copy.design.systems.items = arena_copy(arena, ship->design.systems.items,
                                           (size_t)ship->design.systems.count, sizeof(System));
    copy.design.systems.capacity = 0;
    return copy;
}

static int add_ship(Arena *arena, Battle *battle, Ship ship)
{
    int number = battle->ships.count;
    ship = ft_copy_ship(arena, &ship);
    ship.design.craft.count = 0;
    ship.first_seat = ship.seat;
    ship.captor = NONE;
    ship.hull = ship.design.hull;
    ship.armour = ship.design.armour;
    static const SystemKind CORE[] = {SYSTEM_BRIDGE, SYSTEM_LIFE_SUPPORT, SYSTEM_POWER_CORE};
    for (int i = 0; battle->settings.core_systems && i < COUNT_OF(CORE); i++)
        *APPEND(arena, ship.design.systems) =
            (System){CORE[i], FT_SYSTEM_TYPES[CORE[i]]->id_prefix};
    // A transmitter can split a group, and both halves may need orders in the turn that it does.
    int names = ft_first_system(&ship, SYSTEM_TRANSMITTER) ? 2 : 1;
    FOR_EACH (const System, bay, ship.design.systems)
        for (int split = 0; bay->fighters && split < names; split++)
            *APPEND(arena, battle->groups) = (Group){.seat = ship.seat,
                                                     .split = split,
                                                     .ship = number,
                                                     .bay = INDEX_IN(ship.design.systems, bay),
                                                     .mission_target = NONE,
                                                     .target = NONE};
    *APPEND(arena, battle->ships) = ship;
    return number;
}

int ft_place_ship(Arena *arena, Battle *battle, Ship ship, int course)
{
    ship.parent = ship.hangar = NONE;
    if (battle->settings.vector)
        ship.drift = point_toward((Point){0}, course, ship.speed * MU);
    int number = add_ship(arena, battle, ship);
    FOR_EACH (const Craft, craft, ship.design.craft)
        add_ship(arena, battle,
                 (Ship){.name = craft->name,
                        .seat = ship.seat,
                        .design = *craft->design,
                        .status = SHIP_DOCKED,
                        .at = ship.at,
                        .facing = ship.facing,
                        .parent = number,
                        .hangar = craft->hangar});
    return number;
}

void ft_make_names_unique(Arena *arena, Battle *battle)
{
    Texts keys = {0};
    for (int craft = 0; craft <= 1; craft++) {
        FOR_EACH (Ship, ship, battle->ships) {
            if ((ship->parent != NONE) != craft)
                continue;
            const char *wanted = ship->name;
            for (int count = 2; texts_find(keys, name_key(arena, ship->name, text_lower)) != NONE;
                 count++)
                ship->name = text_format(arena, "%s %d", wanted, count);
            *APPEND(arena, keys) = name_key(arena, ship->name, text_lower);
        }
    }
}

const System *ft_first_system(const Ship *ship, SystemKind kind)
{
    FOR_EACH (const System, system, ship->design.systems)
        if (system->kind == kind)
            return system;
    return NULL;
}

int ft_count_ready(const Ship *ship, SystemKind kind, int turn)
{
    int count = 0;
    FOR_EACH (const System, system, ship->design.systems)
        count += system->kind == kind && ft_system_ready(system, turn);
    return count;
}

int ft_thrust(const Ship *ship)
{
    const System *drive = ft_first_system(ship, SYSTEM_DRIVE);
    return drive && ft_system_works(drive) ? drive->rating / (1 + drive->lost) : 0;
}

int ft_screen_level(const Ship *ship)
{
    int generators = 0;
    FOR_EACH (const System, system, ship->design.systems)
        if (system->kind == SYSTEM_SCREEN)
            generators += system->rating - system->lost;
    return smaller(2, generators);
}

int ft_repair_parties(const Ship *ship)
{
    return ft_crew(&ship->design, ship->design.hull - ship->hull);
}

int ft_hold_space(const Ship *ship, HoldKind kind)
{
    int space = 0;
    FOR_EACH (const System, hold, ship->design.systems)
        if (hold->kind == SYSTEM_HOLD && hold->hold == kind)
            for (int part = hold->lost; part < ft_system_sections(hold); part++)
                space += ft_quarter(hold->rating, part);
    return space;
}

static int own_factors(const Ship *ship)
{
    int crew = ship->hull / (ship->design.merchant ? 10 : 4);
    return ship->prize_crewed ? 0
                              : smaller(MOST_FACTORS, crew + 3 * ft_hold_space(ship, HOLD_TROOP));
}

int ft_boarding_factors(const Ship *ship)
{
    return ship->hull > 0
               ? larger(0, smaller(MOST_FACTORS, own_factors(ship) + ship->factors_gained))
               : 0;
}

// The change is counted from what the ship has now, never from below zero, so that newcomers do not
// make up for earlier losses.
void ft_change_factors(Ship *ship, int change)
{
    ship->factors_gained =
        smaller(MOST_FACTORS, larger(0, ft_boarding_factors(ship) + change)) - own_factors(ship);
}

Arcs ft_mount_arcs(const Ship *ship, const System *mount)
{
    return ship->inverted ? ft_arcs_mirrored(mount->arcs) : mount->arcs;
}

bool ft_in_control(const Ship *ship)
{
    // This is a hot path, so it does not search: add_ship puts the bridge third from last.
    int count = ship->design.systems.count;
    const System *bridge = count >= 3 ? &ship->design.systems.items[count - 3] : NULL;
    return ft_in_action(ship) && !(bridge && bridge->kind == SYSTEM_BRIDGE && bridge->lost);
}

bool ft_may_attack(const Ship *ship)
{
    return ft_in_control(ship) && !ship->sweeping && !ship->warming_up && !ship->transmitted;
}
