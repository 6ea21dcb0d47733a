#include "rules/full_thrust/design/systems.h"

#include "rules/full_thrust/design/system_queries.h"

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

bool ft_system_repairable(const System *system)
{
    return system->lost > system->lost_for_good;
}

void ft_system_lose_section(System *system)
{
    // Half of thrust 1 is nothing, so that drive is dead at once.
    system->lost = system->kind == SYSTEM_DRIVE && system->rating == 1 ? 2 : system->lost + 1;
    if (ft_has_trait(system, TRAIT_LOSES_STOCK))
        system->stock = system->extended = 0;
}

const char *ft_system_title(Arena *arena, const System *system)
{
    return ft_type_of(system)->words(arena, system).title;
}
