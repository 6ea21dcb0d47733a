#include "rules/full_thrust/design/systems.h"

#include "rules/full_thrust/design/system_type.h"

const char *const FT_HOLD_NAMES[] = {"cargo", "passenger", "troop", NULL};
const char *const FT_FIGHTER_NAMES[] = {"none",       "standard", "interceptor", "attack", "fast",
                                        "long-range", "heavy",    "torpedo",     NULL};

int ft_percent_of(int mass, int percent)
{
    return larger(1, (mass * percent + 50) / 100);
}

void ft_system_price(System *system, int ship_mass)
{
    Price price = ft_type_of(system)->price(system, ship_mass);
    system->mass = price.mass;
    system->points = price.points;
}

int ft_fighter_points(FighterType type)
{
    static const int POINTS[] = {
        [FIGHTERS_STANDARD] = 18, [FIGHTERS_INTERCEPTOR] = 18, [FIGHTERS_ATTACK] = 24,
        [FIGHTERS_FAST] = 24,     [FIGHTERS_LONG_RANGE] = 24,  [FIGHTERS_HEAVY] = 30,
        [FIGHTERS_TORPEDO] = 36,
    };
    return POINTS[type];
}

static bool has_trait(const System *system, int trait)
{
    return ft_type_of(system)->traits & trait;
}

int ft_system_sections(const System *system)
{
    if (has_trait(system, TRAIT_SECTIONS_BY_RATING))
        return smaller(4, system->rating);
    return has_trait(system, TRAIT_TWO_SECTIONS) ? 2 : 1;
}

static bool spent(const System *system)
{
    return ft_is_one_shot(system) && system->stock + system->extended == 0;
}

bool ft_system_works(const System *system)
{
    return system->lost < ft_system_sections(system) && !spent(system);
}

bool ft_system_ready(const System *system, int turn)
{
    return system->ready_turn <= turn && ft_system_works(system);
}

bool ft_system_repairable(const System *system)
{
    return system->lost > system->lost_for_good;
}

void ft_system_lose_section(System *system)
{
    // Half of thrust 1 is nothing, so that drive is dead at once.
    system->lost = system->kind == SYSTEM_DRIVE && system->rating == 1 ? 2 : system->lost + 1;
    if (has_trait(system, TRAIT_LOSES_STOCK))
        system->stock = system->extended = 0;
}

bool ft_is_core(const System *system)
{
    return has_trait(system, TRAIT_CORE);
}

bool ft_is_fitted(const System *system)
{
    return !has_trait(system, TRAIT_DRIVE | TRAIT_CORE);
}

bool ft_is_gun(const System *system)
{
    return ft_type_of(system)->gun;
}

bool ft_aims_at_systems(const System *system)
{
    return ft_is_gun(system) && ft_type_of(system)->gun->aims_at_systems;
}

bool ft_is_launcher(const System *system)
{
    return ft_type_of(system)->launcher;
}

bool ft_launches_plasma(const System *system)
{
    return ft_is_launcher(system) && ft_type_of(system)->launcher->load == LOAD_PLASMA;
}

bool ft_uses_magazine(const System *system)
{
    return ft_is_launcher(system) && ft_type_of(system)->launcher->uses_magazine;
}

bool ft_transmits_weapons(const System *system)
{
    return system->kind == SYSTEM_TRANSMITTER && FT_GRADES[system->grade].sends_weapons;
}

bool ft_is_one_shot(const System *system)
{
    return has_trait(system, TRAIT_ONE_SHOT);
}

bool ft_is_point_defence(const System *system)
{
    const PointDefence *defence = ft_type_of(system)->defence;
    return defence && system->rating <= defence->highest_class;
}

bool ft_is_dedicated_defence(const System *system)
{
    return ft_is_point_defence(system) && ft_type_of(system)->defence->is_dedicated;
}

const char *ft_system_title(Arena *arena, const System *system)
{
    return ft_type_of(system)->words(arena, system).title;
}
