#include "rules/full_thrust/play/damage.h"

Attack *ft_attack_on(Arena *arena, Attacks *attacks, int ship)
{
    FOR_EACH (Attack, attack, *attacks)
        if (attack->ship == ship)
            return attack;
    Attack *attack = APPEND(arena, *attacks);
    *attack = (Attack){.ship = ship};
    return attack;
}

void ft_add_by_half_rule(Attack *attack, int damage)
{
    attack->blunt += damage - damage / 2;
    attack->penetrating += damage / 2;
}

void ft_hand_over(Battle *battle, int ship, int seat)
{
    FOR_EACH (Ship, each, battle->ships)
        if (INDEX_IN(battle->ships, each) == ship ||
            (each->status == SHIP_DOCKED && each->parent == ship))
            each->seat = seat;
    FOR_EACH (Group, group, battle->groups)
        if (group->count == 0)
            group->seat = battle->ships.items[group->ship].seat;
}

static void set_fate(Ship *ship, ShipStatus status)
{
    ship->status = status;
    ship->captor = NONE;
    ship->warming_up = false;
    if (status == SHIP_DESTROYED)
        ship->hull = ship->cargo = 0;
}

void ft_remove_ship(Resolver *resolver, int ship, ShipStatus status)
{
    static const EventKind EVENTS[] = {[SHIP_DESTROYED] = EVENT_DESTROYED,
                                       [SHIP_WITHDRAWN] = EVENT_WITHDRAW,
                                       [SHIP_JUMPED] = EVENT_JUMP,
                                       [SHIP_SURRENDERED] = EVENT_SURRENDER,
                                       [SHIP_HULK] = EVENT_HULK};
    Battle *battle = resolver->battle;
    set_fate(&battle->ships.items[ship], status);
    FOR_EACH (Ship, craft, battle->ships)
        if (craft->status == SHIP_DOCKED && craft->parent == ship)
            set_fate(craft, status);
    ft_record_mount(resolver, EVENTS[status], ship, NONE)->seat = battle->ships.items[ship].seat;
}

// A surrender is always accepted, and the ship takes no further part.
void ft_surrender(Resolver *resolver, int ship)
{
    Battle *battle = resolver->battle;
    const Ship *enemy =
        ft_nearest_enemy(battle, battle->ships.items[ship].seat, battle->ships.items[ship].at);
    if (enemy)
        ft_hand_over(battle, ship, enemy->seat);
    ft_remove_ship(resolver, ship, SHIP_SURRENDERED);
}

// What else a ship loses with a system: cargo, docked craft, a jump, control or air.
static void apply_side_effects(Resolver *resolver, int number, int mount)
{
    Battle *battle = resolver->battle;
    Ship *ship = &battle->ships.items[number];
    System *system = &ship->design.systems.items[mount];
    ship->cargo = smaller(ship->cargo, ft_hold_space(ship, HOLD_CARGO));
    FOR_EACH (const Ship, craft, battle->ships)
        if (craft->status == SHIP_DOCKED && craft->parent == number && craft->hangar == mount)
            ft_remove_ship(resolver, INDEX_IN(battle->ships, craft), SHIP_DESTROYED);
    if (system->kind == SYSTEM_FTL && ship->warming_up) {
        ship->warming_up = false;
        ft_record_mount(resolver, EVENT_STAND_DOWN, number, NONE);
    }
    if (system->kind == SYSTEM_BRIDGE || system->kind == SYSTEM_LIFE_SUPPORT) {
        int turns = ft_roll(resolver, ft_record_mount(resolver, EVENT_CRISIS, number, mount));
        system->crisis_turn = battle->turn + turns;
        if (system->kind == SYSTEM_BRIDGE && turns == 6) {
            system->lost_for_good = 1;
            system->crisis_turn = 0;
        }
    }
}

static bool check_system(Resolver *resolver, int ship, int mount, int needed)
{
    System *system = &resolver->battle->ships.items[ship].design.systems.items[mount];
    needed += ft_is_core(system);
    if (!ft_system_works(system) || needed > 6)
        return false;
    // Each screen generator and part of a hold rolls; the drive rolls once, however it stands.
    int dice = system->kind == SYSTEM_DRIVE ? 1 : ft_system_sections(system) - system->lost;
    Event *event = ft_record_mount(resolver, EVENT_CHECK, ship, mount);
    event->count = 0;
    while (dice-- > 0) {
        if (ft_roll(resolver, event) >= needed) {
            ft_system_lose_section(system);
            event->count++;
        }
    }
    return event->count > 0;
}

static void check_threshold(Resolver *resolver, int number, int rows_before)
{
    const Ship *ship = &resolver->battle->ships.items[number];
    int row = ft_rows_finished(&ship->design, ship->design.hull - ship->hull);
    if (row == rows_before)
        return;
    // 6, 5+ or 4+ for the deepest row, and one worse for each other row of the same attack.
    int needed = 7 - row - (row - rows_before - 1);
    Event *event = ft_record_mount(resolver, EVENT_THRESHOLD, number, NONE);
    event->count = row;
    event->needed = needed;
    Numbers hit = {0};
    for (int mount = 0; mount < ship->design.systems.count; mount++)
        if (check_system(resolver, number, mount, needed))
            *APPEND(resolver->arena, hit) = mount;
    FOR_EACH (const int, mount, hit)
        apply_side_effects(resolver, number, *mount);
    if (!resolver->battle->settings.strike_colours || !ft_in_action(ship))
        return;
    event = ft_record_mount(resolver, EVENT_COLOURS, number, NONE);
    event->needed = needed;
    if (ft_roll(resolver, event) >= needed)
        ft_surrender(resolver, number);
}

static void apply_needle(Resolver *resolver, int ship, int mount)
{
    System *system = &resolver->battle->ships.items[ship].design.systems.items[mount];
    if (system->lost_for_good == ft_system_sections(system))
        return;
    int lost_before = system->lost;
    if (system->lost < ft_system_sections(system))
        ft_system_lose_section(system);
    system->lost_for_good += larger(1, system->lost - lost_before);
    ft_record_mount(resolver, EVENT_NEEDLED, ship, mount);
    apply_side_effects(resolver, ship, mount);
}

static void apply_attack(Resolver *resolver, const Attack *attack)
{
    Ship *ship = &resolver->battle->ships.items[attack->ship];
    if (ship->status != SHIP_ACTIVE || attack->blunt + attack->penetrating == 0)
        return;
    int rows_before = ft_rows_finished(&ship->design, ship->design.hull - ship->hull);
    Event *event = ft_record_mount(resolver, EVENT_DAMAGE, attack->ship, NONE);
    event->armour = smaller(ship->armour, attack->blunt);
    event->hull = smaller(ship->hull, attack->blunt - event->armour + attack->penetrating);
    ship->armour -= event->armour;
    ship->hull -= event->hull;
    event->count = ship->hull;
    if (ship->hull == 0) {
        ft_remove_ship(resolver, attack->ship, SHIP_DESTROYED);
        return;
    }
    FOR_EACH (const int, mount, attack->needled)
        apply_needle(resolver, attack->ship, *mount);
    check_threshold(resolver, attack->ship, rows_before);
}

void ft_apply_attacks(Resolver *resolver, Attacks attacks)
{
    FOR_EACH (const Attack, attack, attacks)
        apply_attack(resolver, attack);
}

void ft_damage_ship(Resolver *resolver, Attack attack)
{
    apply_attack(resolver, &attack);
}
