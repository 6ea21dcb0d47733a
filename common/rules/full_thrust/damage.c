#include "rules/full_thrust/damage.h"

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

static void check_system(Resolver *resolver, int ship, int mount, int needed)
{
    System *system = &resolver->battle->ships.items[ship].design.systems.items[mount];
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
    FOR_EACH (const System, system, ship->design.systems)
        if (ft_system_works(system))
            check_system(resolver, number, INDEX_IN(ship->design.systems, system), needed);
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
        ship->status = SHIP_DESTROYED;
        ft_record_mount(resolver, EVENT_DESTROYED, attack->ship, NONE);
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
